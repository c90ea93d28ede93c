// Makes the web page of the built engine and page/: node bundle.js ENGINE-FOLDER OUTPUT-FOLDER
import { build } from "esbuild";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { replyTo } from "./page/binding.js";

const [built, output] = process.argv.slice(2).map((folder) => path.resolve(folder));
process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
const page = "src/web/page";
const read = (/** @type {string} */ file) => fs.readFileSync(file, "utf8");

/** @type {(folder: string, ending: string) => Record<string, string>} */
function textsIn(folder, ending) {
  const names = fs.readdirSync(folder).filter((name) => name.endsWith(ending));
  return Object.fromEntries(names.map((name) => [name, read(`${folder}/${name}`)]));
}

const { default: startEngine } = await import(pathToFileURL(`${built}/engine.mjs`).href);
const form = /** @type {import("built:form").Form} */ (replyTo(await startEngine(), { form: true }, {}).form);

/** @type {Record<string, object>} the modules that page/built.d.ts declares */
const data = {
  "built:form": { commands: form.commands },
  "built:recorder": { ...textsIn("src/languages/python/recorder", ".py"), ...textsIn(page, ".py") },
  "built:examples": {
    ...textsIn("examples", ".py"),
    ...textsIn("examples/homework", ".txt"),
    ...textsIn(`${page}/examples`, ".py"),
  },
};

/** @type {import("esbuild").Plugin} */
const supplier = {
  name: "built",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^built:/ }, ({ path: name }) =>
      name in data ? { path: name, namespace: "built" } : { path: `${built}/engine.mjs` },
    );
    onLoad({ filter: /./, namespace: "built" }, ({ path: name }) => ({
      contents: JSON.stringify(data[name]),
      loader: "json",
    }));
  },
};

/** @type {Set<string>} the folders of the packages that are in the page */
const packages = new Set();

/** @type {(name: string, format: "iife" | "esm") => Promise<string>} */
async function bundled(name, format) {
  const { outputFiles = [], metafile } = await build({
    absWorkingDir: process.cwd(),
    entryPoints: [`${page}/${name}`],
    format,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2022",
    // Emscripten's code can also run in Node.
    external: ["node:*", "ws", "module", "fs", "path", "url", "crypto"],
    define: format === "iife" ? { "import.meta.url": "location.href" } : {},
    plugins: [supplier],
  });
  for (const input of Object.keys(metafile?.inputs ?? {})) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input);
    if (folder) packages.add(folder[0]);
  }
  return outputFiles[0].text;
}

function credits() {
  const ofPackage = (/** @type {string} */ folder) => {
    const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
    const notices = fs.readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} ${version} (${license})`, ...notices.map((file) => read(`${folder}/${file}`))];
  };
  const engine = "The engine includes Boost (BSL-1.0), fmt, RapidJSON and Emscripten's libraries (MIT).";
  const within = "Pyodide includes CPython (PSF-2.0), and Viz.js includes Graphviz (EPL).";
  return ["Unfold", read("LICENSE"), engine, within, ...[...packages].flatMap(ofPackage)].join("\n\n");
}

function styleSheet() {
  const ofTheme = (/** @type {string} */ name) => {
    const colours = Object.entries(form.themes[name]).map(([role, hex]) => `--${role}: ${hex};`);
    return `{ color-scheme: ${name}; ${colours.join(" ")} }`;
  };
  return `:root ${ofTheme("light")}\n@media screen { :root.dark ${ofTheme("dark")} }\n${read(`${page}/page.css`)}`;
}

/** @type {Record<string, string | Buffer>} what the single file holds too */
const assets = {
  "engine.wasm": fs.readFileSync(`${built}/engine.wasm`),
  "engine_worker.js": await bundled("engine_worker.js", "iife"),
  "graphviz_worker.js": await bundled("graphviz_worker.js", "iife"),
};
const main = `<script>${await bundled("main.js", "iife")}</script>`;
const files = {
  ...assets,
  "editor.js": await bundled("editor.js", "esm"),
  "python_worker.js": await bundled("python_worker.js", "esm"),
  "licences.txt": credits(),
};
const inside = Object.entries({ ...assets, "licences.txt": credits() }).map(([name, content]) => {
  const text = name.endsWith(".txt") ? content : Buffer.from(content).toString("base64");
  return `<script id="${name}" type="text/plain">${text}</script>\n`;
});
const pageWith = (/** @type {string} */ script) =>
  read(`${page}/index.html`).replace("{{style}}", styleSheet).replace("{{script}}", () => script);
const pages = { "index.html": pageWith(main), "unfold.html": pageWith(inside.join("") + main) };

fs.mkdirSync(`${output}/pyodide`, { recursive: true });
for (const [name, content] of Object.entries({ ...files, ...pages })) {
  fs.writeFileSync(`${output}/${name}`, content);
}
for (const name of ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]) {
  fs.copyFileSync(`node_modules/pyodide/${name}`, `${output}/pyodide/${name}`);
}
console.log(`The page is in ${output}.`);

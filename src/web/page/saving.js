// Saves the present view, and shares its address.
import { make, picturesIn, textOf } from "./dom.js";
import { ask } from "./engine.js";
import { tell } from "./messages.js";
import * as state from "./state.js";
import { taskWith } from "./task.js";

const pixelsToThePoint = 2;

/** @param {string} svg */
async function pngOf(svg) {
  const image = make("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const box = picturesIn(svg)[0].viewBox.baseVal;
  const [width, height] = [box.width, box.height].map((side) => Math.ceil(side * pixelsToThePoint));
  const canvas = make("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("this picture is too large for a PNG; save it as SVG");
  return png;
}

/** Of a player's numbered frames, the one that it is showing. */
function frameAmong(/** @type {string[]} */ names) {
  const frames = names.filter((name) => name.endsWith(".svg"));
  const numberOf = (/** @type {string} */ name) => Number(/(\d+)\.svg$/.exec(name)?.[1]);
  return frames.find((name) => numberOf(name) >= Number(state.get("step"))) ?? frames.at(-1) ?? "";
}

/** @param {string} extension */
export async function save(extension) {
  const { shows } = state.view();
  const wantsKey = shows === "pdf" && state.get("answers") !== "";
  const name = `${wantsKey ? "answers" : state.viewName()}.${extension}`;
  const path = `saved/${name.replace(/png$/, "svg")}`;
  const task = taskWith(wantsKey ? { output: `sheet.${extension}`, key: path } : { output: path });
  const reply = await ask(task, new AbortController().signal);
  if (reply.error || reply.notes.length > 0) tell(reply);
  const bytes = reply.files[path] ?? reply.files[frameAmong(Object.keys(reply.files))];
  if (!bytes) return;
  const file = extension === "png" ? await pngOf(textOf(bytes)) : new Blob([bytes]);
  const link = make("a", { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {boolean} asFrame */
export async function share(asFrame) {
  const { text, isWhole } = state.address(asFrame ? { embed: "true" } : {});
  if (!isWhole) throw new Error("this is too large for a link; send the file itself");
  const frame = make("iframe", { title: "Unfold", width: "100%", height: "640" });
  const html = frame.outerHTML.replace("<iframe", () => `<iframe src="${text.replaceAll("&", "&amp;")}"`);
  const shared = asFrame ? html : text;
  // There is no clipboard on a plain http page.
  const isCopied = await navigator.clipboard?.writeText(shared).then(() => true, () => false);
  tell({ notes: [`note: ${isCopied ? "this has been copied" : "copy this"}:\n${shared}`] });
}

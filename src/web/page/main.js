// Joins the controls to the state, and the state to the view.
import { isSingleFile } from "./assets.js";
import { subjects, views } from "./catalogue.js";
import { element, make } from "./dom.js";
import { examples } from "./examples.js";
import { fillFields, layOutFields } from "./fields.js";
import { sayTask, tell } from "./messages.js";
import { warmUpPython } from "./python.js";
import { save, share } from "./saving.js";
import { show, stop } from "./showing.js";
import { present } from "./stage.js";
import * as state from "./state.js";
import { approveProgram, forgetProgram } from "./task.js";

const largestFile = 100_000_000;
const exampleMenu = /** @type {HTMLSelectElement} */ (element("examples"));
const opener = /** @type {HTMLInputElement} */ (element("open"));
/** @type {Promise<(text: string) => void> | undefined} */
let editor;

const complain = (/** @type {Error} */ error) => tell({ error: error.message });

/** @type {(id: string, names: string[], table: Record<string, {label: string}>, current: string, pick: (name: string) => void) => void} */
function fillTabs(id, names, table, current, pick) {
  const hadFocus = element(id).contains(document.activeElement);
  const tabs = names.map((name) => {
    const ariaCurrent = name === current ? "page" : null;
    return make("button", { value: name, ariaCurrent, onclick: () => pick(name) }, table[name].label);
  });
  element(id).replaceChildren(...tabs);
  const chosen = tabs[names.indexOf(current)];
  if (hadFocus) chosen.focus();
  element(id).scrollLeft = chosen.offsetLeft - element(id).offsetLeft - element(id).clientWidth / 3;
}

async function fillEditor() {
  editor ??= import(new URL("editor.js", location.href).href).then(({ openEditor }) =>
    openEditor(element("editor"), state.get("code"), (/** @type {string} */ code) => state.set({ code })),
  );
  warmUpPython();
  (await editor)(state.get("code"));
}

function layOut() {
  const subject = state.subjectName();
  document.title = `${state.subject().label}: ${state.view().label} – Unfold`;
  document.documentElement.className = state.theme();
  document.body.dataset.subject = subject;
  document.body.classList.toggle("embedded", state.get("embed") !== "");
  element("dark").ariaPressed = String(state.theme() === "dark");
  element("whole-page").setAttribute("href", state.address({ embed: "" }).text);

  fillTabs("subjects", Object.keys(subjects), subjects, subject, (name) => {
    present(make("div", {}));
    go({ subject: name, view: "", step: "", range: "", focus: "", depth: "" });
  });
  fillTabs("views", state.subject().views, views, state.viewName(), (view) => go({ view }));
  const saves = Object.entries(state.view().saves).map(([value, label]) =>
    make("button", { value, onclick: () => save(value).catch(complain) }, label),
  );
  element("formats").replaceChildren(...saves);
  element("save").hidden = saves.length === 0;

  for (const section of element("form").querySelectorAll("[data-subjects]")) {
    const isWanted = section.getAttribute("data-subjects")?.split(" ").includes(subject);
    section.toggleAttribute("hidden", !isWanted || (isSingleFile && subject === "python"));
  }
  const offered = Object.keys(examples[subject] ?? {}).map((name) => new Option(name));
  exampleMenu.replaceChildren(new Option("Start from an example…", ""), ...offered);
  layOutFields();
  fillFields();
  if (subject === "python" && !isSingleFile) fillEditor().catch(complain);
}

/** @param {Record<string, string>} changes */
function go(changes = {}) {
  state.set(changes);
  show();
  layOut();
}

/** A program and its input take effect at Run, and all else at once. */
function change(/** @type {string} */ name, /** @type {string} */ value) {
  state.set({ [name]: value });
  fillFields();
  if (name === "input" || name === "call") return;
  state.set({ step: "" });
  if (["disks", "rules", "start", "goal"].includes(name)) state.set({ moves: "" });
  show();
}

function run() {
  approveProgram(sayTask);
  state.set({ step: "" });
  state.writeAddress();
  show();
  element("stage").scrollIntoView({ block: "nearest" });
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  if (/\.(c|cc|cpp|cxx|java)$/i.test(file.name)) {
    throw new Error(`a browser cannot run C, C++ or Java; open what this saves:\nunfold trace ${file.name} -o run.jsonl`);
  }
  if (file.size > largestFile) throw new Error("the limit for a file is 100 MB; save less, with --range");
  // This reads UTF-16 too, which is what PowerShell's > writes.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => (reader.onloadend = resolve));
  const text = String(reader.result ?? "");
  forgetProgram();
  if (/\.py$/i.test(file.name)) return go({ subject: "python", code: text, step: "" });
  if (state.subjectName() === "listing") return go({ listing: text, step: "" });
  go({ subject: "trace", file: file.name, trace: text, step: "" });
}

function followAddress() {
  state.readAddress();
  forgetProgram();
  show();
  layOut();
}

element("form").addEventListener("input", ({ target }) => {
  const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
  if (name) change(name, type !== "checkbox" ? value : checked ? "true" : "");
});
element("form").addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  const asksToRun = key === "Enter" && (ctrlKey || metaKey || target === element("option-call"));
  if (asksToRun && state.subjectName() === "python") run();
});
for (const [id, more] of Object.entries({ fewer: -1, more: 1 })) {
  element(id).onclick = () => change("disks", String(Math.max((Number(state.get("disks")) || 0) + more, 0)));
}
exampleMenu.onchange = () => {
  const example = examples[state.subjectName()][exampleMenu.value];
  const box = element("form").querySelector(`textarea#${state.subjectName()}`);
  if (box instanceof HTMLTextAreaElement) {
    // Only this way of changing the text can be undone.
    box.focus();
    box.select();
    document.execCommand("insertText", false, example[box.name]);
  }
  // The options of the last program name its own functions, and may hold a link's code.
  state.set({ ...example, step: "", call: "", root: "", function: "", watch: "", "hide-arg": "" });
  if (state.subjectName() === "python") approveProgram(sayTask);
  go();
};
opener.onchange = () => open(opener.files?.[0]).catch(complain);
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  open(file).catch(complain);
});
element("run").onclick = run;
element("stop").onclick = stop;
element("dark").onclick = () => go({ theme: state.theme() === "dark" ? "light" : "dark" });
element("copy-link").onclick = () => share(false).catch(complain);
element("copy-embed").onclick = () => share(true).catch(complain);

function closeMenus(/** @type {Element | null} */ but = null) {
  for (const menu of document.querySelectorAll(".menu")) if (menu !== but) menu.removeAttribute("open");
}
addEventListener("click", ({ target }) =>
  closeMenus(/** @type {Element} */ (target).closest("summary")?.parentElement),
);
addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());
addEventListener("blur", () => closeMenus());

matchMedia("(prefers-color-scheme: dark)").onchange = () => go();
matchMedia("(min-width: 861px)").onchange = layOut;
addEventListener("hashchange", followAddress);
followAddress();

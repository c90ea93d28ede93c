// What the engine says beside its output, and the sign that it is at work.
import { element, make } from "./dom.js";

/** Messages start in lower case. Any other first word may be a name, and keeps its case. */
const plainOpening = /^(the|there|this|these|a|no|note|you|only|from|with)\b(?![.(]| was| and| call)/;

function asSentence(/** @type {string} */ line) {
  const capital = plainOpening.test(line) ? line[0].toUpperCase() + line.slice(1) : line;
  return /[.:?!]$/.test(line) ? capital : `${capital}.`;
}

/** After a colon, the further lines are a program's own words. */
function messageElement(/** @type {string} */ message, /** @type {boolean} */ isBad) {
  const [first, ...rest] = message.trimEnd().split("\n");
  const more = rest.length > 0 ? [make(first.endsWith(":") ? "pre" : "p", {}, rest.join("\n"))] : [];
  return make("div", { className: isBad ? "bad" : "" }, asSentence(first), ...more);
}

/** @param {{error?: string, notes?: string[], errors?: string}} said */
export function tell({ error, notes = [], errors }) {
  /** @type {HTMLElement[]} */
  const messages = notes.map((note) => messageElement(note, !note.startsWith("note:")));
  if (error) messages.unshift(messageElement(error, true));
  if (errors) {
    const summary = make("summary", {}, `Python says: ${errors.trimEnd().split("\n").at(-1)}`);
    messages.push(make("details", {}, summary, make("pre", {}, errors)));
  }
  element("messages").replaceChildren(...messages);
}

/** @param {string} task */
export function sayTask(task) {
  element("task").textContent = task;
}

let signTimer = 0;

/** Quick work shows no sign. */
export function showWorking(/** @type {boolean} */ isWorking) {
  clearTimeout(signTimer);
  element("stage").ariaBusy = String(isWorking);
  element("working").hidden = true;
  sayTask("Working…");
  if (isWorking) signTimer = window.setTimeout(() => (element("working").hidden = false), 500);
}

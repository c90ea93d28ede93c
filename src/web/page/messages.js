// What the engine says beside its output, and the sign that it is at work.
import { element, make } from "./dom.js";

/** The engine's messages start in lower case, and end without a full stop. A file's name stays. */
function asSentence(/** @type {string} */ line) {
  const capital = /^\S+\.\w+:/.test(line) ? line : line.replace(/^./, (letter) => letter.toUpperCase());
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
  const messages = notes.map((note) => messageElement(note, !note.startsWith("note:")));
  if (error) messages.unshift(messageElement(error, true));
  if (errors) messages.push(messageElement(`Python says:\n${errors}`, false));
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

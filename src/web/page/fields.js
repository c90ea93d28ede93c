// The options of the present view, as fields of the form.
import { fieldsOf } from "./catalogue.js";
import { element, make } from "./dom.js";
import * as state from "./state.js";

/** @import { Field } from "built:form" */

/** @param {Field} field */
function controlOf({ name, value }) {
  const id = `option-${name}`;
  if (value === "") return make("input", { id, name, type: "checkbox" });
  if (!value.includes("|")) {
    return make("input", { id, name, spellcheck: false, autocomplete: "off", autocapitalize: "off" });
  }
  const choices = value.split("|").map((choice) => new Option(choice));
  return make("select", { id, name }, new Option("as usual", ""), ...choices);
}

/** @param {Field} field */
function rowOf(field) {
  const control = controlOf(field);
  const help = make("small", { id: `${control.id}-help` }, field.help);
  control.setAttribute("aria-describedby", help.id);
  const className = field.value === "" ? "field flag" : "field";
  return make("div", { className }, make("label", { htmlFor: control.id }, field.label), control, help);
}

/** @type {Map<string, boolean>} which groups the user has opened or closed */
const opened = new Map();

/** @type {(title: string, rows: HTMLElement[], open?: boolean) => HTMLElement} */
function groupOf(title, rows, open = false) {
  const group = make("details", { open: opened.get(title) ?? open }, make("summary", {}, title), ...rows);
  group.firstChild?.addEventListener("click", () => opened.set(title, !group.open));
  return group;
}

/** On a small screen all of them fold away, to leave room for the view. */
export function layOutFields() {
  const subject = state.subject();
  const fields = fieldsOf(subject, state.view());
  const leading = fields.filter(({ name }) => subject.leading.includes(name));
  const rest = fields.filter((field) => !leading.includes(field));
  const titleOf = (/** @type {Field} */ { group }) => {
    if (group !== subject.group) return `${state.view().label} options`;
    return group === "Programs" ? "Tracing and limits" : "Notation, start and goal";
  };
  rest.sort((one, other) => Number(other.group === subject.group) - Number(one.group === subject.group));
  const groups = [...new Set(rest.map(titleOf))].map((title) =>
    groupOf(title, rest.filter((field) => titleOf(field) === title).map(rowOf)),
  );
  const isWide = matchMedia("(min-width: 861px)").matches;
  if (isWide) opened.delete("Options");
  const all = groupOf("Options", [...leading.map(rowOf), ...groups], isWide);
  all.id = "all-fields";
  element("fields").replaceChildren(all);
}

/** Shows the state in every control, and marks the folded groups that hold a choice. */
export function fillFields() {
  /** @type {NodeListOf<HTMLInputElement>} */
  const controls = element("form").querySelectorAll("[name]");
  for (const control of controls) {
    const value = state.get(control.name);
    if (control.type === "checkbox") control.checked = !["", "false", "0"].includes(value);
    else if (control.value !== value) control.value = value;
  }
  for (const group of element("fields").querySelectorAll("details")) {
    const holdsChoice = [...controls].some((one) => group.contains(one) && state.get(one.name) !== "");
    group.classList.toggle("changed", holdsChoice);
  }
}

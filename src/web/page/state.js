// All that the user has chosen, which the address holds after its #, where no server sees it.
import { fieldsOf, subjects, views } from "./catalogue.js";
import { examples } from "./examples.js";

/** Some browsers refuse a longer address. */
const longestAddress = 500_000;
/** These are also kept in the browser, for the next visit. */
const drafts = ["code", "input", "listing"];
const placesInView = ["view", "step", "practice", "moves", "answers", "theme", "embed"];

/** @type {Record<string, string | undefined>} */
const opening = Object.assign(
  { disks: "3" },
  ...Object.values(examples).map((offered) => Object.values(offered)[0]),
);

let chosen = new URLSearchParams();
let addressTimer = 0;

/** A browser may refuse storage, as in another site's frame. The address still has the text. */
function withStorage(/** @type {(storage: Storage) => string | null | void} */ use) {
  try {
    return use(localStorage) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export function get(name) {
  const draft = () => withStorage((storage) => storage.getItem(`unfold-${name}`));
  return chosen.get(name) ?? (drafts.includes(name) ? draft() : undefined) ?? opening[name] ?? "";
}

/** @param {Record<string, string>} changes */
export function set(changes) {
  for (const [name, value] of Object.entries(changes)) {
    chosen.set(name, value);
    if (drafts.includes(name)) withStorage((storage) => storage.setItem(`unfold-${name}`, value));
  }
  // Browsers refuse an address that changes many times a second.
  addressTimer ||= window.setTimeout(writeAddress, 350);
}

export function subjectName() {
  return Object.hasOwn(subjects, get("subject")) ? get("subject") : "puzzle";
}

export function viewName() {
  const offered = subjects[subjectName()].views;
  return offered.includes(get("view")) ? get("view") : offered[0];
}

export const subject = () => subjects[subjectName()];
export const view = () => views[viewName()];

export function theme() {
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return ["light", "dark"].includes(get("theme")) ? get("theme") : usual;
}

/**
 * It holds the present subject alone, so a link to a puzzle does not give away a program.
 * @param {Record<string, string>} changes
 */
export function address(changes = {}) {
  const fields = subject().views.flatMap((name) => fieldsOf(subject(), views[name]));
  const parts = new URLSearchParams(subjectName() === "puzzle" ? {} : { subject: subjectName() });
  for (const name of [...placesInView, ...fields.map((field) => field.name)]) {
    const value = changes[name] ?? get(name);
    if (value !== "") parts.set(name, value);
  }
  const start = `${location.href.split("#")[0]}#`;
  const short = start + parts;
  for (const name of subject().texts) parts.set(name, get(name));
  const isWhole = parts.toString().length <= longestAddress;
  return { text: isWhole ? start + parts : short, isWhole };
}

export function writeAddress() {
  clearTimeout(addressTimer);
  addressTimer = 0;
  history.replaceState(null, "", address().text);
}

export function readAddress() {
  clearTimeout(addressTimer);
  addressTimer = 0;
  chosen = new URLSearchParams(location.hash.slice(1));
  if (chosen.has("code") && !chosen.has("input")) chosen.set("input", "");
}

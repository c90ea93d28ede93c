// What the page can show, as requests to the engine.
import form from "built:form";

/**
 * @typedef {object} View
 * @property {string} label
 * @property {string} command
 * @property {"html" | "svg" | "text" | "markdown" | "pdf" | "hand"} shows
 * @property {Record<string, string>} saves each format, by its extension, and its name in the menu
 */

const documents = { txt: "Text", md: "Markdown", tex: "LaTeX" };
const pictures = { svg: "SVG", png: "PNG", tex: "TikZ", dot: "DOT", txt: "Text" };
const players = {
  html: "Offline player",
  svg: "This step as SVG",
  png: "This step as PNG",
  txt: "Text",
};

/** @type {Record<string, View>} */
export const views = {
  player: { label: "Player", command: "steps", shows: "html", saves: { ...players, tex: "TikZ slides" } },
  hand: { label: "By hand", command: "steps", shows: "hand", saves: {} },
  tree: { label: "Tree", command: "tree", shows: "svg", saves: pictures },
  trace: { label: "Trace", command: "trace", shows: "text", saves: { ...documents, jsonl: "Saved trace" } },
  explain: { label: "Explanation", command: "explain", shows: "text", saves: documents },
  compare: { label: "Comparison", command: "compare", shows: "html", saves: { ...players, tex: "LaTeX table" } },
  count: { label: "Counts", command: "count", shows: "markdown", saves: { ...documents, csv: "CSV" } },
  states: { label: "State graph", command: "states", shows: "svg", saves: pictures },
  worksheet: { label: "Worksheet", command: "worksheet", shows: "pdf", saves: documents },
  report: { label: "Report", command: "check", shows: "markdown", saves: { txt: "Text", md: "Markdown" } },
  beside: { label: "Comparison", command: "compare", shows: "text", saves: documents },
};

/**
 * @typedef {object} Subject
 * @property {string} label
 * @property {string[]} texts what the user gives it, besides options
 * @property {string} group the title of its own options
 * @property {string[]} leading the options that are always in sight
 * @property {string[]} views
 */

const viewsOfRuns = ["player", "tree", "trace", "explain", "count", "worksheet"];

/** @type {Record<string, Subject>} */
export const subjects = {
  puzzle: {
    label: "Hanoi",
    texts: ["disks"],
    group: "The puzzle",
    leading: ["rules", "pegs"],
    views: ["player", "hand", "tree", "trace", "explain", "compare", "count", "states", "worksheet"],
  },
  recurrence: {
    label: "Recurrence",
    texts: ["recurrence"],
    group: "A recurrence",
    leading: ["size"],
    views: ["tree", "explain", "count", "player", "trace", "worksheet"],
  },
  python: { label: "Python", texts: ["code", "input"], group: "Programs", leading: ["call"], views: viewsOfRuns },
  listing: {
    label: "Check moves",
    texts: ["disks", "listing"],
    group: "The puzzle",
    leading: [],
    views: ["player", "report", "beside", "states"],
  },
  trace: { label: "C, C++, Java", texts: ["file", "trace"], group: "", leading: [], views: viewsOfRuns },
};

/** Options that the page sets itself, or that are for files and processes. */
const withoutField = new Set([
  ...["disks", "with", "key", "theme", "scale", "handout", "slides", "engine", "summary"],
  ...["cflags", "no-sandbox", "encoding"],
]);

/** @type {(subject: Subject, view: View) => import("built:form").Field[]} */
export function fieldsOf(subject, view) {
  const others = Object.values(subjects).filter(({ group }) => group !== subject.group);
  return form.commands[view.command].filter(({ name, group }) => {
    if (view.shows === "hand") return group === subject.group;
    if (name === "pattern") return subject === subjects.listing;
    if (name === "solvers") return subject === subjects.puzzle;
    if (name === "paper") return view.shows === "pdf";
    return !withoutField.has(name) && others.every((other) => other.group !== group);
  });
}

// The engine's text and Markdown, as elements. All of their text stays text.
import { lexer } from "marked";
import { make } from "./dom.js";

/** @import { MarkedToken, Token, Tokens } from "marked" */

const scroller = (/** @type {string} */ kind, /** @type {Node[]} */ blocks) =>
  make("div", { className: `scroller ${kind}`, tabIndex: 0, role: "document" }, ...blocks);

/** Turns a terminal's colours into classes. */
function inked(/** @type {string} */ text) {
  const [plain, ...runs] = text.split("\x1b[");
  const spans = runs.map((run) => {
    const end = run.indexOf("m");
    const inks = run.slice(0, end).split(";").filter((ink) => Number(ink) > 0);
    const className = inks.map((ink) => `ink-${ink}`).join(" ");
    return className ? make("span", { className }, run.slice(end + 1)) : run.slice(end + 1);
  });
  return [plain, ...spans];
}

/** Long text comes in blocks, which are coloured and laid out only as they come into sight. */
export function textElement(/** @type {string} */ text) {
  const blocks = (text.match(/(?:[^\n]*\n){1,100}|[^\n]+/g) ?? []).map((lines, place) => {
    if (place < 3) return make("pre", {}, ...inked(lines));
    // eslint-disable-next-line no-control-regex
    const block = make("pre", {}, lines.replace(/\x1b\[[\d;]*m/g, ""));
    block.addEventListener("contentvisibilityautostatechange", (event) => {
      const { skipped } = /** @type {ContentVisibilityAutoStateChangeEvent} */ (event);
      if (!skipped && !block.firstElementChild) block.replaceChildren(...inked(lines));
    });
    return block;
  });
  return scroller("text", blocks);
}

/** The engine's Markdown has no emphasis and no links: only escapes, and breaks in cells. */
function plain(/** @type {Token[]} */ tokens) {
  const wordsOf = (/** @type {Token} */ { type, raw }) => {
    if (type === "escape") return raw.slice(1);
    return raw === "<br>" ? "\n" : raw;
  };
  return tokens.map(wordsOf).join("");
}

/** @param {Tokens.Table} table */
function tableElement({ header, rows }) {
  const rowOf = (/** @type {Tokens.TableCell[]} */ cells) => {
    const items = cells.map(({ header: isTitle, tokens, align }) => {
      const cell = make(isTitle ? "th" : "td", {}, plain(tokens));
      cell.style.textAlign = align ?? "";
      return cell;
    });
    return make("tr", {}, ...items);
  };
  return make("table", {}, make("thead", {}, rowOf(header)), make("tbody", {}, ...rows.map(rowOf)));
}

export function reportElement(/** @type {string} */ markdown) {
  const blockOf = (/** @type {MarkedToken} */ token) => {
    if (token.type === "heading") return make("h2", {}, plain(token.tokens));
    if (token.type === "code") return make("pre", {}, token.text);
    if (token.type === "table") return tableElement(token);
    return make("p", {}, token.type === "paragraph" ? plain(token.tokens) : token.raw);
  };
  const tokens = /** @type {MarkedToken[]} */ (lexer(markdown));
  return scroller("report", tokens.filter(({ type }) => type !== "space").map(blockOf));
}

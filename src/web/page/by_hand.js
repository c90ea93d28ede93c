// The pegs that a student plays on. The engine judges each move, and gives the hints.
import { copyOf, make, part, picturesIn } from "./dom.js";
import * as state from "./state.js";

/**
 * @typedef {object} Board from ../by_hand.cpp
 * @property {string} picture
 * @property {{top: number, words: string}[]} pegs a top disk is 0 if there is none
 * @property {string} moves those that were allowed
 * @property {string} counter
 * @property {string} headline
 * @property {string} sentence
 * @property {{call: string, task: string}[]} stack of a hint, outermost first
 * @property {boolean} isRefused
 * @property {boolean} isSolved
 */

const frame = copyOf("hand");
const drawing = part(frame, ".drawing");
const pegs = part(frame, ".pegs");
/** @type {Board} */
let board;
/** @type {number | undefined} the peg whose top disk is lifted */
let held;
let hint = 0;
let refresh = () => {};

export function handQuestion() {
  return { moves: state.get("moves"), hint };
}

/** @type {(moves: string, newHint?: number) => void} */
function play(moves, newHint = 0) {
  state.set({ moves });
  hint = newHint;
  refresh();
}

/** @returns {SVGGElement | null} */
function topDisk(/** @type {number} */ peg) {
  return drawing.querySelector(`#d${board.pegs[peg].top}`);
}

/** @param {number | undefined} peg */
function hold(peg) {
  held = peg;
  [...pegs.children].forEach((button, place) => {
    button.setAttribute("aria-pressed", String(place === held));
    const disk = topDisk(place);
    if (disk) disk.style.transform = place === held ? `translateY(${2 - disk.getBBox().y}px)` : "";
  });
}

function choose(/** @type {number} */ peg) {
  if (peg >= board.pegs.length) return;
  const from = held;
  hold(from === undefined ? peg : undefined);
  if (from !== undefined && from !== peg) play(`${state.get("moves")}${from}${peg}`);
}

const actions = {
  hint: () => play(state.get("moves"), Math.min(hint + 1, 2)),
  undo: () => play(state.get("moves").slice(0, -2)),
  again: () => play(""),
};
for (const [name, act] of Object.entries(actions)) part(frame, `.${name}`).onclick = act;

addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const isTyping = target instanceof Element && target.matches("input, select, textarea");
  if (!frame.isConnected || isTyping || ctrlKey || metaKey || altKey) return;
  if (/^[1-8]$/.test(key)) choose(Number(key) - 1);
  if (key === "h") actions.hint();
  if (key === "u" || key === "Backspace") actions.undo();
  if (key === "Escape") hold(undefined);
});

// A press lifts or drops a disk. Letting go over another peg drops it there, which makes a drag.
function pegAt(/** @type {PointerEvent} */ { clientX }) {
  const { left, width } = pegs.getBoundingClientRect();
  return Math.max(Math.floor(((clientX - left) / width) * board.pegs.length), 0);
}
pegs.addEventListener("pointerdown", (event) => choose(pegAt(event)));
pegs.addEventListener("pointerup", (event) => {
  if (held !== undefined && pegAt(event) !== held) choose(pegAt(event));
});

function pegButton(/** @type {number} */ peg) {
  // A click that has no detail comes from the keyboard or a screen reader.
  return make("button", { onclick: ({ detail }) => detail === 0 && choose(peg) });
}

/** The disk that has just moved comes over from the peg that it left. */
function glide(/** @type {string} */ moves) {
  const [from, to] = [...moves.slice(-2)].map(Number);
  const disk = topDisk(to);
  if (!disk || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const across = ((from - to) * (disk.ownerSVGElement?.viewBox.baseVal.width ?? 0)) / board.pegs.length;
  const up = 2 - disk.getBBox().y;
  const way = [`translate(${across}px, ${up}px)`, `translate(0, ${up}px)`, "none"];
  disk.animate({ transform: way }, { duration: 300, easing: "ease-in-out" });
}

/** @type {(next: Board, present: (content: HTMLElement) => void, askAgain: () => void) => void} */
export function presentBoard(next, present, askAgain) {
  const hasMoved = board !== undefined && next.moves.length === board.moves.length + 2;
  [board, refresh] = [next, askAgain];
  state.set({ moves: board.moves });
  present(frame);
  frame.classList.toggle("refused", board.isRefused);
  frame.classList.toggle("solved", board.isSolved);
  part(frame, "h2").textContent = board.headline;
  part(frame, ".counter").textContent = board.counter;
  part(frame, ".sentence").textContent = board.sentence;
  part(frame, ".hint").textContent = hint === 0 ? "Hint" : "Show the move";
  part(frame, ".undo").ariaDisabled = part(frame, ".again").ariaDisabled = String(board.moves === "");
  const calls = board.stack.map(({ call, task }) => make("li", {}, call, make("small", {}, task)));
  part(frame, "ol").replaceChildren(...calls.reverse());

  const [picture] = picturesIn(board.picture);
  const { width, height } = picture.viewBox.baseVal;
  frame.style.setProperty("--shape", String(width / height));
  drawing.replaceChildren(picture);
  if (pegs.children.length !== board.pegs.length) {
    pegs.replaceChildren(...board.pegs.map((_, peg) => pegButton(peg)));
  }
  board.pegs.forEach(({ words }, peg) => (pegs.children[peg].ariaLabel = words));
  hold(held !== undefined && held < board.pegs.length ? held : undefined);
  if (hasMoved) glide(board.moves);
}

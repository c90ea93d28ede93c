// Puts the engine's pictures, pages and players on the page.
import { copyOf, element, make, part, picturesIn } from "./dom.js";
import * as state from "./state.js";

const stage = element("stage");

/** @param {HTMLElement} content */
export function present(content) {
  if (content.parentNode !== stage) stage.append(content);
  for (const other of [...stage.children]) if (other !== content) other.remove();
}

/** It fits the stage until it is zoomed. */
export function pictureElement(/** @type {string} */ markup) {
  const frame = copyOf("picture");
  const scroller = part(frame, ".scroller");
  const [picture] = picturesIn(markup);
  const { width, height } = picture.viewBox.baseVal;
  const mostEnlarged = 0.15;
  picture.setAttribute("role", "img");
  scroller.style.containerType = "size";
  scroller.append(picture);
  let zoom = 1;
  const zoomTo = (/** @type {number} */ wanted) => {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = scroller;
    zoom = Math.min(Math.max(wanted, 1), 200);
    const fitting = `min(100cqw, ${(100 * width) / height}cqh, ${mostEnlarged * width}rem)`;
    picture.style.width = `calc(${zoom} * ${fitting})`;
    scroller.scrollTo(
      ((scrollLeft + clientWidth / 2) / scrollWidth) * scroller.scrollWidth - clientWidth / 2,
      ((scrollTop + clientHeight / 2) / scrollHeight) * scroller.scrollHeight - clientHeight / 2,
    );
  };
  const [closer, further, fit] = frame.querySelectorAll("button");
  closer.onclick = () => zoomTo(zoom * 1.5);
  further.onclick = () => zoomTo(zoom / 1.5);
  fit.onclick = () => zoomTo(1);
  zoomTo(1);
  return frame;
}

/** @type {(sheet: string, key: string) => HTMLElement} */
export function sheetsElement(sheet, key) {
  const frame = copyOf("sheets");
  const answers = /** @type {HTMLInputElement} */ (part(frame, "input"));
  const fill = () => {
    const pages = picturesIn(answers.checked ? key : sheet);
    const size = ["width", "height"].map((side) => pages[0].getAttribute(side)).join(" ");
    const paper = make("style", {}, `@page { size: ${size}; margin: 0; }`);
    part(frame, ".scroller").replaceChildren(paper, ...pages);
  };
  answers.checked = state.get("answers") !== "";
  answers.onchange = () => {
    state.set({ answers: answers.checked ? "true" : "" });
    fill();
  };
  part(frame, "button").onclick = () => print();
  fill();
  return frame;
}

/**
 * The player is the offline one, in a frame that cannot reach this page. The frame's name tells it
 * where to start. The last view stays until it is ready, so that nothing flickers.
 * @type {(page: string, step: string, signal: AbortSignal) => Promise<void>}
 */
export async function presentPlayer(page, step, signal) {
  const name = `#step=${Number(step)}${state.get("practice") ? "&practice" : ""}`;
  const frame = make("iframe", { name, srcdoc: page, title: "The player", className: "arriving" });
  frame.sandbox.add("allow-scripts");
  await new Promise((resolve) => {
    frame.onload = resolve;
    signal.addEventListener("abort", () => {
      if (frame.className !== "") frame.remove();
      resolve(null);
    });
    stage.append(frame);
  });
  signal.throwIfAborted();
  frame.className = "";
  present(frame);
}

addEventListener("message", ({ source, data }) => {
  if (source === null || source !== stage.querySelector("iframe")?.contentWindow) return;
  const place = new URLSearchParams(String(data).slice(1));
  state.set({ step: place.get("step") ?? "", practice: place.has("practice") ? "true" : "" });
});

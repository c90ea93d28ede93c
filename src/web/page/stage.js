// Puts the engine's pictures, pages and players on the page.
import { copyOf, element, make, part, picturesIn } from "./dom.js";
import * as state from "./state.js";

const stage = element("stage");

/** @param {HTMLElement} content */
export function present(content) {
  if (content.parentNode !== stage) stage.prepend(content);
  for (const other of stage.querySelectorAll(":scope > :not(.spare)")) if (other !== content) other.remove();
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

/** An empty frame, which becomes the page that it is sent. Its name tells a player where to start. */
const emptyFrame = `<script>
  onmessage = ({ data: { page, place } }) => {
    name = place;
    document.open();
    document.write(new TextDecoder().decode(page));
    document.close();
    parent.postMessage("ready", "*");
  };
</script>`;

/** @returns {Promise<HTMLIFrameElement>} one that cannot reach this page */
function newFrame() {
  const frame = make("iframe", { srcdoc: emptyFrame, title: "The player", className: "spare", inert: true });
  frame.sandbox.add("allow-scripts");
  return new Promise((resolve) => {
    frame.onload = () => resolve(frame);
    stage.append(frame);
  });
}

/** A frame takes time to start, so the next one is made early. */
let spareFrame = newFrame();

/** @type {(frame: HTMLIFrameElement, signal: AbortSignal) => Promise<unknown>} */
function readyOrUnwanted(frame, signal) {
  return new Promise((resolve) => {
    addEventListener("message", ({ source }) => source === frame.contentWindow && resolve(null), { signal });
    signal.addEventListener("abort", resolve);
  });
}

/**
 * The player is the offline one. The last view stays until it is ready, so that nothing flickers.
 * @type {(page: Uint8Array<ArrayBuffer>, step: string, signal: AbortSignal) => Promise<void>}
 */
export async function presentPlayer(page, step, signal) {
  const frame = await spareFrame;
  signal.throwIfAborted();
  const place = `#step=${Number(step)}${state.get("practice") ? "&practice" : ""}`;
  frame.contentWindow?.postMessage({ page, place }, "*", [page.buffer]);
  const ready = readyOrUnwanted(frame, signal);
  spareFrame = ready.then(() => new Promise((resolve) => setTimeout(resolve, 50))).then(newFrame);
  await ready;
  if (signal.aborted) frame.remove();
  signal.throwIfAborted();
  Object.assign(frame, { className: "", inert: false });
  present(frame);
}

addEventListener("message", ({ source, data }) => {
  if (source !== stage.querySelector("iframe")?.contentWindow || !String(data).startsWith("#")) return;
  const place = new URLSearchParams(data.slice(1));
  state.set({ step: place.get("step") ?? "", practice: place.has("practice") ? "true" : "" });
});

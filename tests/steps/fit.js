// What a reader would find wrong with the look of a player, at any step.

/**
 * Runs in the page, so it uses nothing outside itself.
 * @param {number} stride it looks at every so many steps
 */
export function flawsInPage(stride) {
  const flaws = new Set();
  const slider = /** @type {HTMLInputElement} */ (document.getElementById("slider"));
  const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const boxOf = (/** @type {Element | Range} */ part) => part.getBoundingClientRect();
  /** @type {(inner: DOMRect, outer: DOMRect) => boolean} */
  const isInside = (inner, outer) =>
    inner.left >= outer.left - 2 && inner.right <= outer.right + 2 &&
    inner.top >= outer.top - 2 && inner.bottom <= outer.bottom + 2;
  /** @param {Element} part */
  const textOf = (part) => {
    const range = document.createRange();
    range.selectNodeContents(part);
    return boxOf(range);
  };

  /** Each selector's parts must be wholly in sight, within the frame that would clip them. */
  const framed = {
    "#headline, #counter, #sentence": "header",
    "h2, #caption, #legend li, #zoom button, #state svg > *": "section",
    ".stack li, .note li, .log li:last-child, .code .current, .code .heading": ".well",
    "#view g.active": "#view",
    "footer > :not([hidden])": "footer",
  };
  for (let scene = 0; scene <= Number(slider.max); scene += stride) {
    slider.value = String(scene);
    slider.dispatchEvent(new Event("input"));
    const note = (/** @type {string} */ flaw) => flaws.size < 2 && flaws.add(`${scene}: ${flaw}`);
    for (const [selector, frame] of Object.entries(framed)) {
      for (const part of all(selector).filter((part) => part.getClientRects().length > 0)) {
        const boxes = [boxOf(part), ...(frame !== "footer" && part.textContent ? [textOf(part)] : [])];
        const bounds = [boxOf(part.closest(frame) ?? part), screen];
        if (!boxes.every((box) => bounds.every((bound) => isInside(box, bound)))) {
          note(`${part.textContent?.trim() || part.tagName} is cut off by ${frame}`);
        }
      }
    }
    for (const well of all(".well").filter((well) => well.scrollWidth > well.clientWidth + 1)) {
      note(`${well.parentElement?.id} is too wide`);
    }
    for (const current of all(".code .current:not(.heading)")) {
      const heading = current.parentElement?.querySelector(".heading");
      if (heading && boxOf(heading).bottom > boxOf(current).top + 2) note("the line is covered");
    }
    const hasCalls = all("#tree:not([hidden])").length > 0 && all("#pile-0 li").length > 0;
    if (hasCalls && all("#view g.active").length !== 1) note("the active call is not drawn");
  }
  return [...flaws];
}

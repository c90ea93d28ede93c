// Pans and zooms an SVG picture, by mouse, wheel or fingers.
/* exported Camera, union */

/** @typedef {{x: number, y: number, scale: number}} Shot the point in the middle, and pixels a unit */

/**
 * The least box that holds both.
 * @type {(one: Box, other: Box) => Box}
 */
function union(one, other) {
  const [left, top] = [0, 1].map((axis) => Math.min(one[axis], other[axis]));
  const [right, bottom] = [0, 1].map((axis) =>
    Math.max(one[axis] + one[axis + 2], other[axis] + other[axis + 2]),
  );
  return [left, top, right - left, bottom - top];
}

class Camera {
  /**
   * @param {HTMLElement} view
   * @param {Box} whole
   * @param {(target: Element) => void} onClick
   * @param {(seen: Box) => void} onMove is told of every shot, even the same one again
   */
  constructor(view, whole, onClick, onMove) {
    this.view = view;
    this.picture = /** @type {SVGSVGElement} */ (view.querySelector("svg"));
    this.picture.setAttribute("preserveAspectRatio", "none");
    this.whole = whole;
    this.onMove = onMove;
    this.width = 1;
    this.height = 1;
    /** @type {Shot} */
    this.shot = { x: 0, y: 0, scale: 1 };
    /** Where a glide in progress will end. */
    this.goal = this.shot;
    this.glide = 0;
    /** The scale that the reader has chosen, which `reveal` may have to leave for a step. */
    this.chosenScale = 1;
    this.listen(onClick);
  }

  /** The scale at which the picture's text is as large as the page's. */
  static get natural() {
    return parseFloat(getComputedStyle(document.documentElement).fontSize) / 12;
  }

  /** Below this scale text cannot be read, and only the picture's shape is shown. */
  static get illegible() {
    return 0.3 * Camera.natural;
  }

  /** The least scale, which shows the whole picture. */
  get farthest() {
    const [, , width, height] = this.whole;
    return Math.min(this.width / width, this.height / height, 1.4 * Camera.natural);
  }

  /**
   * The scales across and down. From afar a picture is stretched, so that it is no mere line.
   * @param {number} scale
   */
  stretched(scale) {
    return [this.width / this.whole[2], this.height / this.whole[3]].map((filling) =>
      Math.max(scale, Math.min(filling, Camera.illegible)),
    );
  }

  fit() {
    this.zoom(0);
  }

  /** Starts afresh: on the whole picture if that can be read, and otherwise close up. */
  reset() {
    this.width = Math.max(this.view.clientWidth, 1);
    this.height = Math.max(this.view.clientHeight, 1);
    const legible = this.farthest >= 0.55 * Camera.natural;
    this.chosenScale = legible ? this.farthest : 0.75 * Camera.natural;
    this.moveTo({ x: 0, y: 0, scale: this.chosenScale });
  }

  /**
   * Brings `box` into sight, and `other` too if both can then be read.
   * @param {Box} box
   * @param {Box} other
   * @param {number} time
   */
  reveal(box, other, time) {
    /** @type {(box: Box) => number} */
    const holding = ([, , width, height]) =>
      Math.min(this.chosenScale, 0.94 * Math.min(this.width / width, this.height / height));
    const both = union(box, other);
    const wanted = holding(both) >= Math.min(0.55 * Camera.natural, holding(box)) ? both : box;
    const scale = Math.max(holding(wanted), this.farthest);
    const [across, down] = this.stretched(scale);
    const [halfWidth, halfHeight] = [(0.47 * this.width) / across, (0.47 * this.height) / down];
    const [left, top, width, height] = wanted;
    let { x, y } = this.goal;
    // It jumps far, so as to pan seldom, and leaves most room below, where a call's children are.
    if (left < x - halfWidth || left + width > x + halfWidth) x = left + width / 2;
    if (top < y - halfHeight || top + height > y + halfHeight) {
      y = top + Math.max(0.4 * halfHeight, height - halfHeight);
    }
    this.moveTo({ x, y, scale }, time);
  }

  /** Zooms about a point that is given in pixels from the middle of the view. */
  zoom(factor = 1, across = 0, down = 0) {
    const { x, y, scale } = this.shot;
    this.chosenScale = Math.min(Math.max(scale * factor, this.farthest), 5 * Camera.natural);
    const [before, after] = [this.stretched(scale), this.stretched(this.chosenScale)];
    const shift = (/** @type {0 | 1} */ axis) => 1 / before[axis] - 1 / after[axis];
    this.moveTo({ x: x + across * shift(0), y: y + down * shift(1), scale: this.chosenScale });
  }

  /** Moves the picture by so many pixels. */
  pan(right = 0, lower = 0) {
    const { x, y, scale } = this.shot;
    const [across, down] = this.stretched(scale);
    this.moveTo({ x: x - right / across, y: y - lower / down, scale });
  }

  /** @param {Shot} shot */
  moveTo(shot, time = 0) {
    cancelAnimationFrame(this.glide);
    const from = this.shot;
    const to = (this.goal = this.withinBounds(shot));
    const start = performance.now();
    const moves = from.x !== to.x || from.y !== to.y;
    const frame = () => {
      const done = moves && time > 0 ? Math.min((performance.now() - start) / time, 1) : 1;
      /** @param {keyof Shot} key */
      const eased = (key) => to[key] + (from[key] - to[key]) * (1 - done) ** 2;
      this.show({ x: eased("x"), y: eased("y"), scale: eased("scale") });
      if (done < 1) this.glide = requestAnimationFrame(frame);
    };
    frame();
  }

  /**
   * @param {Shot} shot
   * @returns {Shot}
   */
  withinBounds({ x, y, scale }) {
    /** @type {(middle: number, seen: number, start: number, length: number) => number} */
    const along = (middle, seen, start, length) =>
      seen >= length
        ? start + length / 2
        : Math.min(Math.max(middle, start + seen / 2), start + length - seen / 2);
    const [left, top, width, height] = this.whole;
    const [across, down] = this.stretched(scale);
    return {
      x: along(x, this.width / across, left, width),
      y: along(y, this.height / down, top, height),
      scale,
    };
  }

  /** @param {Shot} shot */
  show(shot) {
    this.shot = shot;
    const [across, down] = this.stretched(shot.scale);
    const [width, height] = [this.width / across, this.height / down];
    this.view.classList.toggle("afar", shot.scale < Camera.illegible);
    /** @type {Box} */
    const seen = [shot.x - width / 2, shot.y - height / 2, width, height];
    this.picture.setAttribute("viewBox", seen.join(" "));
    this.onMove(seen);
  }

  /**
   * @param {number} clientX
   * @param {number} clientY
   * @returns {[number, number]}
   */
  fromMiddle(clientX, clientY) {
    const { left, top } = this.view.getBoundingClientRect();
    return [clientX - left - this.width / 2, clientY - top - this.height / 2];
  }

  /** @param {(target: Element) => void} onClick */
  listen(onClick) {
    /** @type {Map<number, PointerEvent>} */
    const pointers = new Map();
    /** @type {PointerEvent | null} the press that may still turn out to be a click */
    let press = null;
    /** @type {(one: PointerEvent, other: PointerEvent) => number} */
    const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

    this.view.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      press = pointers.size === 0 ? event : null;
      pointers.set(event.pointerId, event);
      this.view.setPointerCapture(event.pointerId);
    });
    this.view.addEventListener("pointermove", (event) => {
      const before = pointers.get(event.pointerId);
      if (!before || (press && apart(press, event) < 6)) return;
      press = null;
      pointers.set(event.pointerId, event);
      const other = [...pointers.values()].find((pointer) => pointer !== event);
      if (other) {
        const factor = apart(event, other) / Math.max(apart(before, other), 1);
        this.zoom(factor, ...this.fromMiddle(other.x, other.y));
      } else {
        this.pan(event.x - before.x, event.y - before.y);
      }
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      this.view.addEventListener(type, (event) => {
        pointers.delete(event.pointerId);
        const target = press && type === "pointerup" && document.elementFromPoint(press.x, press.y);
        press = null;
        if (target) onClick(target);
      });
    }
    const onWheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      this.zoom(Math.exp(-pixels / 400), ...this.fromMiddle(event.x, event.y));
    };
    this.view.addEventListener("wheel", onWheel, { passive: false });
  }
}

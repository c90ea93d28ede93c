// Pans and zooms an SVG picture, by mouse, wheel or fingers.
/* exported Camera */

/** @typedef {{x: number, y: number, scale: number}} Shot the point in the middle, and pixels a unit */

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
    this.whole = whole;
    this.onMove = onMove;
    this.width = 1;
    this.height = 1;
    /** @type {Shot} */
    this.shot = { x: 0, y: 0, scale: 1 };
    /** Where a glide in progress will end. */
    this.goal = this.shot;
    this.glide = 0;
    this.listen(onClick);
  }

  /** The scale at which the picture's text is as large as the page's. */
  static get natural() {
    return parseFloat(getComputedStyle(document.documentElement).fontSize) / 12;
  }

  /** The least scale: the whole picture's, unless its shapes would then be specks. */
  get farthest() {
    const [, , width, height] = this.whole;
    const whole = Math.min(this.width / width, this.height / height);
    return Math.min(Math.max(whole, 0.1 * Camera.natural), 1.4 * Camera.natural);
  }

  fit() {
    this.moveTo({ ...this.shot, scale: this.farthest });
  }

  /** Starts afresh: on the whole picture if that can be read, and otherwise close up. */
  reset() {
    this.width = Math.max(this.view.clientWidth, 1);
    this.height = Math.max(this.view.clientHeight, 1);
    const legible = this.farthest >= 0.55 * Camera.natural;
    this.moveTo({ x: 0, y: 0, scale: legible ? this.farthest : 0.7 * Camera.natural });
  }

  /**
   * Pans, if need be, to bring the boxes into sight. Where they do not all fit, the last wins.
   * @param {Box[]} boxes
   * @param {number} time
   */
  reveal(boxes, time) {
    const { scale } = this.goal;
    const [across, down] = [(0.45 * this.width) / scale, (0.47 * this.height) / scale];
    let { x, y } = this.goal;
    // It jumps far, so as to pan seldom, and leaves most room below, where a call's children are.
    for (const [left, top, width, height] of boxes) {
      if (left < x - across || left + width > x + across) x = left + width / 2;
      if (top < y - down || top + height > y + down) y = top + Math.max(0.4 * down, height - down);
    }
    this.moveTo({ x, y, scale }, time);
  }

  /** Zooms about a point that is given in pixels from the middle of the view. */
  zoom(factor = 1, across = 0, down = 0) {
    const { x, y, scale } = this.shot;
    const next = Math.min(Math.max(scale * factor, this.farthest), 5 * Camera.natural);
    const shift = 1 / scale - 1 / next;
    this.moveTo({ x: x + across * shift, y: y + down * shift, scale: next });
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
    return {
      x: along(x, this.width / scale, left, width),
      y: along(y, this.height / scale, top, height),
      scale,
    };
  }

  /** @param {Shot} shot */
  show(shot) {
    this.shot = shot;
    const [width, height] = [this.width / shot.scale, this.height / shot.scale];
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
        const { x, y, scale } = this.shot;
        this.moveTo({
          x: x - (event.x - before.x) / scale,
          y: y - (event.y - before.y) / scale,
          scale,
        });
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

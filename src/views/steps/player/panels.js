// The pegs, the piles and the code. Each is made once, as a function that shows a scene.
/* exported pegsPanel, pilePanel, codePanel */

/** @typedef {(scene: number, glideTime: number) => void} Panel */

/**
 * @param {string} tag
 * @param {string} text
 */
function textElement(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/**
 * @param {Stand} stand
 * @returns {Panel}
 */
function pegsPanel(stand) {
  const disks = stand.labels.map((_, place) => element(`d${stand.labels.length - place}`));
  const spots = disks.map(() => ({ x: 0, y: 0 }));
  /** @type {(spot: {x: number, y: number}) => {transform: string}} */
  const shifted = ({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` });
  let lastScene = 0;

  return (scene, glideTime) => {
    const { pegs, moved } = story.scenes[scene];
    // A step back undoes the later scene's move. A tower that moves in one step slides.
    const flying = story.scenes[Math.max(scene, lastScene)].moved;
    lastScene = scene;
    for (const animation of element("pegs").getAnimations({ subtree: true })) animation.finish();
    const towers = stand.names.map(() => /** @type {number[]} */ ([]));
    disks.forEach((disk, place) => {
      const size = disks.length - place;
      const peg = Number(pegs[place]);
      const from = spots[place];
      const to = { x: peg * stand.spacing, y: -towers[peg].length * stand.thickness };
      towers[peg].push(stand.labels[place]);
      disk.classList.toggle("moved", size === moved);
      if (from.x === to.x && from.y === to.y) return;
      spots[place] = to;
      Object.assign(disk.style, shifted(to));
      if (glideTime === 0) return;
      const over = size === flying ? [from, to].map(({ x }) => ({ x, y: -stand.lift })) : [];
      disk.animate([from, ...over, to].map(shifted), { duration: glideTime, easing: "ease-in-out" });
    });
    const told = towers.map((tower, peg) => `${stand.names[peg]}: ${tower.join(", ") || "empty"}`);
    element("pegs").setAttribute("aria-label", told.join("; "));
  };
}

/**
 * @param {Pile} pile
 * @returns {Panel}
 */
function pilePanel(pile) {
  const mostRows = 100;
  const list = textElement("ol", "", "well");
  const tallest = pile.rows.reduce((most, [, , height]) => Math.max(most, height), 1);
  list.style.setProperty("--tallest", String(tallest));
  const section = textElement("section", "", pile.kind);
  section.style.flex = `${pile.share} 1 0`;
  section.setAttribute("aria-label", pile.title);
  section.append(textElement("h2", pile.title), list);
  element("piles").append(section);

  return (scene) => {
    const items = [];
    let row = pile.tops[scene];
    for (; row >= 0 && items.length < mostRows; row = pile.rows[row][1]) {
      items.push(textElement("li", pile.rows[row][0]));
    }
    if (row >= 0) {
      items.push(textElement("li", `… ${pile.rows[row][2].toLocaleString("en")} more`, "more"));
    }
    list.replaceChildren(...(pile.kind === "stack" ? items : items.reverse()));
    list.scrollTop = pile.kind === "log" ? list.scrollHeight : 0;
  };
}

/**
 * @param {{title: string, lines: string[]}} code
 * @returns {Panel}
 */
function codePanel(code) {
  const list = element("lines");
  const items = code.lines.map((line) => list.appendChild(textElement("li", line)));
  list.style.setProperty("--digits", String(String(items.length).length));
  element("code-title").textContent = code.title;

  /** @param {HTMLElement} item */
  function reveal(item) {
    const top = item.offsetTop - list.scrollTop;
    if (top >= 0 && top + item.offsetHeight <= list.clientHeight) return;
    list.scrollTop = item.offsetTop - list.clientHeight / 4;
  }

  const firstMarked = story.scenes.find(({ line }) => line > 0);
  if (firstMarked) reveal(items[firstMarked.line - 1]);
  return (scene) => {
    const { line, pausedLine } = story.scenes[scene];
    for (const item of list.querySelectorAll(".current, .paused")) {
      item.className = "";
      item.removeAttribute("aria-current");
    }
    if (pausedLine > 0) {
      items[pausedLine - 1].className = "paused";
      reveal(items[pausedLine - 1]);
    }
    if (line === 0) return;
    items[line - 1].className = "current";
    items[line - 1].setAttribute("aria-current", "step");
    reveal(items[line - 1]);
  };
}

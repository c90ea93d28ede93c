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
  /** @type {(x: number, y: number) => {transform: string}} */
  const shifted = (x, y) => ({ transform: `translate(${x}px, ${y}px)` });

  /** @type {(place: number, x: number, y: number, glideTime: number) => void} */
  function put(place, x, y, glideTime) {
    const from = spots[place];
    if (from.x === x && from.y === y) return;
    spots[place] = { x, y };
    Object.assign(disks[place].style, shifted(x, y));
    if (glideTime === 0) return;
    const over = [shifted(from.x, -stand.lift), shifted(x, -stand.lift)];
    // A tower that moves in one step slides, as its disks would otherwise meet in the air.
    const alone = spots.length - place === lastMoved;
    const way = [shifted(from.x, from.y), ...(alone ? over : []), shifted(x, y)];
    disks[place].animate(way, { duration: glideTime, easing: "ease-in-out" });
  }

  let lastScene = 0;
  let lastMoved = 0;
  return (scene, glideTime) => {
    const { pegs, moved } = story.scenes[scene];
    lastMoved = story.scenes[Math.max(scene, lastScene)].moved;
    lastScene = scene;
    for (const animation of element("pegs").getAnimations({ subtree: true })) animation.finish();
    const towers = stand.names.map(() => /** @type {number[]} */ ([]));
    disks.forEach((disk, place) => {
      const peg = Number(pegs[place]);
      put(place, peg * stand.spacing, -towers[peg].length * stand.thickness, glideTime);
      towers[peg].push(stand.labels[place]);
      disk.classList.toggle("moved", disks.length - place === moved);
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

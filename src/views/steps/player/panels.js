// The narration, the piles and the code. Each is made once, as a function that shows a scene.
/* exported addSection, rowsOf, narrationPanel, pilePanel, codePanel */

/** @typedef {(scene: number, glideTime: number) => void} Panel */

/** @type {(id: string, className: string, ...contents: HTMLElement[]) => HTMLElement} */
function addSection(id, className, ...contents) {
  const section = Object.assign(document.createElement("section"), { id, className });
  section.append(...contents);
  return element("panels").appendChild(section);
}

/**
 * A scene's rows, from the last to the first.
 * @param {Pile} pile
 * @param {number} scene
 */
function rowsOf(pile, scene) {
  const rows = [];
  for (let row = pile.tops[scene]; row >= 0; row = pile.rows[row][2]) rows.push(pile.rows[row]);
  return rows;
}

/**
 * Each part keeps room for its longest text, so that the panels stay still. The first and the last
 * scene may hold a whole diagnosis, and take what they need.
 * @returns {Panel}
 */
function narrationPanel() {
  const parts = /** @type {const} */ (["counter", "headline", "sentence"]);
  for (const part of parts) {
    const texts = story.scenes.slice(1, -1).map((scene) => scene[part]);
    const longest = texts.reduce((most, text) => (text.length > most.length ? text : most), "");
    element(part).after(textElement("span", longest, "room"));
  }
  return (scene) => {
    for (const part of parts) {
      const text = story.scenes[scene][part];
      if (element(part).textContent !== text) element(part).textContent = text;
    }
  };
}

/**
 * @param {Pile} pile
 * @param {number} place
 * @returns {Panel}
 */
function pilePanel(pile, place) {
  const mostRows = pile.kind === "stack" ? 60 : 200;
  const title = textElement("h2", pile.title);
  const list = textElement("ol", "", "well");
  const tallest = pile.rows.reduce((most, [, , , height]) => Math.max(most, height), 1);
  list.style.setProperty("--tallest", String(tallest));
  addSection(`pile-${place}`, pile.kind, title, list).setAttribute("aria-label", pile.title);
  const more = textElement("li", "", "more");
  const inDigits = (/** @type {number} */ count) => count.toLocaleString("en");

  /** @param {Pile["rows"][number]} row */
  function itemOf([text, detail]) {
    const item = textElement("li", "");
    item.append(textElement("span", pile.texts[text]));
    if (pile.texts[detail] !== "") item.append(textElement("small", pile.texts[detail]));
    return item;
  }

  /**
   * A stack that is too tall keeps its top and its root, and says how deep it is.
   * @param {Pile["rows"]} rows
   */
  function showStack(rows) {
    const items = rows.slice(0, -1).slice(0, mostRows).map(itemOf);
    const root = rows.slice(-1).map(itemOf);
    const hidden = () => rows.length - root.length - items.length;
    const fill = () => {
      more.textContent = `… ${inDigits(hidden())} more`;
      list.replaceChildren(...items, ...(hidden() > 0 ? [more] : []), ...root);
    };
    fill();
    const fitting = items.findIndex((item) => item.offsetTop > list.clientHeight);
    if (fitting > 0) items.length = fitting;
    for (fill(); items.length > 1 && list.scrollHeight > list.clientHeight; fill()) items.pop();
    title.textContent = pile.title + (hidden() > 0 ? `, ${inDigits(rows.length)} deep` : "");
  }

  return (scene) => {
    const rows = rowsOf(pile, scene);
    if (pile.kind === "stack") return showStack(rows);
    more.textContent = `… ${inDigits(rows.length - mostRows)} more`;
    const items = rows.slice(0, mostRows).reverse().map(itemOf);
    list.replaceChildren(...(rows.length > mostRows ? [more] : []), ...items);
    list.scrollTop = pile.kind === "log" ? list.scrollHeight : 0;
  };
}

/**
 * The running function's first line stays in sight, wherever the current line is.
 * @param {Code} code
 * @param {number} place
 * @returns {Panel}
 */
function codePanel(code, place) {
  const list = textElement("ol", "", "well");
  list.tabIndex = 0;
  const items = code.lines.map((line) => list.appendChild(textElement("li", line)));
  items.forEach((item, place) => (item.dataset.number = code.numbers[place]));
  list.style.setProperty("--digits", String(String(items.length).length));
  const section = addSection(`code-${place}`, "code", textElement("h2", code.title), list);
  section.setAttribute("aria-label", code.title);

  /**
   * Scrolls only if it must, and then to the function's top if the line can be seen from there.
   * @type {(item: HTMLElement, heading?: HTMLElement) => void}
   */
  function reveal(item, heading) {
    const top = (heading ?? item).offsetTop;
    const covered = heading && heading !== item ? heading.offsetHeight : 0;
    const [above, below] = [item.offsetTop, item.offsetTop + item.offsetHeight];
    const shows = (/** @type {number} */ scroll) =>
      above - covered >= scroll && below <= scroll + list.clientHeight;
    const choices = [Math.min(list.scrollTop, top), top, list.scrollTop];
    const centred = (above - covered + below - list.clientHeight) / 2;
    list.scrollTop = choices.find(shows) ?? centred;
  }

  return (scene) => {
    const [current, paused, heading] = code.marks[scene].map((line) => items[line - 1]);
    for (const item of list.querySelectorAll(".current, .paused, .heading")) {
      item.className = "";
      item.removeAttribute("aria-current");
    }
    if (current ?? heading) reveal(current ?? heading, heading);
    heading?.classList.add("heading");
    paused?.classList.add("paused");
    current?.classList.add("current");
    current?.setAttribute("aria-current", "step");
  };
}

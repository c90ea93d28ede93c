// Which scene is shown: the buttons, the keys, the slider, the clock and the URL.

const slider = /** @type {HTMLInputElement} */ (element("slider"));
const speed = /** @type {HTMLSelectElement} */ (element("speed"));
const lastScene = story.scenes.length - 1;
let shown = -1;
let clock = 0;
let urlTimer = 0;

/** @type {Panel[]} */
const panels = [narrationPanel(), ...story.piles.map(pilePanel), ...story.codes.map(codePanel)];
if (story.state) panels.push(statePanel(story.state));
if (story.tree) panels.push(treePanel(story.tree, goTo));
panels.push(practicePanel(() => goTo(shown + 1)));

/** Places the panels by the layout that is nearest to the screen's shape. */
function arrange() {
  const main = element("panels");
  const { width, height } = main.getBoundingClientRect();
  const misfit = (/** @type {Layout} */ layout) =>
    Math.abs(Math.log(layout.width / layout.height / (width / height)));
  const layout = story.layouts.reduce((best, other) => (misfit(other) < misfit(best) ? other : best));
  main.style.setProperty("--em", `${Math.min(width / layout.width, height / layout.height)}px`);
  for (const [id, box] of Object.entries(layout.boxes)) {
    const [left, top, width, height] = box.map((share) => `${share}%`);
    Object.assign(element(id).style, { left, top, width, height });
  }
  for (const panel of panels) panel(shown, 0);
}

function stepTime() {
  return story.delay / Number(speed.value);
}

/** @param {number} wanted */
function show(wanted) {
  const scene = Math.min(Math.max(wanted, 0), lastScene);
  if (scene === shown) return;
  const glides = shown >= 0 && Math.abs(scene - shown) === 1 && !prefersStillness();
  const glideTime = glides && stepTime() >= 100 ? Math.min(0.7 * stepTime(), 900) : 0;
  shown = scene;
  slider.value = String(scene);
  slider.setAttribute("aria-valuetext", story.scenes[scene].counter);
  for (const id of ["first", "back"]) element(id).setAttribute("aria-disabled", `${scene === 0}`);
  for (const id of ["forward", "last", "over", "out"]) {
    element(id).setAttribute("aria-disabled", `${scene === lastScene}`);
  }
  for (const panel of panels) panel(scene, glideTime);
}

/** Inside Unfold's web page the player has no URL, and that page keeps its place for it. */
const hasUrl = location.protocol !== "about:";

/** Browsers refuse a URL that changes many times a second, so a quick change waits its turn. */
function keepInUrl() {
  const fragment = `#step=${story.scenes[shown].number}${isPractising() ? "&practice" : ""}`;
  if (!hasUrl) return parent.postMessage(fragment, "*");
  if (urlTimer !== 0 || location.hash === fragment) return;
  history.replaceState(null, "", fragment);
  urlTimer = window.setTimeout(() => {
    urlTimer = 0;
    keepInUrl();
  }, 350);
}

function readUrl() {
  const fragment = hasUrl ? location.hash : window.name;
  const number = Number(/\d+/.exec(fragment)?.[0] ?? 0);
  setPractising(fragment.includes("practice"));
  pause();
  show(number - story.scenes[0].number);
}

/** @param {number} scene */
function goTo(scene) {
  pause();
  show(scene);
  keepInUrl();
}

/** A screen reader cannot keep up with fast play, and hears where it stopped. */
function showPlaying() {
  document.body.classList.toggle("playing", clock !== 0);
  element("play").setAttribute("aria-label", clock !== 0 ? "Pause" : "Play");
  const hurried = clock !== 0 && Number(speed.value) > 1;
  element("narration").setAttribute("aria-live", hurried ? "off" : "polite");
}

function pause() {
  clearTimeout(clock);
  clock = 0;
  showPlaying();
}

function play() {
  clock = window.setTimeout(() => (shown < lastScene ? play() : pause()), stepTime());
  showPlaying();
  show(shown < lastScene ? shown + 1 : 0);
  keepInUrl();
  if (shown === lastScene) pause();
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + change, 0), speed.length - 1);
}

/** Goes on to the first scene that leaves no more than `most` calls open. */
function runToLevel(most = 0) {
  const next = story.scenes.findIndex(({ level }, scene) => scene > shown && level <= most);
  goTo(next < 0 ? lastScene : next);
}

function switchPractice() {
  setPractising(!isPractising());
  goTo(isPractising() && shown === lastScene ? 0 : shown);
}

/** @type {Record<string, {keys: string[], act: () => void}>} */
const buttons = {
  first: { keys: ["Home"], act: () => goTo(0) },
  back: { keys: ["ArrowLeft", "PageUp"], act: () => goTo(shown - 1) },
  play: { keys: [" "], act: () => (clock !== 0 || isPractising() ? pause() : play()) },
  forward: { keys: ["ArrowRight", "PageDown"], act: () => goTo(shown + 1) },
  last: { keys: ["End"], act: () => goTo(lastScene) },
  over: { keys: ["o", "O"], act: () => runToLevel(story.scenes[shown].level) },
  out: { keys: ["u", "U"], act: () => runToLevel(story.scenes[shown].level - 1) },
  practice: { keys: ["p", "P"], act: switchPractice },
};
/** @type {Map<string, () => void>} */
const keys = new Map([
  ["[", () => changeSpeed(-1)],
  ["]", () => changeSpeed(1)],
  ["-", () => element("zoom-out").click()],
  ["+", () => element("zoom-in").click()],
  ["=", () => element("zoom-in").click()],
  ["0", () => element("fit").click()],
]);
for (const place of [0, 1, 2, 3]) keys.set(String(place + 1), () => pickChoice(place));
for (const [id, button] of Object.entries(buttons)) {
  element(id).onclick = button.act;
  for (const key of button.keys) keys.set(key, button.act);
}

addEventListener("keydown", (event) => {
  const act = keys.get(event.key);
  // Space belongs to a button that has the focus. Ctrl with Alt is how some keyboards type [.
  const taken = event.key === " " && document.activeElement?.matches("button");
  if (!act || taken || event.metaKey || event.ctrlKey !== event.altKey) return;
  event.preventDefault();
  if (!event.repeat || event.key !== " ") act();
});
// A click focuses only the player as a whole, so that space and the arrows work as before.
for (const control of document.querySelectorAll("button, #view")) {
  control.addEventListener("mousedown", (event) => {
    event.preventDefault();
    window.focus();
  });
}
slider.max = String(lastScene);
slider.oninput = () => goTo(Number(slider.value));
addEventListener("hashchange", readUrl);
element("over").hidden = element("out").hidden = story.scenes.every(({ level }) => level === 0);
readUrl();
arrange();
new ResizeObserver(arrange).observe(element("panels"));

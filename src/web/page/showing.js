// Asks the engine for the present view, and shows its reply. A newer wish ends an older one.
import { isSingleFile } from "./assets.js";
import { handQuestion, presentBoard } from "./by_hand.js";
import { views } from "./catalogue.js";
import { reportElement, textElement } from "./documents.js";
import { element, make, textOf } from "./dom.js";
import { ask } from "./engine.js";
import { showWorking, tell } from "./messages.js";
import { pictureElement, present, presentPlayer, sheetsElement } from "./stage.js";
import * as state from "./state.js";
import { invitation, taskWith } from "./task.js";

let latest = new AbortController();

/** @type {(task: import("./engine.js").Task, signal: AbortSignal, more?: object) => ReturnType<typeof ask>} */
function askToShow(task, signal, more = {}) {
  return ask({ ...task, question: { ...task.question, isShown: true, ...more } }, signal);
}

/** A listing's player opens at its first mistake. */
async function openingStep(/** @type {AbortSignal} */ signal) {
  if (state.subjectName() !== "listing" || state.get("step") !== "") return state.get("step");
  const { files } = await askToShow(taskWith({ format: "json" }, views.report), signal);
  const [verdict] = JSON.parse(textOf(files[""]));
  state.set({ step: String(verdict.first_departure ?? verdict.first_illegal ?? verdict.moves) });
  return state.get("step");
}

/** A long player takes a moment to make, so its opening scene is shown meanwhile. */
async function drawOpeningScene(/** @type {AbortSignal} */ signal) {
  const isLong = state.subjectName() === "puzzle" && Number(state.get("disks")) >= 8;
  if (!isLong || Number(state.get("step")) > 0 || state.get("range") || state.get("focus")) return;
  const { files } = await askToShow(taskWith({ format: "html", range: "1:1" }), signal);
  if (!files[""]) return;
  element("stage").inert = true;
  await presentPlayer(files[""], "0", signal);
}

/** Returns what the engine said. */
async function draw(/** @type {AbortSignal} */ signal) {
  const { shows } = state.view();
  if (shows === "hand") {
    const reply = await askToShow(taskWith({}), signal, { hand: handQuestion() });
    if (reply.board) presentBoard(reply.board, present, show);
    return reply;
  }
  if (shows === "html") await drawOpeningScene(signal);
  const task = taskWith(shows === "pdf" ? { format: shows, key: "key" } : { format: shows });
  const reply = await askToShow(task, signal);
  if (reply.error || !reply.files[""]) return reply;
  if (shows === "html") {
    await presentPlayer(reply.files[""], await openingStep(signal), signal);
    const isRight = state.subjectName() === "listing" && reply.status === 0;
    return isRight ? { notes: ["note: these moves are right, and no known solution is shorter"] } : reply;
  }
  const output = textOf(reply.files[""]);
  if (shows === "svg") present(pictureElement(output));
  if (shows === "text") present(textElement(output));
  if (shows === "markdown") present(reportElement(output));
  if (shows === "pdf") present(sheetsElement(output, textOf(reply.files.key)));
  return reply;
}

/** What is on the stage no longer answers the form, and so is dimmed. */
function finish(/** @type {Parameters<typeof tell>[0]} */ said) {
  tell(said);
  element("stage").classList.toggle("stale", said.error !== undefined);
  element("stage").inert = said.error !== undefined;
  showWorking(false);
}

export async function show() {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  const lacksPython = isSingleFile && state.subjectName() === "python";
  const words = lacksPython ? "This one-file Unfold has no Python. Use the full page." : invitation();
  if (words !== "") {
    present(make("p", { className: "invitation" }, words));
    return finish({});
  }
  showWorking(true);
  try {
    const said = await draw(signal);
    if (!signal.aborted) finish(said);
  } catch (error) {
    if (!signal.aborted) finish({ error: /** @type {Error} */ (error).message });
  }
}

export function stop() {
  latest.abort();
  finish({ error: "you stopped it before it had finished" });
}

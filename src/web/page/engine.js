// Asks the engine, and runs its errands.
import { bytesOf, workerOf } from "./assets.js";

/** @import { GivenFiles, Question, Reply } from "./binding.js" */

/** Starting a worker again takes about this many milliseconds, so shorter work is let finish. */
const grace = 200;

/** A worker that answers one message at a time, and is started again if it is stopped or crashes. */
class Assistant {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();

  constructor(/** @type {string} */ name, /** @type {() => Promise<Worker>} */ start) {
    this.name = name;
    this.start = start;
  }

  /** @type {(message: object, signal: AbortSignal) => Promise<any>} */
  ask(message, signal) {
    const reply = this.#turn.then(() => this.#send(message, signal));
    this.#turn = reply.catch(() => {});
    return reply;
  }

  /** @type {(message: object, signal: AbortSignal) => Promise<any>} */
  async #send(message, signal) {
    const worker = (this.#worker ??= await this.start());
    signal.throwIfAborted();
    let isAnswered = false;
    return new Promise((resolve, reject) => {
      const dismiss = (/** @type {Error} */ reason) => {
        if (isAnswered) return;
        isAnswered = true;
        worker.terminate();
        this.#worker = undefined;
        reject(reason);
      };
      const fail = (/** @type {string} */ cause) =>
        dismiss(new Error(`${this.name} could not finish this in a browser (${cause})`));
      signal.addEventListener("abort", () => setTimeout(() => dismiss(signal.reason), grace));
      worker.onerror = (event) => fail(event.message);
      worker.onmessage = ({ data }) => {
        if (data.crash) return fail(data.crash);
        isAnswered = true;
        resolve(data);
      };
      worker.postMessage(message);
    });
  }
}

/** @type {Promise<ArrayBuffer[]> | undefined} */
let engineFiles;

async function startEngine() {
  engineFiles ??= Promise.all(["engine_worker.js", "engine.wasm"].map(bytesOf));
  const [script, wasmBinary] = await engineFiles;
  const worker = workerOf(script);
  worker.postMessage({ wasmBinary });
  return worker;
}

/** What is saved has an engine of its own, so that it need not wait for the view or stop with it. */
const engines = {
  showing: new Assistant("Unfold", startEngine),
  saving: new Assistant("Unfold", startEngine),
};
const graphviz = new Assistant("Graphviz", async () => workerOf(await bytesOf("graphviz_worker.js")));

/**
 * @typedef {object} Task
 * @property {Question} question
 * @property {GivenFiles} files
 * @property {(order: any, signal: AbortSignal) => Promise<import("./python_worker.js").Remains>} [python]
 */

/** @type {(task: Task, signal: AbortSignal) => Promise<Reply & {errors: string}>} */
export async function ask({ question, files: given, python }, signal) {
  const engine = question.isShown ? engines.showing : engines.saving;
  const files = { ...given };
  let errors = "";
  for (;;) {
    /** @type {Reply} */
    const reply = await engine.ask({ question, files }, signal);
    signal.throwIfAborted();
    if (!reply.errand) return { ...reply, errors };
    const { tool, name } = reply.errand;
    if (tool === "graphviz") {
      files[name] = (await graphviz.ask(reply.errand, signal)).drawing;
      continue;
    }
    if (!python) throw new Error("only the program in the editor can be run");
    const remains = await python(reply.errand, signal);
    files[name] = JSON.stringify(remains.ending);
    files[`${name}.log`] = remains.log;
    files[`${name}.output`] = remains.output;
    errors = remains.errors;
  }
}

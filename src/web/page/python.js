// Gives each run of a program a fresh Python.
import { workerOf } from "./assets.js";

/** @import { Order, Remains } from "./python_worker.js" */

/** How many seconds past its limit a program has to stop, before it is killed. */
const lastChance = 3;

/** @type {Promise<Worker> | undefined} started early, since that takes seconds */
let spare;

/** @returns {Promise<Worker>} */
function startPython() {
  const script = JSON.stringify(new URL("python_worker.js", location.href));
  const worker = workerOf(`import ${script}; postMessage({});`, { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = () => reject(new Error("Python could not be loaded; are you offline?"));
  });
}

export function warmUpPython() {
  spare ??= startPython();
  spare.catch(() => (spare = undefined));
  return spare;
}

/** @type {(order: Order, input: string, signal: AbortSignal, say: (task: string) => void) => Promise<Remains>} */
async function runOnce(order, input, signal, say) {
  say("Starting Python…");
  const mine = warmUpPython();
  spare = undefined;
  const worker = await mine;
  let killer = 0;
  try {
    signal.throwIfAborted();
    return await new Promise((resolve, reject) => {
      const nothing = new Uint8Array();
      const ending = /** @type {const} */ ({ how: "lost", status: 1, lackedInput: false });
      const lose = () => resolve({ ending, log: nothing, output: nothing, errors: "" });
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onmessage = ({ data }) => {
        if (data.crash) return reject(new Error(`Python could not be started (${data.crash})`));
        if (!data.hasStarted) return resolve(data);
        say("Running your program…");
        killer = window.setTimeout(lose, 1000 * (order.seconds + lastChance));
      };
      worker.postMessage({ order, input });
    });
  } finally {
    clearTimeout(killer);
    worker.terminate();
    warmUpPython();
  }
}

/**
 * Runs a program with this input, and only once for the views that record the same things.
 * @param {string} input
 * @param {(task: string) => void} say
 */
export function runnerWith(input, say) {
  /** @type {Map<string, Remains>} */
  const runs = new Map();
  const mostKept = 3;
  return async (/** @type {Order} */ order, /** @type {AbortSignal} */ signal) => {
    const key = JSON.stringify(order);
    const remains = runs.get(key) ?? (await runOnce(order, input, signal, say));
    runs.set(key, remains);
    if (runs.size > mostKept) runs.delete([...runs.keys()][0]);
    say("Drawing…");
    return remains;
  };
}

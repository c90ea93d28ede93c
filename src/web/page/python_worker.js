// Runs one program under the recorder, and is then thrown away.
import recorder from "built:recorder";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/**
 * @typedef {object} Order from PageHost::trace; sizes are in bytes
 * @property {string} path
 * @property {string} source
 * @property {string[]} words
 * @property {number} seconds
 * @property {number} mostOutput
 * @property {number} mostMemory
 * @property {number} mostLog
 */

/**
 * @typedef {object} Ending
 * @property {"exit" | "time" | "output" | "memory" | "overflow" | "lost"} how
 * @property {number} status
 * @property {boolean} lackedInput
 */

/** @typedef {{ending: Ending, log: Uint8Array, output: Uint8Array, errors: string}} Remains */

const outputPath = "/tmp/output";
const mostErrors = 20_000;
const sigterm = 15;

async function prepare() {
  const indexURL = new URL("pyodide/", import.meta.url).href;
  // The program is given none of the browser's objects.
  const python = await loadPyodide({ indexURL, createPyodideModule, jsglobals: {} });
  python.FS.mkdirTree("/recorder");
  for (const [name, text] of Object.entries(recorder)) python.FS.writeFile(`/recorder/${name}`, text);
  python.runPython("import sys; sys.path.insert(0, '/recorder'); sys.dont_write_bytecode = True");
  return { python, entry: python.pyimport("in_browser") };
}

/**
 * Python looks at the first item of this now and then, and takes it for a signal. So a limit can
 * stop a busy loop without shared memory, which a plain web host does not allow.
 * @param {() => boolean} mustStop
 */
function signalWhen(mustStop) {
  let looks = 0;
  let isSent = false;
  const get = () => {
    if (isSent || ++looks % 16 !== 0) return 0;
    isSent = mustStop();
    return isSent ? sigterm : 0;
  };
  return /** @type {Int32Array} */ (Object.defineProperty({}, 0, { get, set() {} }));
}

/** @type {(ready: Awaited<ReturnType<typeof prepare>>, order: Order, input: string) => Remains} */
function run({ python, entry }, order, input) {
  // After a crash, Pyodide refuses to hand these out.
  const { FS, _module: machine } = /** @type {any} */ (python);
  /** @type {Ending} */
  const ending = { how: "exit", status: 1, lackedInput: false };
  let errors = "";
  FS.writeFile(order.path, order.source);
  FS.writeFile(outputPath, "");
  const printed = FS.lookupPath(outputPath).node;

  const typed = input === "" ? [] : [input];
  const stdin = () => {
    ending.lackedInput = input === "";
    return typed.pop();
  };
  python.setStdin({ stdin });
  python.setStderr({ batched: (line) => (errors = `${errors}${line}\n`.slice(0, mostErrors)) });

  const log = entry.new_log(order.mostLog);
  const logStart = log.getBuffer("u8").data.byteOffset;
  const ownMemory = machine.HEAPU8.length;
  const deadline = performance.now() + 1000 * order.seconds;
  python.setInterruptBuffer(
    signalWhen(() => {
      if (performance.now() > deadline) ending.how = "time";
      if (machine.HEAPU8.length - ownMemory > order.mostMemory) ending.how = "memory";
      if (printed.usedBytes > order.mostOutput) ending.how = "output";
      return ending.how !== "exit";
    }),
  );
  postMessage({ hasStarted: true });
  try {
    ending.status = entry.run(python.toPy(order.words), log, outputPath);
  } catch (error) {
    const { name, status = 1 } = /** @type {Error & {status?: number}} */ (error);
    // Firefox has its own name for a full stack.
    if (name === "RangeError" || name === "InternalError") ending.how = "overflow";
    ending.status = status;
  }
  const written = machine.HEAPU8.subarray(logStart, logStart + order.mostLog);
  const end = written.indexOf(0);
  return {
    ending,
    log: written.slice(0, end < 0 ? undefined : end),
    output: FS.readFile(outputPath),
    errors: errors.split(/^Stack \(most recent call first\)/m)[0],
  };
}

const prepared = prepare();

onmessage = async ({ data: { order, input } }) => {
  try {
    const remains = run(await prepared, order, input);
    postMessage(remains, { transfer: [remains.log.buffer, remains.output.buffer] });
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};

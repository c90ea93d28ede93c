// The engine runs apart from the page, so that long work never freezes that, and can be stopped.
import start from "built:engine";
import { replyTo } from "./binding.js";

/** @type {Promise<import("built:engine").Engine>} */
let engine;

onmessage = async ({ data: { wasmBinary, question, files } }) => {
  if (wasmBinary) {
    engine = start({ wasmBinary, locateFile: String });
    return;
  }
  try {
    const reply = replyTo(await engine, question, files);
    postMessage(reply, { transfer: Object.values(reply.files).map(({ buffer }) => buffer) });
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};

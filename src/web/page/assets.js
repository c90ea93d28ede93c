// The page's other files lie beside it or, in the single file, inside it.

export const isSingleFile = document.getElementById("engine.wasm") !== null;

/** @param {string} name */
export async function bytesOf(name) {
  const inside = document.getElementById(name)?.textContent;
  if (!inside && location.protocol === "file:") throw new Error("from a disk, open unfold.html");
  const response = await fetch(inside ? `data:;base64,${inside}` : name);
  if (!response.ok) throw new Error(`${name} could not be loaded; is it beside this page?`);
  return response.arrayBuffer();
}

/**
 * A worker that is made from a blob is bound by the page's own security policy.
 * @type {(script: BlobPart, options?: WorkerOptions) => Worker}
 */
export function workerOf(script, options) {
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), options);
}

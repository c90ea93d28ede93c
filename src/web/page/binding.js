// Calls the two functions of ../engine.cpp.

/** @typedef {Record<string, string | Uint8Array>} GivenFiles */

/**
 * @typedef {object} Question as app::Request
 * @property {string} [command]
 * @property {string[]} [operands]
 * @property {Record<string, string>} [settings]
 * @property {Record<string, string>} [defaults]
 * @property {boolean} [isShown] on the page, and not saved
 * @property {{moves: string, hint: number}} [hand] asks for a Board, and runs no command
 * @property {true} [form] asks for the form's description
 */

/**
 * @typedef {object} Reply
 * @property {number} [status] as on the command line
 * @property {string} [error]
 * @property {string[]} notes
 * @property {Record<string, Uint8Array<ArrayBuffer>>} files the empty name is standard output
 * @property {import("./by_hand.js").Board} [board]
 * @property {import("built:form").Form} [form]
 * @property {{tool: "python" | "graphviz", name: string}} [errand] as in ../page_host.hpp
 */

/** @type {(engine: import("built:engine").Engine, question: Question, files: GivenFiles) => Reply} */
export function replyTo(engine, question, files) {
  for (const [name, content] of Object.entries({ ...files, "": JSON.stringify(question) })) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    const address = engine.ccall("unfold_file", "number", ["string", "number"], [name, bytes.length]);
    engine.HEAPU8.set(bytes, address);
  }
  const { places, ...reply } = JSON.parse(engine.ccall("unfold_reply", "string", [], []));
  reply.files = {};
  for (const [name, address, size] of places) {
    reply.files[name] = engine.HEAPU8.slice(address, address + size);
  }
  return reply;
}

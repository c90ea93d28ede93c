/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
export function part(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * A string among the children is always text, and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** @param {string} id of a template */
export function copyOf(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (element(id));
  return document.importNode(part(content, "*"), true);
}

/** @param {string} markup one or more pictures from the engine */
export function picturesIn(markup) {
  return [...make("template", { innerHTML: markup }).content.querySelectorAll("svg")];
}

/** @param {Uint8Array} bytes */
export function textOf(bytes) {
  return new TextDecoder().decode(bytes);
}

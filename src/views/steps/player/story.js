// What player.cpp wrote into the page. The scripts only show it, and solve nothing.
/* exported story, element, textElement, prefersStillness */

/**
 * @typedef {object} Scene
 * @property {number} number its number in the URL
 * @property {string} counter
 * @property {string} headline
 * @property {string} sentence
 * @property {number} level how many calls are open once it is over
 * @property {number} active the innermost open call, by its place in the tree's nodes, or -1
 */

/**
 * Scenes share the rows that they have in common. A row's texts are places in `texts`.
 * @typedef {object} Pile
 * @property {"stack" | "log" | "note"} kind
 * @property {string} title
 * @property {string[]} texts
 * @property {[text: number, detail: number, below: number, height: number][]} rows
 * @property {number[]} tops each scene's last row, or -1
 */

/**
 * Lines count from 1, and 0 is no line.
 * @typedef {object} Code
 * @property {string} title
 * @property {string[]} lines
 * @property {string[]} numbers to show beside them
 * @property {[line: number, paused: number, heading: number][]} marks for each scene
 */

/**
 * @typedef {object} State
 * @property {Pile} picture its rows are the lines of an SVG picture
 * @property {number} width of the picture
 * @property {string[]} descriptions for each scene
 */

/**
 * Where the panels go on a screen of about this shape.
 * @typedef {object} Layout
 * @property {number} width in ems
 * @property {number} height
 * @property {Record<string, Box>} boxes by the panels' ids, in hundredths of the whole
 */

/**
 * Times are places in the scenes.
 * @typedef {object} TreeNode
 * @property {string} id
 * @property {number} parent its place in the nodes, or -1
 * @property {boolean} leaf
 * @property {number} begins
 * @property {number} answers when its result may be shown
 * @property {number[]} ending the lines of its label that give the result
 * @property {number} ends
 * @property {Box} box
 */

/** @typedef {[x: number, y: number, width: number, height: number]} Box */

/**
 * A question is its prompt, its answer and then its choices, as places in `texts`; or is empty.
 * @typedef {object} Practice
 * @property {string[]} texts
 * @property {number[][]} questions for each scene, about the next one
 */

/**
 * @typedef {object} Story
 * @property {number} delay milliseconds a step
 * @property {Scene[]} scenes
 * @property {Layout[]} layouts
 * @property {Pile[]} piles
 * @property {Code[]} codes
 * @property {State | null} state
 * @property {{box: Box, nodes: TreeNode[]} | null} tree
 * @property {Practice} practice
 */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} text
 */
function textElement(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @type {Story} */
const story = JSON.parse(element("story").textContent ?? "");

// What player.cpp wrote into the page. The scripts only show it, and solve nothing.
/* exported story, element, prefersStillness */

/**
 * @typedef {object} Scene
 * @property {number} number its number in the URL
 * @property {string} counter
 * @property {string} headline
 * @property {string} sentence
 * @property {number} line the current line of code from 1, or 0
 * @property {number} pausedLine
 * @property {number} active the innermost open call, by its place in the tree's nodes, or -1
 * @property {string} pegs each disk's peg as a digit, from the largest disk
 * @property {number} moved the size of the disk that has just moved, or 0
 */

/**
 * @typedef {object} Pile
 * @property {"stack" | "log" | "note"} kind
 * @property {string} title
 * @property {number} share of the width
 * @property {[text: string, below: number, height: number][]} rows
 * @property {number[]} tops each scene's last row, or -1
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
 * Each disk is drawn at the foot of the first peg.
 * @typedef {object} Stand
 * @property {string[]} names
 * @property {number[]} labels the disks' numbers, from the largest disk
 * @property {number} spacing from one peg to the next
 * @property {number} thickness of a disk
 * @property {number} lift how far a disk rises to clear a peg
 */

/**
 * @typedef {object} Story
 * @property {number} delay milliseconds a step
 * @property {Scene[]} scenes
 * @property {Pile[]} piles
 * @property {{title: string, lines: string[]}} [code]
 * @property {Stand} [stand]
 * @property {{box: Box, nodes: TreeNode[]}} [tree]
 */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @type {Story} */
const story = JSON.parse(element("story").textContent ?? "");

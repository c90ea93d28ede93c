// The call tree, which is in the page as it looks when every call has finished.
/* exported treePanel */

/**
 * Whether `seen` overlaps the least box that holds both the others.
 * @type {(seen: Box, one: Box, other?: Box) => boolean}
 */
function overlaps(seen, one, other = one) {
  /** @param {0 | 1} axis */
  const along = (axis) =>
    Math.min(one[axis], other[axis]) <= seen[axis] + seen[axis + 2] &&
    Math.max(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) >= seen[axis];
  return along(0) && along(1);
}

/**
 * Only what is in sight is kept in the page, as a browser is slow to move thousands of shapes.
 * @param {{box: Box, nodes: TreeNode[]}} tree
 * @param {(scene: number) => void} goTo
 * @returns {Panel}
 */
function treePanel({ box, nodes }, goTo) {
  const view = element("view");
  const picture = /** @type {SVGSVGElement} */ (view.querySelector("svg"));
  const parts = nodes.map((node) => ({
    node,
    shape: element(node.id),
    edge: document.getElementById(`to-${node.id}`),
    classes: "",
  }));
  for (const { node, shape } of parts) {
    for (const line of node.ending) shape.querySelectorAll("text")[line].classList.add("ending");
  }
  picture.replaceChildren();
  view.hidden = false;
  let current = 0;

  /** @param {TreeNode} node */
  function stateOf(node) {
    if (current < node.begins) return "waiting";
    if (current >= node.ends) return "finished";
    if (node.leaf) return "making";
    return node === nodes[story.scenes[current].active] ? "active" : "paused";
  }

  /** @type {(shape: Element, wanted: boolean) => void} */
  function keep(shape, wanted) {
    if (wanted && !shape.parentNode) picture.append(shape);
    if (!wanted && shape.parentNode) shape.remove();
  }

  /** @param {Box} seen */
  function draw(seen) {
    for (const part of parts) {
      const { node, shape, edge } = part;
      const inSight = overlaps(seen, node.box, nodes[node.parent]?.box);
      keep(shape, inSight && overlaps(seen, node.box));
      if (edge) keep(edge, inSight);
      if (!inSight) continue;
      const state = stateOf(node);
      const classes = current < node.answers ? `${state} unanswered` : state;
      if (classes === part.classes) continue;
      part.classes = classes;
      shape.setAttribute("class", classes);
      edge?.setAttribute("class", state === "making" ? "active" : state);
    }
  }

  /** A click goes to where the node begins, and a second click to where it ends. */
  function onClick(/** @type {Element} */ target) {
    const node = parts.find(({ shape }) => shape.contains(target))?.node;
    if (node) goTo(current === node.begins ? Math.max(node.begins, node.ends - 1) : node.begins);
  }

  const camera = new Camera(view, box, onClick, draw);

  /** @param {number} glideTime */
  function follow(glideTime) {
    const call = nodes[Math.max(story.scenes[current].active, 0)];
    const leaf = nodes.find((node) => stateOf(node) === "making");
    camera.reveal([call, leaf].flatMap((node) => (node ? [node.box] : [])), glideTime);
  }

  /** @param {number} factor */
  function zoom(factor) {
    camera.zoom(factor);
    follow(0);
  }

  camera.reset();
  new ResizeObserver(() => {
    camera.reset();
    follow(0);
  }).observe(view);
  element("zoom-in").onclick = () => zoom(1.5);
  element("zoom-out").onclick = () => zoom(1 / 1.5);
  element("fit").onclick = () => camera.fit();

  return (scene, glideTime) => {
    current = scene;
    follow(glideTime);
  };
}

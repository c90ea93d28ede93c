// The call tree, which is in the page as it looks when every call has finished.
/* exported treePanel */

/** @type {(one: Box, other: Box) => boolean} */
function overlaps(one, other) {
  return [0, 1].every(
    (axis) => one[axis] <= other[axis] + other[axis + 2] && other[axis] <= one[axis] + one[axis + 2],
  );
}

/**
 * The place of the node that each arrow key leads to from the node at `place`, or -1.
 * @param {TreeNode[]} nodes
 * @param {number} place
 * @returns {Record<string, number | undefined>}
 */
function neighbours(nodes, place) {
  const { parent } = nodes[place];
  const siblings = nodes.flatMap((node, other) => (node.parent === parent ? [other] : []));
  return {
    ArrowUp: parent,
    ArrowDown: nodes[place + 1]?.parent === place ? place + 1 : -1,
    ArrowLeft: siblings[siblings.indexOf(place) - 1] ?? -1,
    ArrowRight: siblings[siblings.indexOf(place) + 1] ?? -1,
  };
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
    reach: union(node.box, (nodes[node.parent] ?? node).box),
    classes: "",
  }));
  for (const { node, shape } of parts) {
    for (const line of node.ending) shape.querySelectorAll("text")[line].classList.add("ending");
    shape.style.setProperty("--endings", String(node.ending.length));
  }
  picture.replaceChildren();
  element("tree").hidden = view.hidden = false;
  let current = 0;
  /** The place of the node that the keys have chosen. */
  let chosen = 0;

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
      const inSight = overlaps(seen, part.reach);
      keep(shape, inSight && overlaps(seen, node.box));
      if (edge) keep(edge, inSight);
      if (!inSight) continue;
      const state = stateOf(node);
      let classes = current < node.answers ? `${state} unanswered` : state;
      if (node === nodes[chosen]) classes += " chosen";
      if (classes === part.classes) continue;
      part.classes = classes;
      shape.setAttribute("class", classes);
      edge?.setAttribute("class", state === "making" ? "active" : state);
    }
  }

  /** Goes to where the node begins, and from there to where it ends. */
  function visit(/** @type {TreeNode} */ node) {
    goTo(current === node.begins ? Math.max(node.begins, node.ends - 1) : node.begins);
  }

  function onClick(/** @type {Element} */ target) {
    const node = parts.find(({ shape }) => shape.contains(target))?.node;
    if (node) visit(node);
  }

  const camera = new Camera(view, box, onClick, draw);

  /** @param {number} glideTime */
  function follow(glideTime) {
    const call = nodes[Math.max(story.scenes[current].active, 0)];
    const leaf = nodes.find((node) => stateOf(node) === "making");
    camera.reveal(call.box, (leaf ?? call).box, glideTime);
  }

  /** @param {number} factor */
  function zoom(factor) {
    camera.zoom(factor);
    follow(0);
  }

  /** @param {number} place */
  function choose(place) {
    chosen = place;
    camera.reveal(nodes[place].box, nodes[place].box, 0);
    view.setAttribute("aria-activedescendant", nodes[place].id);
  }

  view.addEventListener("focus", () => choose(Math.max(story.scenes[current].active, 0)));
  view.addEventListener("keydown", (event) => {
    const next = neighbours(nodes, chosen)[event.key];
    if (event.key === "Escape") view.blur();
    if (event.key === "Enter") visit(nodes[chosen]);
    if (next === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    choose(next < 0 ? chosen : next);
  });
  element("zoom-in").onclick = () => zoom(1.5);
  element("zoom-out").onclick = () => zoom(1 / 1.5);
  element("fit").onclick = () => camera.fit();

  return (scene, glideTime) => {
    current = scene;
    if (camera.width !== view.clientWidth || camera.height !== view.clientHeight) camera.reset();
    follow(glideTime);
  };
}

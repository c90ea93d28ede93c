// The call tree, which is in the page as it looks when every call has finished.
/* exported treePanel */

/**
 * @param {{box: Box, nodes: TreeNode[]}} tree
 * @param {(scene: number) => void} goTo
 * @returns {Panel}
 */
function treePanel({ box, nodes }, goTo) {
  const drawn = nodes.map(({ id }) => ({
    shape: element(id),
    edge: document.getElementById(`to-${id}`),
    state: "",
  }));
  nodes.forEach(({ ending }, place) => {
    const lines = ending.length > 0 ? drawn[place].shape.querySelectorAll("text") : [];
    for (const line of ending) lines[line].classList.add("ending");
  });
  let current = 0;

  /** A click goes to where the node begins, and a second click to where it ends. */
  const onClick = (/** @type {Element} */ target) => {
    const node = nodes[drawn.findIndex(({ shape }) => shape.contains(target))];
    if (node) goTo(current === node.begins ? Math.max(node.begins, node.ends - 1) : node.begins);
  };
  const camera = new Camera(element("view"), box, onClick, () => {});

  /** @param {number} place */
  function stateOf(place) {
    const { leaf, begins, ends } = nodes[place];
    if (current < begins) return "waiting";
    if (current >= ends) return "finished";
    if (leaf) return "making";
    return place === story.scenes[current].active ? "active" : "paused";
  }

  /** @param {number} glideTime */
  function follow(glideTime) {
    const making = drawn.findIndex(({ state }) => state.startsWith("making"));
    const node = nodes[making >= 0 ? making : Math.max(story.scenes[current].active, 0)];
    if (node) camera.reveal(node.box, glideTime);
  }

  camera.reset();
  new ResizeObserver(() => {
    camera.reset();
    follow(0);
  }).observe(element("view"));
  element("fit").onclick = () => camera.moveTo(camera.overview);
  element("zoom-in").onclick = () => {
    camera.zoom(1.5);
    follow(0);
  };
  element("zoom-out").onclick = () => camera.zoom(1 / 1.5);

  return (scene, glideTime) => {
    current = scene;
    drawn.forEach((part, place) => {
      const state = stateOf(place);
      const unanswered = scene < nodes[place].answers;
      const classes = unanswered ? `${state} unanswered` : state;
      if (classes === part.state) return;
      part.state = classes;
      part.shape.setAttribute("class", classes);
      part.edge?.setAttribute("class", state === "making" ? "active" : state);
    });
    follow(glideTime);
  };
}

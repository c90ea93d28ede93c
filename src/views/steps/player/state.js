// The pegs, or a program's data. Each scene has a picture, in which a named shape that has changed
// its place glides there.
/* exported statePanel */

/**
 * @param {State} state
 * @returns {Panel}
 */
function statePanel({ picture, width, descriptions }) {
  const section = addSection("state", "");
  section.setAttribute("role", "img");
  section.style.setProperty("--width", String(width));

  function places() {
    const shapes = [...section.querySelectorAll("rect")].filter((box) => box.parentElement?.id);
    return new Map(
      shapes.map((box) => {
        const [x, y] = [box.x, box.y].map(({ baseVal }) => baseVal.value);
        return [/** @type {Element} */ (box.parentElement).id, { x, y }];
      }),
    );
  }

  return (scene, glideTime) => {
    const before = places();
    const lines = rowsOf(picture, scene).map(([text]) => picture.texts[text]);
    section.innerHTML = lines.reverse().join("\n");
    section.setAttribute("aria-label", descriptions[scene]);
    if (glideTime === 0) return;
    const moves = [...places()].flatMap(([id, to]) => {
      const { x, y } = before.get(id) ?? to;
      return x === to.x && y === to.y ? [] : [{ id, x: x - to.x, y: y - to.y, lift: -to.y }];
    });
    for (const { id, x, y, lift } of moves) {
      // One disk goes over the pegs. A tower that moves in one step slides.
      const hops = moves.length === 1 && element(id).matches("[class^=peg-]");
      const way = [[x, y], ...(hops ? [[x, lift], [0, lift]] : []), [0, 0]];
      const frames = way.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
      element(id).animate(frames, { duration: glideTime, easing: "ease-in-out" });
    }
  };
}

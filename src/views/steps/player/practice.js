// Practice mode: the next step is shown once the student has chosen it.
/* exported isPractising, setPractising, pickChoice, practicePanel */

/** Whether the first choice was right, for each scene whose question has been tried. */
const firstTries = new Map();

function isPractising() {
  return !element("question").hidden;
}

/** @param {boolean} wanted */
function setPractising(wanted) {
  element("practice").hidden = story.practice.texts.length === 0;
  element("question").hidden = !wanted || story.practice.texts.length === 0;
  element("practice").setAttribute("aria-pressed", String(isPractising()));
  document.body.classList.toggle("practising", isPractising());
  firstTries.clear();
  element("verdict").textContent = "";
}

/** @param {number} place among the choices */
function pickChoice(place) {
  if (isPractising()) element("choices").querySelectorAll("button")[place]?.click();
}

/**
 * @param {() => void} goOn
 * @returns {Panel}
 */
function practicePanel(goOn) {
  const { texts, questions } = story.practice;
  let asked = -1;

  /** @type {(button: HTMLElement, isRight: boolean) => void} */
  function judge(button, isRight) {
    if (!firstTries.has(asked)) firstTries.set(asked, isRight);
    const score = `${[...firstTries.values()].filter(Boolean).length} of ${firstTries.size}`;
    if (isRight) goOn();
    else button.setAttribute("aria-disabled", "true");
    element("verdict").textContent = isRight
      ? `That was right. First tries: ${score}.`
      : `Not “${button.textContent}”. Look at the call stack and the code.`;
  }

  return (scene) => {
    if (scene === asked) return;
    asked = scene;
    const [prompt, answer, ...choices] = questions[scene] ?? [];
    const buttons = choices.map((choice, place) => {
      const button = textElement("button", texts[choice]);
      button.title = `Key ${place + 1}`;
      button.onclick = () => judge(button, choice === answer);
      return button;
    });
    if (buttons.length === 0 && scene < questions.length) {
      buttons.push(Object.assign(textElement("button", "Go on"), { onclick: goOn }));
    }
    const hadFocus = element("choices").contains(document.activeElement);
    const otherwise = scene < questions.length ? "No question here." : "That is the end.";
    element("prompt").textContent = texts[prompt] ?? otherwise;
    element("verdict").textContent = "";
    element("choices").replaceChildren(...buttons);
    if (hadFocus) (buttons[0] ?? element("practice")).focus();
  };
}

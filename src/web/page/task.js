// Turns what the user has chosen into a question for the engine.
import { fieldsOf } from "./catalogue.js";
import { runnerWith } from "./python.js";
import * as state from "./state.js";

/** @import { Task } from "./engine.js" */

const programFile = "program.py";
const listingFile = "moves.txt";

/**
 * The program as it was when Run was last pressed. Nothing else is ever run.
 * @type {{code: string, call: string, python: Task["python"]} | undefined}
 */
let approved;

/** @param {(task: string) => void} say */
export function approveProgram(say) {
  const python = runnerWith(state.get("input"), say);
  approved = { code: state.get("code"), call: state.get("call").trim(), python };
}

export function forgetProgram() {
  approved = undefined;
}

/** What the user must do before there is anything to show; or nothing. */
export function invitation() {
  const subject = state.subjectName();
  if (subject === "python" && !approved) return "Read the program, and then press Run.";
  if (subject === "recurrence" && !/[([_（].*[=＝]/s.test(state.get("recurrence"))) {
    return "Write both sides of a recurrence, as in T(n) = 2T(n/2) + n.";
  }
  return subject === "trace" && state.get("trace") === "" ? "Open a saved trace, or drop it here." : "";
}

/**
 * The form's options go as a course's defaults do, since each view takes only some of them.
 * @type {(settings: Record<string, string>, view?: import("./catalogue.js").View) => Task}
 */
export function taskWith(settings, view = state.view()) {
  /** @type {Record<string, string>} */
  const defaults = { theme: state.theme() };
  for (const { name } of fieldsOf(state.subject(), view)) {
    if (state.get(name).trim() !== "") defaults[name] = state.get(name).trim();
  }
  /** @type {(operand: string, files?: Task["files"], more?: Record<string, string>) => Task} */
  const about = (operand, files = {}, more = {}) => ({
    question: { command: view.command, operands: [operand], settings: { ...settings, ...more }, defaults },
    files,
  });
  const disks = state.get("disks").trim();
  switch (state.subjectName()) {
    case "recurrence": {
      const text = state.get("recurrence").replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
      return about(text.trim().replace(/[,;]?\s*\n\s*/g, ", "));
    }
    case "python":
      delete defaults.call;
      if (approved?.call) defaults.call = approved.call;
      return { ...about(programFile, { [programFile]: approved?.code ?? "" }), python: approved?.python };
    case "listing": {
      const files = { [listingFile]: state.get("listing") };
      if (view.command === "check") return about(listingFile, files, { disks });
      return about(disks, files, { with: listingFile });
    }
    case "trace": {
      const name = state.get("file").replace(/(\.jsonl)?$/, ".jsonl");
      return about(name, { [name]: state.get("trace") });
    }
    default:
      return about(disks);
  }
}

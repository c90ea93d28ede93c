#include "unfold/views/steps/narrator.hpp"

#include <utility>

#include "unfold/core/words.hpp"
#include "unfold/views/steps/source_code.hpp"

namespace unfold {
namespace {

const Call& running(const Step& step) { return *step.stack.back().call; }

std::string_view caller(const Step& step) {
  return step.stack.size() < 2 ? "The program" : step.stack[step.stack.size() - 2].call->text;
}

std::string at_line(int line) { return line > 0 ? fmt::format(" at line {}", line) : ""; }

/// "n = 3, k = 2", of the parameters that have names.
std::string bindings(const Call& call) {
  std::string text;
  for (std::size_t index = 0; index < call.function->parameters.size(); ++index) {
    const std::string& name = call.function->parameters[index];
    if (name.empty() || index >= call.arguments.size()) continue;
    text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", name, call.arguments[index]);
  }
  return text;
}

/// Whether each step makes one move, and so goes by that move's number.
bool steps_are_moves(const Run& run, const StepPlan& plan) {
  const bool folds = plan.window.focus || plan.window.depth.value_or(INT_MAX) < INT_MAX;
  return run.hanoi && plan.by == Pace::move && !folds;
}

}  // namespace

Narrator::Narrator(const Run& run, const StepPlan& plan) : run_(run), plan_(plan) {
  if (run.hanoi) {
    code_ = code_of(run.hanoi->puzzle().conventions);
  } else {
    code_.lines = source_lines(run.code);
  }
  const bool by_move = steps_are_moves(run, plan);
  of_all_ = " of " + rounded(by_move ? run.source->size().moves : count_steps(run, plan));
}

Narration Narrator::tell(const Step& step) const {
  Narration told;
  switch (step.kind) {
    case Step::Kind::start: told = start(); break;
    case Step::Kind::call: told = call(step); break;
    case Step::Kind::fold: told = fold(step); break;
    case Step::Kind::leaf: told = run_.hanoi ? move(step) : print(step); break;
    case Step::Kind::leave: told = leave(step); break;
    case Step::Kind::end: told = failure(step); break;
  }
  told.counter = counter(step);
  for (int* line : {&told.line, &told.paused_line}) {
    if (*line < 0 || *line > std::ssize(code_.lines)) *line = 0;
  }
  return told;
}

std::string Narrator::top_of(const Step& step) {
  const std::string result = step.ends_call() ? ending(running(step)) : "";
  return std::string(running(step).text).append(result.empty() ? "" : " ").append(result);
}

Narration Narrator::start() const {
  Narration told{.headline = run_.title(), .sentence = "The program is about to run."};
  if (run_.hanoi && run_.hanoi->puzzle().disks == 0) {
    told.sentence = "There is nothing to move.";
  } else if (run_.hanoi) {
    const Call& whole = run_.hanoi->call(run_.hanoi->puzzle().disks, 0, 2);
    told.sentence = fmt::format("The task is to {}.", run_.hanoi->task_in_words(whole));
  }
  return told;
}

Narration Narrator::call(const Step& step) const {
  const Call& call = running(step);
  Narration told{.headline = fmt::format("Call {}", call.text), .paused_line = call_site(step)};
  if (!run_.hanoi) {
    const std::string values = bindings(call);
    told.line = call.function->line;
    told.sentence = fmt::format("{} pauses{}, and {} begins{}{}.", caller(step), at_line(call.line),
                                call.function->name, values.empty() ? "" : " with ", values);
    return told;
  }
  told.line = code_.test + 1;
  if (run_.hanoi->task(call).disk == 0) {
    told.sentence = "This is a base case: there is nothing to move.";
  } else if (step.stack.size() == 1) {
    told.sentence = fmt::format("The first call is to {}.", run_.hanoi->task_in_words(call));
  } else {
    told.sentence = fmt::format("{} pauses, and this call is to {}.", caller(step),
                                run_.hanoi->task_in_words(call));
  }
  return told;
}

Narration Narrator::fold(const Step& step) const {
  const auto& [call, at] = step.stack.back();
  const std::string task = run_.hanoi ? " to " + run_.hanoi->task_in_words(*call) : "";
  return {.headline = top_of(step),
          .sentence = fmt::format("One step stands for the whole call{} ({}).", task,
                                  contents(run_, *call, at.moves)),
          .line = call_site(step)};
}

Narration Narrator::move(const Step& step) const {
  const Puzzle& puzzle = run_.hanoi->puzzle();
  const auto [disk, from, to] = step.leaf->move;
  Narration told{.headline = step.leaf->text(step.moves),
                 .line = (disk == 1 ? code_.base_move : code_.move) + 1};
  const std::string_view maker = run_.hanoi->call(disk, from, to).text;
  if (step.moves == run_.source->size().moves) {
    told.sentence = fmt::format("{} makes the last move, and the tower stands on {}.", maker,
                                puzzle.peg_name(to));
  } else if (disk == 1) {
    told.sentence = fmt::format("{} has only the smallest disk to move.", maker);
  } else {
    told.sentence = fmt::format("{} has put {} aside on {}, so disk {} is free to move.", maker,
                                counted(disk - 1, "smaller disk"), puzzle.peg_name(3 - from - to),
                                puzzle.disk_label(disk));
  }
  return told;
}

Narration Narrator::print(const Step& step) const {
  Narration told{.headline = step.leaf->text(step.moves), .sentence = "The program prints this."};
  if (step.stack.empty()) return told;
  told.sentence = fmt::format("{} prints this.", running(step).text);
  const int opening = running(step).function->line;
  const int line = printing_line(code_.lines, opening, told.headline);
  told.line = line > 0 ? line : opening;
  told.paused_line = call_site(step);
  return told;
}

Narration Narrator::leave(const Step& step) const {
  const Call& call = running(step);
  Narration told{.headline = fmt::format("{} returns", call.text), .line = call_site(step)};
  if (run_.hanoi) {
    told.paused_line = std::exchange(told.line, code_.end + 1);
    told.sentence = fmt::format(
        "It made {}, and {}.", call.size.moves == 0 ? "no move" : counted(call.size.moves, "move"),
        step.stack.size() == 1 ? "the puzzle is solved" : std::string(caller(step)) + " goes on");
  } else if (call.outcome == Outcome::threw) {
    told.headline = fmt::format("{} throws", call.text);
    told.sentence = fmt::format("{} gets the exception{}.", caller(step), at_line(call.line));
  } else {
    told.sentence = fmt::format("{} goes on{}{}.", caller(step), at_line(call.line),
                                call.repeat ? "; an earlier call had found the same result" : "");
  }
  if (!call.result.empty()) told.headline.append(" ").append(call.result);
  return told;
}

Narration Narrator::failure(const Step& step) const {
  Narration told{
      .headline = plan_.abridged ? "Many steps later, the program fails" : "The program fails",
      .sentence = joined(split(run_.failure, '\n'), " ")};
  if (step.stack.empty()) return told;
  told.line = running(step).function->line;
  told.paused_line = call_site(step);
  return told;
}

std::string Narrator::counter(const Step& step) const {
  if (step.kind == Step::Kind::start) return "Start";
  return steps_are_moves(run_, plan_) ? "Move " + grouped(step.moves) + of_all_
                                      : "Step " + grouped(step.number) + of_all_;
}

int Narrator::call_site(const Step& step) const {
  if (!run_.hanoi) return running(step).line;
  if (step.stack.size() < 2) return 0;
  const bool first = step.stack.back().at.moves == step.stack[step.stack.size() - 2].at.moves;
  return (first ? code_.first_call : code_.second_call) + 1;
}

}  // namespace unfold

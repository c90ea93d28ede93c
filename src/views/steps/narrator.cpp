#include "unfold/views/steps/narrator.hpp"

#include <fmt/format.h>

#include "unfold/core/words.hpp"

namespace unfold {

Narrator::Narrator(const Run& run, const StepPlan& plan)
    : run_(run),
      plan_(plan),
      code_(run.domain->code()),
      steps_are_moves_(run.domain->wording().are_the_work && plan.by == Pace::move &&
                       !plan.window.focus && plan.window.depth.value_or(INT_MAX) == INT_MAX),
      of_all_(" of " +
              rounded(steps_are_moves_ ? run.source->size().moves : count_steps(run, plan))) {}

Narration Narrator::tell(const Step& step) const {
  Narration told = step.kind == Step::Kind::end ? failure(step) : run_.domain->narrate(step);
  if (step.kind == Step::Kind::start) told.headline = run_.title();
  if (step.kind == Step::Kind::fold) {
    const auto& [call, at] = step.stack.back();
    const std::string task = run_.domain->task(*call);
    told.headline = top_of(step);
    told.sentence = fmt::format("One step stands for the whole call{}{} ({}).",
                                task.empty() ? "" : " to ", task, contents(run_, *call, at.moves));
  }
  told.counter = counter(step);
  for (int* line : {&told.line, &told.paused_line}) {
    if (*line < 0 || *line > std::ssize(code_)) *line = 0;
  }
  return told;
}

std::string Narrator::top_of(const Step& step) {
  return step.ends_call() ? with_ending(step.running()) : std::string(step.running().text);
}

Narration Narrator::failure(const Step& step) const {
  Narration told{
      .headline = plan_.abridged ? "Many steps later, the program fails" : "The program fails",
      .sentence = joined(split(run_.failure, '\n'), " ")};
  if (step.stack.empty()) return told;
  told.line = step.running().function->line;
  told.paused_line = step.running().line;
  return told;
}

std::string Narrator::counter(const Step& step) const {
  if (step.kind == Step::Kind::start) return "Start";
  if (!steps_are_moves_) return "Step " + grouped(step.number) + of_all_;
  return fmt::format("{} {}{}", run_.domain->wording().capital_leaf, grouped(step.moves), of_all_);
}

}  // namespace unfold

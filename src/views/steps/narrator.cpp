#include "unfold/views/steps/narrator.hpp"

#include <fmt/format.h>

#include "unfold/core/words.hpp"

namespace unfold {
namespace {

/// A diagnosis has no full stop before its advice.
std::string in_one_line(std::string_view failure) {
  std::string text;
  for (const std::string_view line : split(failure, '\n')) {
    if (!text.empty()) text += text.ends_with('.') || text.ends_with('?') ? " " : ". ";
    text += line;
  }
  return text;
}

}  // namespace

Call in_brief(Call call) {
  constexpr std::size_t longest_effect = 32;
  if (!call.result.empty() || call.effect.size() > longest_effect) call.effect = {};
  return call;
}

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
  if (step.kind == Step::Kind::start) open(told);
  if (step.kind == Step::Kind::fold) {
    const auto& [call, at] = step.stack.back();
    const std::string task = run_.domain->task(*call);
    told.headline = with_ending(*call);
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
  return step.ends_call() ? with_ending(in_brief(step.running()))
                          : std::string(step.running().text);
}

std::string Narrator::detail_of(const Step& step, std::size_t level) const {
  const bool is_paused = level + 1 < step.stack.size();
  const FrameNote note = run_.domain->note(
      step.stack[level],
      is_paused ? Instant{step.stack[level + 1].at, Instant::last} : step.instant());
  const std::string_view waiting = is_paused ? std::string_view(note.waiting) : "";
  return fmt::format("{}{}{}", note.locals, note.locals.empty() || waiting.empty() ? "" : "; ",
                     waiting);
}

Narration Narrator::closing() const {
  const Size& size = run_.source->size();
  return {"End", "Every call has returned",
          fmt::format("The whole run has {} call{}, with at most {} on the stack at once.",
                      rounded(size.calls), size.calls == 1 ? "" : "s", grouped(size.depth + 1))};
}

void Narrator::open(Narration& told) const {
  told.headline = run_.title();
  if (run_.failure.empty()) return;
  told.headline += " fails";
  told.sentence = in_one_line(run_.failure);
}

Narration Narrator::failure(const Step& step) const {
  Narration told{
      .headline = plan_.abridged ? "Many steps later, the program fails" : "The program fails",
      .sentence = in_one_line(run_.failure)};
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

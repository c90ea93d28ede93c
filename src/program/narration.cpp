#include "unfold/program/narration.hpp"

#include <fmt/format.h>

#include "unfold/core/run.hpp"
#include "unfold/core/unicode.hpp"

namespace unfold {
namespace {

std::string at_line(int line, const ProgramText& text) {
  return line > 0 ? " at " + text.place_of(line) : "";
}

/// " with n = 3, k = 2", of the parameters that have names and short values.
std::string bindings(const Call& call, Dialect dialect) {
  std::string text;
  for (const Value& argument : arguments_of(call)) {
    constexpr int widest = 16;
    const std::string value = spelled(argument, dialect);
    if (argument.name.empty() || display_width(value) > widest) continue;
    text += fmt::format("{}{} = {}", text.empty() ? " with " : ", ", argument.name, value);
  }
  return text;
}

Narration tell_call(const Step& step, const ProgramText& text) {
  const Call& call = step.running();
  return {.headline = fmt::format("Call {}", call.text),
          .sentence = fmt::format("{} pauses{}, and {} begins{}.", caller_of(step),
                                  at_line(call.line, text), call.function->name,
                                  bindings(call, text.dialect)),
          .line = call.function->line,
          .paused_line = call.line};
}

Narration tell_printing(const Step& step) {
  Narration told{.headline = step.leaf->text(step.moves),
                 .sentence = "The program prints this.",
                 .line = step.leaf->line};
  if (step.stack.empty()) return told;
  told.sentence = fmt::format("{} prints this.", step.running().text);
  told.paused_line = step.running().line;
  return told;
}

Narration tell_return(const Step& step, const ProgramText& text) {
  const Call& call = step.running();
  const bool threw = call.outcome == Outcome::threw;
  Narration told{
      .headline = fmt::format("{} {}", call.text, threw ? "throws" : "returns"),
      .sentence = fmt::format("{} {}{}{}.", caller_of(step),
                              threw ? "gets the exception" : "goes on", at_line(call.line, text),
                              call.repeat ? "; an earlier call had found the same result" : ""),
      .line = call.line};
  if (call.exit->line > 0) told.paused_line = std::exchange(told.line, call.exit->line);
  if (!call.result.empty()) told.headline.append(" ").append(call.result);
  if (!call.effect.empty()) told.sentence.insert(0, fmt::format("It {}. ", call.effect));
  return told;
}

Narration tell_line(const Step& step, const ProgramRecord& record) {
  const int line = record.history[record.history.until(step.instant()) - 1].line;
  return {.headline = fmt::format("In {}", step.running().text),
          .sentence = fmt::format("It is about to run {}.", record.text.place_of(line)),
          .line = line,
          .paused_line = step.running().line};
}

}  // namespace

Narration narrate_program(const ProgramRecord& record, const Step& step) {
  switch (step.kind) {
    case Step::Kind::call: return tell_call(step, record.text);
    case Step::Kind::leaf: return tell_printing(step);
    case Step::Kind::leave: return tell_return(step, record.text);
    case Step::Kind::line: return tell_line(step, record);
    case Step::Kind::fold: return {.line = step.running().line};
    default: return {.sentence = "The program is about to run."};
  }
}

}  // namespace unfold

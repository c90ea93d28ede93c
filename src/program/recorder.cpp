#include "unfold/program/recorder.hpp"

#include "unfold/program/labels.hpp"
#include "unfold/program/program_domain.hpp"

namespace unfold {

void ProgramRecorder::enter(const Function& function, std::string_view arguments, CallFacts facts) {
  TreeBuilder::enter(function, arguments, facts);
  exits_.emplace_back();
}

void ProgramRecorder::leave(Outcome outcome, std::string_view value, int line,
                            std::string_view expression) {
  Exit& exit = exits_.back();
  exit.value = value;
  exit.line = line;
  exit.expression = expression;
  TreeBuilder::leave(outcome, exit);
  exits_.pop_back();
}

void ProgramRecorder::see(When when, int line, std::string_view locals, std::string_view globals) {
  if (exits_.empty()) return;
  if (record_.text.splits_lines) end_line();
  locals = kept_once(locals);
  globals = kept_once(globals);
  record_.history.add(position(), when, line, locals, globals);
  if (when == When::entry) exits_.back().globals_before = globals;
  if (when != When::exit) return;
  exits_.back().locals = locals;
  exits_.back().globals = globals;
}

Run ProgramRecorder::finish(std::string failure) && {
  while (!exits_.empty()) leave(Outcome::unfinished);
  Labels labels;
  record_.tree = std::make_shared<Tree>(std::move(*this).TreeBuilder::finish(
      [&](const Tree& tree, Catalog& catalog) { labels = Labels(record_.text, tree, catalog); }));
  Run run{.source = record_.tree, .file = record_.text.file, .failure = std::move(failure)};
  run.domain = program_domain(std::move(record_), std::move(labels));
  return run;
}

std::string_view ProgramRecorder::kept_once(std::string_view text) {
  std::string_view& known = recent_[std::hash<std::string_view>()(text) % recent_.size()];
  if (known != text) known = keep(text);
  return known;
}

}  // namespace unfold

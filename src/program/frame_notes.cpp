#include "unfold/program/frame_notes.hpp"

#include <algorithm>

#include "unfold/core/packing.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/program/formula.hpp"
#include "unfold/program/replay.hpp"
#include "unfold/program/variables.hpp"

namespace unfold {
namespace {

constexpr int widest_local = 28;

/// Only a sighting at the instant itself is sure to be true of it, or the one before the printing
/// that led to it.
Variables variables_at(const ProgramRecord& record, const Frame& frame, const Instant& now) {
  const History& history = record.history;
  const std::size_t seen = history.until(now);
  const std::size_t first = history.at({frame.at.calls + 1, frame.at.moves, now.at.depth}).first;
  const bool is_own = seen > first && history[seen - 1].depth == frame.at.depth + 1 &&
                      !history[seen - 1].locals.empty();
  return is_own ? unpacked_variables(history[seen - 1].locals) : arguments_of(*frame.call);
}

Value in_words(const Value& variable, Dialect dialect) {
  const auto word = [&](const Value& value, int width) {
    return Value::word(is_node(value) ? "node " + key_of(value, dialect)
                                      : spelled(value, dialect, width));
  };
  Value words = word(variable, widest_local);
  if (variable.kind == Value::Kind::list) {
    words = {Value::Kind::list, printable(variable.text)};
    for (const Value& item : variable.parts) words.add(word(item, 2 * widest_local));
  }
  words.name = printable(variable.name);
  return words;
}

bool is_paused(const Frame& frame, const Instant& now) {
  return now.line_stop == Instant::last && now.at.calls < frame.at.calls + frame.call->size.calls;
}

/// What a paused call has passed on may have changed since it was last seen here.
Variables lent_by(const ProgramRecord& record, const Frame& frame, const Instant& now) {
  if (!is_paused(frame, now)) return {};
  return found_by(record.tree->call(node_of_call(*record.tree, now.at.calls)));
}

std::string work_left(const ProgramRecord& record, const Frame& frame, const Instant& now) {
  const Tree& tree = *record.tree;
  if (!is_paused(frame, now)) return "";
  const Tree::Index callee = node_of_call(tree, now.at.calls);
  const auto formula = formula_of(record, node_of_call(tree, frame.at.calls));
  if (!formula || !formula->holds(callee)) return "";
  if (formula->is_tail_call()) return "nothing left to do: a tail call";
  return "will return " + formula->text([&](Tree::Index node) {
    if (node == callee) return std::string("?");
    return std::string(node < callee ? tree.call(node).result : tree.call(node).text);
  });
}

}  // namespace

FrameNote note_on(const ProgramRecord& record, const Frame& frame, const Instant& now) {
  FrameNote note{.waiting = work_left(record, frame, now)};
  const Dialect dialect = record.text.dialect;
  const Variables arguments = arguments_of(*frame.call);
  for (const Value& variable : variables_at(record, frame, now)) {
    note.variables.push_back(in_words(variable, dialect));
    // The call's text has its arguments, but not what has become of them.
    const Value* given = variable_named(arguments, variable.name);
    const bool is_told =
        given != nullptr && (given->id != 0 ? given->id == variable.id : *given == variable);
    if (is_told || is_grid(variable)) continue;
    if (variable.id != 0 && !is_node(variable) &&
        std::ranges::contains(lent_by(record, frame, now), variable.id, &Value::id)) {
      continue;
    }
    const Value& words = note.variables.back();
    note.locals.append(note.locals.empty() ? "" : ", ").append(words.name).append(" = ") +=
        words.kind == Value::Kind::word ? words.text : spelled(variable, dialect, widest_local);
  }
  return note;
}

}  // namespace unfold

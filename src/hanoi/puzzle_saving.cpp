#include "unfold/core/json.hpp"
#include "unfold/hanoi/saved_puzzle.hpp"
#include "unfold/views/text/events.hpp"
#include "unfold/views/text/moves.hpp"
#include "unfold/views/text/text_view.hpp"

namespace unfold {
namespace {

Value puzzle_header(const Puzzle& puzzle, const Window& window, const SolverKind& solver) {
  Value task = Value::record({{"disks", puzzle.disks}});
  const auto add = [&](std::string_view option, const std::string& value) {
    if (!value.empty()) task.add(option, value);
  };
  for (const std::string_view option : Conventions::options) {
    add(option, puzzle.conventions.get(option));
  }
  for (const std::string_view option : Variant::options) {
    add(option, puzzle.variant.get(option, puzzle.conventions));
  }
  Value header = trace_header(1);
  header.add("puzzle", task).add("solver", solver.name);
  return add_window(header, window);
}

Value puzzle_call_event(const Call& call) {
  Value words = Value::list();
  for (const Value& argument : arguments_of(call)) words.add(argument.text);
  return event_record("call", {{"name", call.function->name}, {"args", words}});
}

class PuzzleEvents : public TextView {
 public:
  PuzzleEvents(const Run& run, const Window& window, Writer& out)
      : TextView(out, window),
        domain_(*run.domain),
        move_lines_(run.source->catalog()->leaf_count()),
        call_lines_(run.source->catalog()->call_count()) {}

  void fold(const Call& call, const Position& at) override {
    write_event(puzzle_call_event(call).add("folded", size_record(call.size)), out());
    close(call, at);
  }

  void leaf(const Leaf& leaf, const Position& at) override {
    std::string& line = move_lines_[leaf.id];
    if (line.empty()) {
      Value event = event_record("move");
      for (const Value& field : leaf_record(domain_, leaf, {&Leaf::number_mark, 1}).parts) {
        event.add(field);
      }
      line = json_pattern(event) + '\n';
    }
    write_pattern(line, at);
  }

 private:
  void open(const Call& call, const Position& /*at*/) override {
    std::string& line = call_lines_[call.id];
    if (line.empty()) line = json(puzzle_call_event(call)) + '\n';
    out() << line;
  }
  void close(const Call& /*call*/, const Position& /*at*/) override { out() << return_line_; }

  const Domain& domain_;
  std::vector<std::string> move_lines_;
  std::vector<std::string> call_lines_;
  std::string return_line_ = json(event_record("return")) + '\n';
};

}  // namespace

void save_puzzle(const Run& run, const PuzzleSource& source, const Window& window,
                 const SolverKind& solver, Writer& out) {
  write_event(puzzle_header(source.puzzle(), window, solver), out);
  PuzzleEvents events(run, window, out);
  if (solver.is_recursive()) return play(source, window, events);
  Value note = event_record("note", {{"text", ""}});
  const Solver::Lines write_note = [&](std::string_view line) {
    note.parts.back().text = line;
    write_event(note, out);
  };
  play_moves(source, solver, window.moves_of(source), events,
             [&](const Solver& now) { now.workings(write_note); });
}

}  // namespace unfold

// A saved run of the puzzle is checked, event by event, against the run that its header describes.
// That run then stands for it: so it is read in constant memory, and other conventions apply to it.
#include "unfold/hanoi/saved_puzzle.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

class Verifier : public Sink {
 public:
  Verifier(const PuzzleSource& source, EventReader& events)
      : puzzle_(source.puzzle()), events_(events), call_lines_(source.catalog()->call_count()) {}

  Answer enter(const Call& call, const Position& /*at*/) override {
    std::string& known = call_lines_[call.id];
    if (!events_.pass_over(known)) {
      expect_call(call, false);
      known = events_.line();
    }
    return Answer::open;
  }

  void leave(const Call& call, const Position& /*at*/) override {
    if (events_.pass_over(return_line_)) return;
    if (!next_is("return")) refuse(fmt::format("the return from {}", call.text));
    return_line_ = events_.line();
  }

  void fold(const Call& call, const Position& at) override {
    expect_call(call, true);
    leave(call, at);
  }

  void leaf(const Leaf& leaf, const Position& at) override {
    const auto [disk, from, to] = leaf.move;
    if (!next_is("move") || event_->count("move") != at.moves + 1 ||
        event_->count("disk") != puzzle_.disk_label(disk) ||
        event_->text("from") != puzzle_.peg_name(from) ||
        event_->text("to") != puzzle_.peg_name(to)) {
      refuse(in_quotes(leaf.caption(at.moves + 1)));
    }
  }

  void expect_end() {
    if (next_is("") || event_ != nullptr) refuse("nothing more");
  }

 private:
  bool next_is(std::string_view kind) {
    while ((event_ = events_.next())) {
      if (const std::string_view found = event_->text("event"); found != "note")
        return found == kind;
    }
    return false;
  }

  void expect_call(const Call& call, bool folded) {
    if (!next_is("call") || !describes(call) || event_->has("folded") != folded) {
      refuse(fmt::format("the call {}{}", call.text, folded ? ", folded," : ""));
    }
    if (!folded) return;
    if (event_->size("folded") != call.size) {
      refuse(fmt::format("{} with {}", counted(call.size.calls, "call"),
                         counted(call.size.moves, "move")));
    }
  }

  bool describes(const Call& call) const {
    return event_->text("name") == call.function->name &&
           std::ranges::equal(event_->list("args"), arguments_of(call), {}, &Value::text,
                              &Value::text);
  }

  [[noreturn]] void refuse(std::string_view expected) const {
    if (event_ == nullptr) fail("the trace is cut short: {} should come next", expected);
    fail("the trace is damaged: by its header, {} belongs here", expected);
  }

  const Puzzle& puzzle_;
  EventReader& events_;
  const Fields* event_ = nullptr;
  /// Lines already found right, which most lines repeat.
  std::vector<std::string> call_lines_;
  std::string return_line_;
};

Puzzle read_puzzle(const Fields& fields) {
  Puzzle puzzle{parse_disks(fields.shown("disks"))};
  puzzle.configure([&](std::string_view option) -> std::optional<std::string> {
    if (!fields.has(option)) return std::nullopt;
    return std::string(fields.shown(option));
  });
  return puzzle;
}

}  // namespace

SavedPuzzle read_saved_puzzle(const Fields& header, EventReader& events) {
  const PuzzleSource source(read_puzzle(header.object("puzzle")));
  const Window window = read_saved_window(header, source.size().moves);
  const SolverKind& solver =
      header.has("solver") ? solver_named(header.text("solver")) : solver_kinds().front();
  Verifier verifier(source, events);
  if (solver.is_recursive()) {
    play(source, window, verifier);
  } else {
    play_moves(source, solver, window.moves_of(source), verifier);
  }
  verifier.expect_end();
  return {source.puzzle(), window, &solver};
}

}  // namespace unfold

#include "unfold/program/root.hpp"

#include <algorithm>
#include <ranges>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/program/recorder.hpp"
#include "unfold/program/replay.hpp"
#include "unfold/program/variables.hpp"

namespace unfold {
namespace {

std::string without_spaces(std::string_view text) {
  std::string letters(text);
  std::erase(letters, ' ');
  std::ranges::replace(letters, '\'', '"');
  return letters;
}

/// A call reads as it is shown, as it would with all its arguments, and as its function's name.
bool reads_as(const Call& call, const std::string& wanted, Dialect dialect) {
  const std::string name = without_spaces(call.function->name);
  if (!wanted.starts_with(name)) return false;
  return wanted == name || without_spaces(call.text) == wanted ||
         without_spaces(spelled_call(name, arguments_of(call), dialect)) == wanted;
}

struct RootFinder : Sink {
  Answer enter(const Call& call, const Position& at) override {
    if (found) return Answer::skip;
    if (seen.size() < 3 && !std::ranges::contains(seen, call.text)) seen.push_back(call.text);
    if (reads_as(call, wanted, dialect)) found = at;
    return Answer::open;
  }

  std::string wanted;
  Dialect dialect = Dialect::c;
  std::optional<Position> found;
  std::vector<std::string_view> seen;
};

void record_leaf(const Leaf& leaf, ProgramRecorder& recorder) {
  if (leaf.printed.empty()) return recorder.move(leaf.pattern);
  for (const auto& [bytes, line] : pieces_of(leaf)) recorder.print(bytes, line);
}

ProgramRecorder recorded_again(const ProgramRecord& record, ProgramText text, Replay replay,
                               const Instant& end) {
  const Tree& tree = *record.tree;
  ProgramRecorder recorder(std::move(text));
  while (const auto event = replay.next(end)) {
    const auto node = static_cast<Tree::Index>(event->place);
    if (event->kind == Replay::Event::Kind::sighting) {
      const Sighting& seen = record.history[event->place];
      recorder.see(seen.when, seen.line, seen.locals, seen.globals);
    } else if (event->kind == Replay::Event::Kind::leaf) {
      record_leaf(tree.leaf(node), recorder);
    } else if (const Call& call = tree.call(node); event->kind == Replay::Event::Kind::leave) {
      recorder.leave(call.outcome, call.exit->value, call.exit->line, call.exit->expression);
    } else {
      recorder.enter(recorder.declare(*call.function), call.arguments, {call.line, call.sees_more});
      if (call.sees_more && call.repeat) recorder.mark_hit();
      if (tree.kind(node) == Tree::Kind::folded) recorder.fold(call.size);
    }
  }
  return recorder;
}

}  // namespace

Run rooted_at(const Run& run, const ProgramRecord& record, std::string_view wanted) {
  const Tree& tree = *record.tree;
  RootFinder finder;
  finder.wanted = without_spaces(wanted);
  finder.dialect = record.text.dialect;
  tree.play(finder);
  if (!finder.found) {
    fail("{} makes no call that reads {}{}{}", run.title(), in_quotes(wanted),
         finder.seen.empty() ? "" : "; its calls read like ", one_of(finder.seen));
  }

  const Tree::Index root = node_of_call(tree, finder.found->calls);
  const Size& size = tree.call(root).size;
  const Instant end{
      {finder.found->calls + size.calls, finder.found->moves + size.moves, finder.found->depth}};
  return recorded_again(record, record.text, Replay(record, root, finder.found->depth), end)
      .finish(tree.call(root).outcome == Outcome::returned ? "" : run.failure);
}

Run with_boards_by_name(const Run& run, const ProgramRecord& record) {
  const auto catalog = record.tree->catalog();
  const auto has_board = [&](std::uint32_t id) {
    return std::ranges::any_of(arguments_of(catalog->call(id)), is_grid);
  };
  const auto sample = static_cast<std::uint32_t>(std::min<std::size_t>(catalog->call_count(), 100));
  if (std::ranges::none_of(std::views::iota(0U, sample), has_board)) return run;
  ProgramText text = record.text;
  text.draws_boards = true;
  const Size& size = record.tree->size();
  Run named =
      recorded_again(record, std::move(text), Replay(record), {{size.calls + 1, size.moves}})
          .finish(run.failure);
  // What a saved trace left out cannot be told again.
  return named.source->size() == size ? named : run;
}

}  // namespace unfold

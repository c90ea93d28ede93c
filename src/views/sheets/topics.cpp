#include "unfold/views/sheets/topics.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <unordered_set>

#include "unfold/core/error.hpp"
#include "unfold/core/tree.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold::worksheet {
namespace {

void widen(int& room, std::string_view text) {
  constexpr int widest = 64;
  room = std::max(room, std::min(display_width(text), widest));
}

Topic puzzle_topic(const Puzzle& course, int disks, Peg from, Peg to) {
  Puzzle puzzle{disks, course.conventions};
  puzzle.conventions.pegs = {course.peg_name(from), course.peg_name(3 - from - to),
                             course.peg_name(to)};
  const Run run = Run::of(puzzle);
  return {run, &run.hanoi->call(disks, 0, 2), from, to};
}

Syllabus puzzle_syllabus(const PuzzleSource& source) {
  const Puzzle& puzzle = source.puzzle();
  if (puzzle.disks == 0) fail("0 disks make no moves to ask about; give 1 disk or more");
  Syllabus syllabus;
  for (Peg from = 0; from < 3; ++from) {
    for (Peg to = 2; to >= 0; --to) {
      if (to == from) continue;
      syllabus.topics.push_back(puzzle_topic(puzzle, puzzle.disks, from, to));
      widen(syllabus.room.call, syllabus.topics.back().call->text);
      widen(syllabus.room.leaf, puzzle.move_text({puzzle.disks, from, to}, source.size().moves));
    }
  }
  constexpr int sizes = 7;
  const int step = puzzle.disks + sizes <= most_disks ? 1 : -1;
  for (int size = 0; size < sizes; ++size) {
    syllabus.counted.push_back(puzzle_topic(puzzle, puzzle.disks + step * size, 0, 2));
  }
  return syllabus;
}

struct Occurrence {
  const Call* call;
  Position at;
};

/// One call of a run, as if it were the whole run.
class Excerpt : public Source {
 public:
  Excerpt(const Source& whole, Occurrence top) : whole_(whole), top_(std::move(top)) {}

  void play(Sink& sink) const override {
    Cutter cutter(top_.at, sink);
    whole_.play(cutter);
  }
  const Size& size() const override { return top_.call->size; }
  std::shared_ptr<const Catalog> catalog() const override { return whole_.catalog(); }

 private:
  struct Cutter : Sink {
    Cutter(const Position& start, Sink& sink) : top(start), next(sink) {}

    Answer enter(const Call& call, const Position& at) override {
      if (at.depth > top.depth || at.calls == top.calls) return next.enter(call, inside(at));
      const bool holds_top = at.calls < top.calls && top.calls < at.calls + call.size.calls;
      return holds_top ? Answer::open : Answer::skip;
    }
    void leave(const Call& call, const Position& at) override {
      if (at.depth >= top.depth) next.leave(call, inside(at));
    }
    void leaf(const Leaf& leaf, const Position& at) override {
      if (at.depth > top.depth) next.leaf(leaf, inside(at));
    }
    Position inside(const Position& at) const {
      return {at.calls - top.calls, at.moves - top.moves, at.depth - top.depth};
    }

    const Position& top;
    Sink& next;
  };

  const Source& whole_;
  Occurrence top_;
};

/// Finds a few calls of each size that can be followed by hand, and named without doubt.
struct Survey : Sink {
  static constexpr int most_of_a_size = 4;

  Answer enter(const Call& call, const Position& at) override {
    if (first_call == nullptr) first_call = &call;
    ++told.calls;
    // A question names a call by its text, and a later call with that text may do something else.
    if (!seen.insert(call.text).second || call.size.calls > most_by_hand ||
        call.size.moves > most_by_hand) {
      return Answer::open;
    }
    const std::uint64_t nodes = (call.size.calls + call.size.moves).word();
    int& of_this_size = sizes[std::bit_width(nodes)];
    if (nodes > 1 && of_this_size < most_of_a_size &&
        (at.calls == 0 || can_be_worked_out(call.text))) {
      ++of_this_size;
      found.push_back({&call, at});
    }
    return Answer::open;
  }
  void leaf(const Leaf& leaf, const Position& /*at*/) override {
    told.moves += leaf.numbered ? 1 : 0;
  }

  const Call* first_call = nullptr;
  Size told;
  std::map<std::uint64_t, int> sizes;
  std::unordered_set<std::string_view> seen;
  std::vector<Occurrence> found;
};

void widen(Room& room, const Tree& tree) {
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    if (tree.kind(node) == Tree::Kind::leaf) {
      widen(room.leaf, tree.leaf(node).pattern);
    } else {
      if (node > 0) widen(room.call, tree.call(node).text);
      widen(room.result, tree.call(node).result);
    }
  }
}

Syllabus program_syllabus(const Run& run) {
  if (!run.failure.empty()) {
    fail("a worksheet needs a run that ends well, but {}", split(run.failure, '\n').front());
  }
  if (trimmed(run.code).empty()) {
    fail("a worksheet shows the code, and this saved trace holds none; give the source file");
  }
  Survey survey;
  run.source->play(survey);
  const Size& size = run.source->size();
  if (survey.told.calls != size.calls || survey.told.moves != size.moves) {
    fail("only a part of the run was saved; save it without --depth, --focus, --range or {}",
         "--hide-base");
  }
  if (survey.found.empty()) {
    fail("{} has no call to follow by hand; one must call or print, at most {} times", run.title(),
         most_by_hand);
  }
  Syllabus syllabus{.room = {8, 8, 4}, .first_call = survey.first_call};
  for (const Occurrence& top : survey.found) {
    const auto tree = std::make_shared<const Tree>(record(Excerpt(*run.source, top)));
    widen(syllabus.room, *tree);
    syllabus.topics.push_back({{.source = tree}, top.call});
  }
  syllabus.counted = syllabus.topics;
  return syllabus;
}

}  // namespace

Syllabus syllabus_of(const Run& run) {
  return run.hanoi ? puzzle_syllabus(*run.hanoi) : program_syllabus(run);
}

Syllabus weightiest(Syllabus syllabus) {
  const std::uint64_t best = std::min<std::uint64_t>(
      std::ranges::max(syllabus.topics, {}, &Topic::nodes).nodes(), usual_nodes);
  const auto is_slight = [&](const Topic& topic) { return 4 * topic.nodes() < best; };
  std::erase_if(syllabus.topics, is_slight);
  std::erase_if(syllabus.counted, is_slight);
  return syllabus;
}

bool can_be_worked_out(std::string_view text) {
  const auto starts_pointer = [](char sign, char digit) {
    return sign == '@' && digit >= '0' && digit <= '9';
  };
  return text.find("…") == std::string_view::npos &&
         std::ranges::adjacent_find(text, starts_pointer) == text.end();
}

}  // namespace unfold::worksheet

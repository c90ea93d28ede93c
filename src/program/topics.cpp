#include "unfold/program/topics.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <unordered_set>

#include "unfold/core/error.hpp"
#include "unfold/core/tree.hpp"

namespace unfold {
namespace {

using worksheet::most_by_hand;

/// Nobody copies out more, and the work on a question must not grow with it.
constexpr std::size_t longest_text = 500;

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

struct TopicFinder : Sink {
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

/// Returns whether all the tree's text is short enough.
bool make_room(worksheet::Room& room, const Tree& tree) {
  worksheet::Room wider = room;
  const auto add = [](int& columns, std::string_view text) {
    if (text.size() <= longest_text) worksheet::widen(columns, text);
    return text.size() <= longest_text;
  };
  int for_first_call = 0;
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    const bool fits = tree.kind(node) == Tree::Kind::leaf
                          ? add(wider.leaf, tree.leaf(node).pattern)
                          : add(node > 0 ? wider.call : for_first_call, tree.call(node).text) &&
                                add(wider.result, tree.call(node).result);
    if (!fits) return false;
  }
  room = wider;
  return true;
}

}  // namespace

ProgramTopics topics_of(const Run& run) {
  TopicFinder finder;
  run.source->play(finder);
  const Size& size = run.source->size();
  if (finder.told.calls != size.calls || finder.told.moves != size.moves) {
    fail("only a part of the run was saved; save it without --depth, --focus, --range or {}",
         "--hide-base");
  }
  ProgramTopics found{.first_call = finder.first_call};
  for (const Occurrence& top : finder.found) {
    const auto tree = std::make_shared<const Tree>(record(Excerpt(*run.source, top)));
    if (make_room(found.room, *tree))
      found.topics.push_back({{tree, run.domain}, top.call, top.at});
  }
  if (found.topics.empty()) {
    fail(
        "{} has no call to follow by hand; one must call or print, at most {} times, and have no "
        "value or line of over {} bytes",
        run.title(), most_by_hand, longest_text);
  }
  return found;
}

}  // namespace unfold

#include "unfold/program/topics.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <unordered_set>

#include "unfold/core/error.hpp"
#include "unfold/core/tree.hpp"
#include "unfold/core/unicode.hpp"

namespace unfold {
namespace {

using worksheet::most_by_hand;

/// Nobody copies out more, and the work on a question must not grow with a value's length.
constexpr int most_columns_by_hand = 80;

struct Occurrence {
  const Call* call;
  Position at;
};

/// One call of a run, as if it were the whole run. Its calls and leaves are copies, with long texts
/// cut short, and the whole run must outlive them.
class OneCall : public Source {
 public:
  OneCall(const Source& whole, Occurrence top) : whole_(whole), top_(std::move(top)) {}

  void play(Sink& sink) const override {
    Cutter cutter(top_.at, *copies_, sink);
    whole_.play(cutter);
  }
  const Size& size() const override { return top_.call->size; }
  std::shared_ptr<const Catalog> catalog() const override { return copies_; }

 private:
  struct Cutter : Sink {
    Cutter(const Position& start, Catalog& catalog, Sink& sink)
        : top(start), copies(catalog), next(sink) {}

    Answer enter(const Call& call, const Position& at) override {
      if (at.depth <= top.depth && at.calls != top.calls) {
        const bool holds_top = at.calls < top.calls && top.calls < at.calls + call.size.calls;
        return holds_top ? Answer::open : Answer::skip;
      }
      Call copy = call;
      copy.text = brief(call.text);
      copy.result = brief(call.result);
      open.push_back(&copies.add(std::move(copy)));
      return next.enter(*open.back(), inside(at));
    }
    void leave(const Call& /*call*/, const Position& at) override {
      if (open.empty()) return;
      next.leave(*open.back(), inside(at));
      open.pop_back();
    }
    void leaf(const Leaf& leaf, const Position& at) override {
      if (open.empty()) return;
      Leaf copy = leaf;
      copy.pattern = brief(leaf.pattern);
      next.leaf(copies.add(std::move(copy)), inside(at));
    }
    std::string_view brief(std::string_view text) const {
      return copies.keep(shortened(text, most_columns_by_hand));
    }
    Position inside(const Position& at) const {
      return {at.calls - top.calls, at.moves - top.moves, at.depth - top.depth};
    }

    const Position& top;
    Catalog& copies;
    Sink& next;
    std::vector<const Call*> open;
  };

  const Source& whole_;
  Occurrence top_;
  std::shared_ptr<Catalog> copies_ = std::make_shared<Catalog>();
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
        (at.calls == 0 || can_be_worked_out(shortened(call.text, most_columns_by_hand)))) {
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

void make_room(worksheet::Room& room, const Tree& tree) {
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    const auto add = [](int& columns, std::string_view text) {
      if (can_be_worked_out(text)) worksheet::widen(columns, text);
    };
    if (tree.kind(node) == Tree::Kind::leaf) {
      add(room.leaf, tree.leaf(node).pattern);
    } else {
      if (node > 0) add(room.call, tree.call(node).text);
      add(room.result, tree.call(node).result);
    }
  }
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
    const auto tree = std::make_shared<const Tree>(record(OneCall(*run.source, top)));
    make_room(found.room, *tree);
    found.topics.push_back({{tree, run.domain}, &tree->call(0), top.at});
  }
  if (found.topics.empty()) {
    fail("{} has no call to follow by hand; one must call or print, at most {} times", run.title(),
         most_by_hand);
  }
  return found;
}

}  // namespace unfold

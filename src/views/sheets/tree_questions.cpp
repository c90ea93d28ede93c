// A call tree or a trace, with blanks.
#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/moment.hpp"
#include "unfold/core/outline.hpp"
#include "unfold/core/tree.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/sheets/questions.hpp"

namespace unfold::worksheet {
namespace {

using Aspect = Fact::Aspect;

constexpr int most_nodes = 200;
constexpr std::size_t percent_blank = 45;

Window window_for(const Setting& setting) {
  Window window{.depth = setting.window.depth, .hide_base = setting.window.hide_base};
  const auto nodes = [&] { return outline(setting.source(), window).nodes(); };

  if (window.depth && nodes() > most_nodes) {
    fail("a question cannot show {} nodes, as the limit is {}; use a smaller --depth",
         rounded(nodes()), most_nodes);
  }
  if (window.depth || nodes() <= usual_nodes) return window;
  window.depth = 2;
  while (nodes() <= usual_nodes) ++*window.depth;
  --*window.depth;
  return window;
}

/// The lines of a tree with nothing blank yet, and the pieces that could be.
class Blanker {
 public:
  Blanker(const Setting& setting, const Tree& tree) : setting_(setting), tree_(tree) {
    std::vector<Tree::Index> open;
    for (Tree::Index node = 0; node < tree.node_count(); ++node) {
      while (!open.empty() && tree.end(open.back()) <= node) open.pop_back();
      const bool is_leaf = tree.kind(node) == Tree::Kind::leaf;
      lines_.push_back({.depth = static_cast<int>(open.size()), .is_leaf = is_leaf});
      if (is_leaf) {
        add_leaf(node);
      } else {
        add_call(node, open.empty() ? nullptr : &tree.call(open.back()));
        open.push_back(node);
      }
    }
  }

  /// Blanks what other questions ask for and then more, but nothing that they show. A fact that
  /// recurs is blank each time. Returns whether that makes a question.
  bool blank() {
    Ledger& ledger = setting_.ledger;
    const auto blanks = [&] {
      const auto is_asked = [&](const Slot& slot) { return ledger.is_asked(slot.fact); };
      return static_cast<std::size_t>(std::ranges::count_if(slots_, is_asked));
    };
    setting_.random.shuffle(slots_);
    bool asks_something_new = false;
    for (const Slot& slot : slots_) {
      if (ledger.knows(slot.fact)) continue;
      if (asks_something_new && 100 * blanks() >= percent_blank * slots_.size()) {
        ledger.show(slot.fact);
      } else {
        asks_something_new = ledger.ask(slot.fact);
      }
    }
    for (const Slot& slot : slots_) {
      if (ledger.is_asked(slot.fact)) lines_[slot.line].pieces[slot.piece].room = slot.room;
    }
    return asks_something_new && 3 * blanks() >= slots_.size();
  }

  const std::vector<Sheet::Line>& lines() const { return lines_; }

 private:
  struct Slot {
    Fact fact;
    std::size_t line;
    std::size_t piece;
    int room;
  };

  void give(std::string text) { lines_.back().pieces.push_back({std::move(text)}); }

  void offer(std::string_view text, Fact fact, int room) {
    if (fact.aspect == Aspect::prints || can_be_worked_out(text)) {
      slots_.push_back({std::move(fact), lines_.size() - 1, lines_.back().pieces.size(), room});
    }
    give(std::string(text));
  }

  void add_leaf(Tree::Index node) {
    constexpr int most_numbered = 99'999;
    const Leaf& leaf = tree_.leaf(node);
    const Count number = tree_.moves_before(node) + 1;
    if (!leaf.shows_number() && tree_.size().moves <= most_numbered) give(number.text() + ". ");
    // The call that makes a move may be hidden from the tree.
    const Call& maker = *moment_of(setting_.source(), number).stack.back();
    offer(leaf.text(number), Fact::prints(maker, leaf), setting_.room.leaf);
  }

  void add_call(Tree::Index node, const Call* caller) {
    const Call& call = tree_.call(node);
    if (caller == nullptr) {
      give(std::string(call.text));
    } else {
      offer(call.text, Fact::calls(*caller, call), setting_.room.call);
    }
    if (call.outcome != Outcome::returned) {
      give(" " + ending(call));
    } else if (!call.result.empty()) {
      give(" = ");
      offer(call.result, Fact::about(call, Aspect::result), setting_.room.result);
    }
    if (tree_.kind(node) == Tree::Kind::folded) give(" …");
  }

  const Setting& setting_;
  const Tree& tree_;
  std::vector<Sheet::Line> lines_;
  std::vector<Slot> slots_;
};

/// Whether the calls that the tree opens may be opened.
bool show_insides(const Tree& tree, Ledger& ledger) {
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    if (tree.kind(node) != Tree::Kind::call) continue;
    const Call& call = tree.call(node);
    if (!ledger.show(Fact::about(call, Aspect::inside))) return false;
    if (call.size.calls <= most_by_hand && !ledger.show(Fact::size_of(call))) return false;
  }
  return true;
}

Draft ask_for_blanks(const Setting& setting, Sheet::Shape shape, std::string prompt) {
  constexpr int fewest_nodes = 3;
  const Call& call = setting.call();
  if (!setting.ledger.claim(Fact::about(call, Aspect::question, "blanks")) ||
      setting.ledger.is_asked(Fact::about(call, Aspect::inside)))
    return {};
  const Window window = window_for(setting);
  const Tree tree = record(setting.source(), window);
  const bool is_trivial = tree.node_count() < fewest_nodes || call.is_base();
  if ((is_trivial && !setting.run().hanoi) || !show_insides(tree, setting.ledger)) return {};
  Blanker blanker(setting, tree);
  if (!blanker.blank()) return {};
  if (outline(setting.source(), window).folds > 0) {
    prompt += " The inside of a call that is marked … is not shown.";
  }
  if (window.hide_base) prompt += " Calls that make no calls are left out.";
  return Sheet::Question{std::move(prompt), shape, blanker.lines()};
}

}  // namespace

Draft ask_tree(const Setting& setting) {
  return ask_for_blanks(
      setting, Sheet::Shape::tree,
      fmt::format("Fill in the blanks in the call tree of {}.", setting.call().text));
}

Draft ask_trace(const Setting& setting) {
  return ask_for_blanks(
      setting, Sheet::Shape::trace,
      fmt::format("Complete the trace of {}. What a call does is indented under it, in order.",
                  setting.call().text));
}

}  // namespace unfold::worksheet

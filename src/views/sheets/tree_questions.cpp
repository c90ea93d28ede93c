// A call tree or a trace, with blanks.
#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "unfold/core/error.hpp"
#include "unfold/core/moment.hpp"
#include "unfold/core/outline.hpp"
#include "unfold/core/tree.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/sheets/questions.hpp"

namespace unfold::worksheet {
namespace {

constexpr int longest_effect = 36;  ///< a longer one is left out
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
  /// recurs is blank each time or, if answers must not recur, hidden all but once. Returns whether
  /// that makes a question.
  bool blank() {
    if (!setting_.ledger.answers_recur() && !show_what_is_printed()) return false;
    setting_.random.shuffle(slots_);
    // The first call's result is what the whole tree is for, so it is asked for before all else.
    const auto outcome = std::ranges::find(slots_, std::size_t{0}, &Slot::line);
    if (outcome != slots_.end()) std::iter_swap(slots_.begin(), outcome);
    for (const Slot& slot : slots_) ++occurrences_[slot.fact];

    const std::size_t all = recurs() ? slots_.size() : occurrences_.size();
    std::set<Fact> fresh = choose(setting_.model != nullptr ? setting_.model->marks
                                                            : (all * percent_blank + 99) / 100);
    if (fresh.empty()) return false;
    for (const Slot& slot : slots_) {
      if (!setting_.ledger.is_asked(slot.fact)) continue;
      Sheet::Piece& piece = lines_[slot.line].pieces[slot.piece];
      if (recurs() || fresh.erase(slot.fact) > 0) {
        piece.room = slot.room;
        ++blanks_;
      } else {
        piece.text = "?";
        ++hidden_;
      }
    }
    return (recurs() ? 3 : 5) * blanks_ >= all && hidden_ <= most_hidden();
  }

  const std::vector<Sheet::Line>& lines() const { return lines_; }
  int blanks() const { return static_cast<int>(blanks_); }
  bool hides() const { return hidden_ > 0; }

 private:
  struct Slot {
    Fact fact;
    std::size_t line;
    std::size_t piece;
    int room;
  };

  bool recurs() const { return setting_.ledger.answers_recur(); }

  /// A tree with much hidden is hard to read.
  std::size_t most_hidden() const {
    return std::max<std::size_t>(slots_.size() / (setting_.is_choosy ? 8 : 2),
                                 std::min<std::size_t>(3, (slots_.size() - 1) / 2));
  }

  /// Asks for new facts until there are `wanted` blanks, and shows the rest.
  std::set<Fact> choose(std::size_t wanted) {
    Ledger& ledger = setting_.ledger;
    const auto is_asked = [&](const Slot& slot) { return ledger.is_asked(slot.fact); };
    const auto asked = static_cast<std::size_t>(std::ranges::count_if(slots_, is_asked));
    std::size_t blanks = recurs() ? asked : 0;
    std::size_t hidden = asked - blanks;
    std::set<Fact> fresh;
    // What other questions hide would leave the copies too little to differ in.
    if (setting_.is_choosy && hidden > 1) return fresh;
    for (const Slot& slot : slots_) {
      if (ledger.knows(slot.fact)) continue;
      const std::size_t more = recurs() ? occurrences_[slot.fact] : 1;
      const std::size_t more_hidden = occurrences_[slot.fact] - more;
      const bool is_wanted =
          blanks + more <= wanted || (fresh.empty() && setting_.model == nullptr);
      if (is_wanted && hidden + more_hidden <= most_hidden()) {
        hidden += more_hidden;
        ledger.ask(*fresh.insert(slot.fact).first);
        blanks += more;
      } else {
        ledger.show(slot.fact);
      }
    }
    return fresh;
  }

  /// A line such as "fact(3) is 6" tells a call and a result.
  bool show_what_is_printed() {
    const auto is_kept_secret = [&](const Slot& slot) {
      const auto tells = [&](const Sheet::Line& line) {
        return line.is_leaf && mentions(line.pieces.back().text, slot.fact.detail);
      };
      return !lines_[slot.line].is_leaf && std::ranges::any_of(lines_, tells) &&
             !setting_.ledger.show(slot.fact);
    };
    return std::ranges::none_of(slots_, is_kept_secret);
  }

  void give(std::string text) { lines_.back().pieces.push_back({std::move(text)}); }

  void offer(std::string_view text, Fact fact, int room) {
    if (setting_.syllabus.can_be_asked(text)) {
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
    offer(leaf.text(number), Fact::prints(maker, leaf), setting_.syllabus.room.leaf);
  }

  void add_call(Tree::Index node, const Call* caller) {
    const Call& call = tree_.call(node);
    if (caller == nullptr) {
      give(std::string(call.text));
    } else {
      offer(call.text, Fact::calls(*caller, call), setting_.syllabus.room.call);
    }
    if (call.outcome != Outcome::returned) {
      give(" " + ending(call));
    } else if (!call.result.empty()) {
      give(" = ");
      offer(call.result, Fact::result_of(call), setting_.syllabus.room.result);
    }
    if (!call.effect.empty() && std::ssize(call.effect) <= longest_effect) {
      // The verb is given, to show what is wanted.
      const std::size_t verb = call.effect.find(' ') + 1;
      give(" " + std::string(call.effect.substr(0, verb)));
      offer(call.effect.substr(verb), Fact::effect_of(call),
            longest_effect - static_cast<int>(verb));
    }
    if (tree_.kind(node) == Tree::Kind::folded) give(" …");
  }

  const Setting& setting_;
  const Tree& tree_;
  std::vector<Sheet::Line> lines_;
  std::vector<Slot> slots_;
  std::map<Fact, std::size_t> occurrences_;
  std::size_t blanks_ = 0;
  std::size_t hidden_ = 0;
};

/// Whether the calls that the tree opens may be opened.
bool show_insides(const Tree& tree, Ledger& ledger) {
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    if (tree.kind(node) != Tree::Kind::call) continue;
    const Call& call = tree.call(node);
    if (!ledger.show(Fact::about(call, Fact::Aspect::inside))) return false;
    if (call.size.calls <= most_by_hand && !ledger.show(Fact::size_of(call))) return false;
  }
  return true;
}

Draft ask_for_blanks(const Setting& setting, Sheet::Shape shape, std::string prompt) {
  constexpr int fewest_nodes = 3;
  const Call& call = setting.call();
  if (!setting.ledger.claim(Fact::about(call, Fact::Aspect::question, "blanks")) ||
      setting.ledger.is_asked(Fact::about(call, Fact::Aspect::inside)))
    return {};
  const Window window = window_for(setting);
  const Tree tree = record(setting.source(), window);
  const bool is_trivial = tree.node_count() < fewest_nodes || call.is_base();
  if ((is_trivial && !setting.syllabus.has_subject) || !show_insides(tree, setting.ledger))
    return {};
  Blanker blanker(setting, tree);
  if (!blanker.blank()) return {};
  if (outline(setting.source(), window).folds > 0) {
    prompt += " The inside of a call that is marked … is not shown.";
  }
  if (window.hide_base) prompt += " Calls that make no calls are left out.";
  if (blanker.hides()) prompt += " A ? needs no answer.";
  return Sheet::Question{.prompt = std::move(prompt),
                         .shape = shape,
                         .lines = blanker.lines(),
                         .marks = blanker.blanks(),
                         .steps = static_cast<int>(tree.node_count())};
}

}  // namespace

bool mentions(std::string_view text, std::string_view part) {
  const auto is_in_word = [&](std::size_t at) {
    return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
  };
  for (std::size_t at = text.find(part); at < text.size(); at = text.find(part, at + 1)) {
    if (!is_in_word(at - 1) && !is_in_word(at + part.size())) return true;
  }
  return false;
}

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

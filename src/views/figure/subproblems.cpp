#include "unfold/views/figure/subproblems.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "unfold/core/escape.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/views/figure/tree_labels.hpp"

namespace unfold {
namespace {

/// Goes into a pure call only once, and counts its other occurrences afterwards.
class Merger : public Sink {
 public:
  Answer enter(const Call& call, const Position& at) override {
    const std::size_t known = list_.size();
    const std::uint32_t place = note(call, at);
    if (call.pure && place < known) return Answer::skip;
    open_.push_back(place);
    return Answer::open;
  }

  void leave(const Call& call, const Position& /*at*/) override {
    if (call.pure) finished_.push_back(open_.back());
    open_.pop_back();
  }

  void fold(const Call& call, const Position& at) override { note(call, at); }

  std::vector<Subproblem> subproblems() && {
    // Callers finish after their callees, so a count is complete by the time it is handed down.
    for (const std::uint32_t caller : std::views::reverse(finished_)) {
      const Count further = list_[caller].occurrences - 1;
      for (const std::uint32_t callee : calls_made_[caller]) list_[callee].occurrences += further;
    }
    return std::move(list_);
  }

 private:
  std::uint32_t note(const Call& call, const Position& at) {
    const auto fresh = static_cast<std::uint32_t>(list_.size());
    std::uint32_t place = places_.try_emplace(call.subproblem, fresh).first->second;
    if (call.sees_more && !call.repeat) place = fresh;
    if (place == fresh) list_.push_back({.call = &call, .depth = at.depth});
    Subproblem& entry = list_[place];
    ++entry.occurrences;
    entry.depth = std::min(entry.depth, at.depth);
    entry.ends_alike &= call.outcome == entry.call->outcome && call.result == entry.call->result;
    if (open_.empty()) return place;

    Subproblem& caller = list_[open_.back()];
    if (caller.call->pure) calls_made_[open_.back()].push_back(place);
    if (edges_.insert(std::uint64_t{open_.back()} << 32 | place).second)
      caller.callees.push_back(place);
    return place;
  }

  std::vector<Subproblem> list_;
  std::unordered_map<std::uint32_t, std::uint32_t> places_;
  std::unordered_set<std::uint64_t> edges_;
  std::vector<std::uint32_t> open_;
  /// These two are of pure calls only.
  std::vector<std::uint32_t> finished_;
  std::unordered_map<std::uint32_t, std::vector<std::uint32_t>> calls_made_;
};

struct StackFinder : Sink {
  Answer enter(const Call& call, const Position& at) override {
    if (!holds(source, call, at, focus)) return Answer::skip;
    subproblems.insert(call.subproblem);
    return Answer::open;
  }

  StackFinder(const Source& run, const Count& move) : source(run), focus(move) {}

  const Source& source;
  const Count& focus;
  std::set<std::uint32_t> subproblems;
};

std::string label_of(const Run& run, const Subproblem& entry, bool folded) {
  const Call& call = *entry.call;
  std::string label = dot_text(shortened(call.text, 60));
  const auto add = [&](const std::string& line) {
    if (!line.empty()) label += "\\n" + dot_text(shortened(line, 60));
  };
  if (entry.ends_alike) add(ending(call));
  if (call.pure && call.size.moves > 0) add(tally(call.size.moves, run.leaf_noun()));
  if (folded) add("holds " + tally(call.size.calls, "call"));
  add(entry.occurrences == 1 ? "called once" : "called " + tally(entry.occurrences, "time"));
  return label;
}

}  // namespace

std::vector<Subproblem> subproblems_of(const Source& source) {
  Merger merger;
  source.play(merger);
  return std::move(merger).subproblems();
}

bool is_shown(const Subproblem& entry, const Window& window) {
  const bool hidden_base =
      window.hide_base && entry.callees.empty() && entry.call->is_base() && entry.depth > 0;
  return !hidden_base && entry.depth <= window.depth.value_or(Window::all_depths);
}

void write_subproblem_dot(const Run& run, const std::vector<Subproblem>& subproblems,
                          const Window& window, const DotStyle& style, Writer& out) {
  std::set<std::uint32_t> stack;
  if (window.focus) {
    StackFinder finder(*run.source, *window.focus);
    run.source->play(finder);
    stack = std::move(finder.subproblems);
  }
  const auto too_deep = [&](std::uint32_t callee) {
    return window.depth && subproblems[callee].depth > *window.depth;
  };

  begin_dot("subproblems", run.domain->caption(), style, out);
  out << "  graph [nodesep=0.3, ranksep=0.35]\n  edge "
         "[arrowsize=0.7]\n";
  for (std::size_t place = 0; place < subproblems.size(); ++place) {
    const Subproblem& entry = subproblems[place];
    if (!is_shown(entry, window)) continue;
    const bool folded = entry.callees.empty() ? !entry.call->is_base()
                                              : std::ranges::any_of(entry.callees, too_deep);
    out.print(R"(  s{} [label="{}")", place + 1, label_of(run, entry, folded));
    if (folded) out << R"(, style="rounded,filled,dashed")";
    if (entry.occurrences > 1 || entry.call->is_base()) {
      out << ", " << dot_attributes(entry.call->is_base() ? style.base : style.repeat);
    }
    out << (stack.contains(entry.call->subproblem) ? ", penwidth=3]\n" : "]\n");
    for (const std::uint32_t callee : entry.callees) {
      if (is_shown(subproblems[callee], window)) out.print("  s{} -> s{}\n", place + 1, callee + 1);
    }
  }
  out << "}\n";
}

}  // namespace unfold

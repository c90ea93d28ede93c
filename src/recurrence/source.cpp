#include "unfold/recurrence/source.hpp"

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold::recurrence {
namespace {

constexpr std::size_t most_distinct_calls = 1'000'000;
constexpr int most_branches = 10'000;

/// A call that is being played, and how far it has got.
struct OpenSubproblem {
  const Call* call;
  std::size_t branch = 0;
  std::uint64_t made = 0;  ///< of that branch's calls
};

}  // namespace

RecurrenceSource::RecurrenceSource(const Recurrence& recurrence, const Subproblem& top)
    : top_(top),
      function_(catalog_->add(Function{recurrence.name, {recurrence.variable}, recurrence.line})) {
  call_for(top_, 0);
}

const Call& RecurrenceSource::call_for(const Subproblem& subproblem, int depth) const {
  std::map<int, const Call*>& by_depth = calls_[&subproblem];
  if (const auto known = by_depth.find(depth); known != by_depth.end()) return *known->second;
  if (catalog_->call_count() == most_distinct_calls) {
    fail(
        "the levels hold more than {} different calls, which is the limit; show fewer with "
        "--depth, or use a smaller -n",
        grouped(most_distinct_calls));
  }
  Call call;
  if (by_depth.empty()) {
    call = catalog_->describe(function_, {Value(Value::Kind::number, subproblem.n.text())});
    call.result = catalog_->keep(in_words(subproblem.value));
    call.effect = catalog_->keep("cost " + in_words(subproblem.cost));
    call.size = subproblem.size;
    call.subproblem = static_cast<std::uint32_t>(subproblems_.size());
    call.pure = true;
    subproblems_.push_back(&subproblem);
  } else {
    call = *by_depth.begin()->second;
  }
  return *(by_depth[depth] = &catalog_->add(call));
}

void RecurrenceSource::play(Sink& sink) const {
  std::vector<OpenSubproblem> open;
  Position at;
  const auto begin = [&](const Subproblem& subproblem) {
    const Call& call = call_for(subproblem, at.depth);
    if (sink.enter(call, at) == Answer::skip) {
      at.calls += call.size.calls;
      return;
    }
    open.push_back({&call});
    ++at.calls;
    ++at.depth;
  };
  begin(top_);
  while (!open.empty()) {
    OpenSubproblem& caller = open.back();
    const auto& branches = subproblem_of(*caller.call).branches;
    if (caller.branch == branches.size()) {
      --at.depth;
      sink.leave(*caller.call, at);
      open.pop_back();
      continue;
    }
    const Subproblem::Branch& branch = branches[caller.branch];
    if (branch.calls() > most_branches) {
      fail("{} makes {} calls of one size, and a tree shows at most {}; use count, or a smaller -n",
           caller.call->text, rounded(branch.calls()), grouped(most_branches));
    }
    if (++caller.made == branch.calls()) caller = {caller.call, caller.branch + 1};
    begin(*branch.callee);
  }
}

}  // namespace unfold::recurrence

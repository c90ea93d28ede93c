#include "unfold/program/function_counts.hpp"

#include <map>

#include "unfold/core/words.hpp"

namespace unfold {
namespace {

struct FunctionTally : Sink {
  struct Tally {
    std::size_t calls = 0;
    std::size_t repeats = 0;
  };

  Answer enter(const Call& call, const Position& /*at*/) override {
    const auto [entry, is_new] = tallies.try_emplace(call.function);
    if (is_new) order.push_back(call.function);
    ++entry->second.calls;
    if (seen.size() <= call.subproblem) seen.resize(call.subproblem + 1);
    // A call with no result bears no mark, but it does the same work again.
    const bool is_procedure = call.outcome == Outcome::returned && call.result.empty();
    if (call.repeat || (is_procedure && !call.sees_more && seen[call.subproblem])) {
      ++entry->second.repeats;
    }
    seen[call.subproblem] = true;
    ++total;
    return Answer::open;
  }
  void fold(const Call& call, const Position& at) override { enter(call, at); }

  std::vector<const Function*> order;
  std::map<const Function*, Tally> tallies;
  std::vector<bool> seen;
  std::size_t total = 0;
};

}  // namespace

CountTable count_functions(const Source& source) {
  FunctionTally tally;
  source.play(tally);
  CountTable table{.titles = {"Function", "Calls", "Distinct", "Repeats"}, .word_columns = 1};
  for (const Function* function : tally.order) {
    const auto [calls, repeats] = tally.tallies[function];
    const auto& names = function->parameters;
    table.rows.push_back({function->name + '(' + joined({names.begin(), names.end()}, ", ") + ')',
                          std::to_string(calls), std::to_string(calls - repeats),
                          std::to_string(repeats)});
  }
  if (tally.total < source.size().calls) {
    table.rows.push_back({"(not saved)", (source.size().calls - tally.total).text(), "", ""});
  }
  return table;
}

}  // namespace unfold

#include "unfold/views/text/levels.hpp"

#include <deque>
#include <ranges>
#include <unordered_map>
#include <utility>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/text/table.hpp"

namespace unfold {
namespace {

/// Counts the other calls as they come. Of pure calls it notes which makes which, and how often
/// each is made then follows from the top down.
class LevelCounter : public Sink {
 public:
  /// With no costing, a call costs its own numbered leaves.
  explicit LevelCounter(Costing costing) : costing_(std::move(costing)) {}

  Answer enter(const Call& call, const Position& at) override {
    if (!call.pure) {
      open_.push_back(&passing_.emplace_back(Tally{.times = 1}));
      return Answer::open;
    }
    const auto [entry, is_new] = pure_.try_emplace(call.id);
    Tally& tally = entry->second;
    if (at.depth > 0 && open_.size() > passing_.size()) {
      open_.back()->callees.push_back(&tally);
    } else {
      ++tally.times;
    }
    if (is_new) open_.push_back(&tally);
    return is_new ? Answer::open : Answer::skip;
  }

  void leave(const Call& call, const Position& at) override {
    Tally& tally = *open_.back();
    open_.pop_back();
    tally.depth = at.depth;
    if (costing_) tally.cost = cost_of(call);
    if (call.pure) return ended_.push_back(&tally);
    add(tally);
    passing_.pop_back();
  }

  void leaf(const Leaf& leaf, const Position& /*at*/) override {
    if (!costing_ && leaf.numbered && !open_.empty()) open_.back()->cost += 1;
  }

  std::vector<Level> levels() && {
    for (auto* tally : std::views::reverse(ended_)) add(*tally);
    return std::move(levels_);
  }

 private:
  struct Tally {
    Count times;
    Number cost;
    std::size_t depth = 0;
    std::vector<Tally*> callees;
  };

  const Number& cost_of(const Call& call) {
    auto& [known, cost] = recent_[call.id % recent_.size()];
    if (std::exchange(known, &call) != &call) cost = costing_(call);
    return cost;
  }

  void add(const Tally& tally) {
    if (levels_.size() <= tally.depth) levels_.resize(tally.depth + 1);
    levels_[tally.depth].calls += tally.times;
    levels_[tally.depth].cost += tally.cost * tally.times;
    for (Tally* callee : tally.callees) callee->times += tally.times;
  }

  Costing costing_;
  std::vector<std::pair<const Call*, Number>> recent_{1024};
  std::unordered_map<std::uint32_t, Tally> pure_;
  std::deque<Tally> passing_;  ///< the open calls that are not pure
  std::vector<Tally*> open_;
  std::vector<const Tally*> ended_;
  std::vector<Level> levels_;
};

Level sum_of(std::span<const Level> levels) {
  Level sum;
  for (const auto& [calls, cost] : levels) sum = {sum.calls + calls, sum.cost + cost};
  return sum;
}

std::vector<std::string> level_row(std::string name, const Level& level) {
  return {std::move(name), level.calls.text(), level.cost.marked()};
}

}  // namespace

Levels levels_of(const Run& run, const Costing& costing) {
  const Wording wording = run.domain->wording();
  const bool counts_leaves = !costing && wording.are_the_work;
  const Costing usual = [&](const Call& call) { return run.domain->cost(call).value_or(1); };
  LevelCounter counter(counts_leaves ? Costing() : costing ? costing : usual);
  run.source->play(counter);
  Levels levels{std::move(counter).levels(),
                counts_leaves ? fmt::format("{}s", wording.capital_leaf) : "Cost"};
  if (sum_of(levels.rows).calls != run.source->size().calls) {
    fail("the levels of {} are not known, as only a part of the run was saved", run.title());
  }
  return levels;
}

LevelRows level_rows(const Levels& levels, std::size_t shown) {
  const std::span<const Level> all = levels.rows;
  if (shown >= all.size() - 1) shown = all.size();
  LevelRows rows = {{"Level", "Calls", levels.cost_title}};
  for (std::size_t level = 0; level < std::min(shown, all.size()); ++level)
    rows.push_back(level_row(std::to_string(level), all[level]));
  if (shown < all.size())
    rows.push_back(
        level_row(fmt::format("{}–{}", shown, all.size() - 1), sum_of(all.subspan(shown))));
  rows.push_back(level_row("Total", sum_of(all)));
  return rows;
}

void write_levels(const LevelRows& rows, Document& document) {
  std::vector<Column> columns;
  for (const std::string& title : rows.front())
    columns.push_back({.title = title, .numeric = true});
  write_table(document, columns, {rows.begin() + 1, rows.end()});
}

Value levels_list(const Levels& levels) {
  Value list = Value::list();
  for (const auto& [calls, cost] : levels.rows) {
    Value level =
        Value::record({{"level", list.parts.size()}, {"calls", calls}, {"cost", cost.text()}});
    if (!cost.is_exact()) level.add("exact", false);
    list.add(std::move(level));
  }
  return list;
}

}  // namespace unfold

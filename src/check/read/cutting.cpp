// Cuts a line into clauses.
#include <optional>
#include <ranges>
#include <set>

#include "unfold/check/read/cues.hpp"
#include "unfold/check/read/letters.hpp"
#include "unfold/check/read/pictures.hpp"

namespace unfold::check {
namespace {

/// A stretch of slots that the rest of the line may repeat.
struct Period {
  int first = 0;
  int length = 0;
};

/// The first slot of each repetition, among the first `most` slots.
std::vector<int> repetitions(const Clause& line, const Period& period, int most) {
  std::vector<int> starts;
  for (int slot = 0; slot < most; ++slot) {
    if (!worded_alike(line, period.first, line, slot, period.length)) continue;
    starts.push_back(slot);
    slot += period.length - 1;
  }
  return starts;
}

/// It names two pegs, and what parts it from the next is not what joins its own slots.
bool could_be_move(const Clause& line, const Period& period, std::size_t times) {
  const int last = period.first + period.length - 1;
  int pegs = 0;
  bool has_names = false;
  bool set_apart = false;
  for (int slot = period.first; slot <= last; ++slot) {
    pegs += line.slots[slot].peg != not_a_peg ? 1 : 0;
    has_names = has_names || !line.slots[slot].is_number();
    set_apart = set_apart || (slot > period.first && line.gap(slot) != line.gap(last + 1));
  }
  if (pegs < 2) return false;
  if (gives_direction(line.between(period.first, last))) return set_apart || times > 2;
  if (gives_direction(line.gap(last + 1))) return false;
  return times > 2 ? set_apart || has_names : set_apart && has_any(line.gap(last + 1), "([");
}

std::optional<Period> find_period(const Clause& line) {
  constexpr int longest = 5;
  const int sample = std::min(line.size(), 60);
  std::optional<Period> best;
  int best_cover = sample / 2;
  for (int length = 2; length <= longest; ++length) {
    for (int first = 0; first <= longest && first + 2 * length <= line.size(); ++first) {
      if (!worded_alike(line, first, line, first + length, length)) continue;
      const Period period{first, length};
      const std::size_t times = repetitions(line, period, sample).size();
      const int cover = std::min(sample, static_cast<int>(times) * length);
      if (cover <= best_cover || (times == 2 && cover < line.size())) continue;
      if (!could_be_move(line, period, times)) continue;
      best = period;
      best_cover = cover;
    }
  }
  return best;
}

std::size_t common_end(std::string_view left, std::string_view right) {
  const auto same = [](char one, char other) { return lowered(one) == lowered(other); };
  return std::mismatch(left.rbegin(), left.rend(), right.rbegin(), right.rend(), same).first -
         left.rbegin();
}

/// The gap between two moves is the end of one and then the start of the next, which is as much of
/// it as also comes before the first move. What fits no repetition is a clause too.
std::vector<Clause> cut_by(const Clause& line, const Period& period) {
  const std::string_view joint = line.gap(period.first + period.length);
  const std::size_t seam = joint.size() - common_end(joint, line.gap(period.first));
  std::vector<Clause> clauses;
  std::size_t done = 0;
  const auto cut_at = [&](std::size_t end) {
    if (end > done) clauses.push_back(line.part(done, end));
    if (end > done && clauses.back().slots.empty()) clauses.pop_back();
    done = std::max(done, end);
  };
  for (const int first : repetitions(line, period, line.size())) {
    const int last = first + period.length - 1;
    cut_at(line.slots[first].start - common_end(line.gap(first), joint.substr(seam)));
    const std::string_view after = line.gap(last + 1).substr(0, seam);
    cut_at(line.slots[last].end + (std::ranges::mismatch(after, joint).in1 - after.begin()));
  }
  cut_at(line.text.size());
  return clauses;
}

/// Whether it lists the ways that disks may go, as `A -> B -> C -> A` does: each way once, and
/// every peg both left and entered.
bool states_rules(const Clause& line, const Brief& brief) {
  if (line.size() < brief.pegs) return false;
  std::set<std::pair<Peg, Peg>> ways;
  for (int slot = 1; slot < line.size(); ++slot) {
    const Peg from = line.slots[slot - 1].peg;
    const Peg to = line.slots[slot].peg;
    const std::string_view gap = line.gap(slot);
    if (from == not_a_peg || to == not_a_peg || from == to) continue;
    const bool both_ways = (gap.contains("<") && gap.contains(">")) || gap.contains("↔");
    if (!both_ways && (!gives_direction(gap) || has_any(gap, ",;"))) continue;
    if (!ways.insert({from, to}).second || (both_ways && !ways.insert({to, from}).second))
      return false;
  }
  const auto has_all = [&](auto pegs) {
    return std::ssize(std::ranges::to<std::set<Peg>>(pegs)) == brief.pegs;
  };
  return has_all(std::views::keys(ways)) && has_all(std::views::values(ways));
}

}  // namespace

std::vector<Clause> clauses_of(Clause line, const Brief& brief) {
  if (const auto lists = disk_lists_in(line); is_picture(lists, brief))
    return {line.part(0, lists.front().start), line.part(lists.back().end, line.text.size())};
  if (states_rules(line, brief)) return {};
  if (const auto period = find_period(line)) return cut_by(line, *period);
  std::vector<Clause> whole;
  whole.push_back(std::move(line));
  return whole;
}

}  // namespace unfold::check

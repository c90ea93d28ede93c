#include "unfold/hanoi/positions.hpp"

#include <ranges>

namespace unfold {

Count position_count(const Rules& rules) {
  Count count = 1;
  for (int disk = 1; disk <= rules.disks(); ++disk) count = count * rules.pegs;
  return count;
}

int position_number(const Arrangement& arrangement, int pegs) {
  int number = 0;
  for (const Peg peg : std::views::reverse(arrangement)) number = number * pegs + peg;
  return number;
}

Arrangement arrangement_of(int number, const Rules& rules) {
  Arrangement arrangement(rules.disks());
  for (Peg& peg : arrangement) {
    peg = number % rules.pegs;
    number /= rules.pegs;
  }
  return arrangement;
}

bool is_searchable(const Rules& rules) { return position_count(rules) <= 1 << 20; }

std::vector<std::uint16_t> distances_to_goal(const Rules& rules) {
  constexpr std::uint16_t unseen = UINT16_MAX;
  std::vector<std::uint16_t> distances(static_cast<std::size_t>(position_count(rules).word()),
                                       unseen);
  std::vector<int> queue = {position_number(rules.goal, rules.pegs)};
  distances[queue[0]] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int number = queue[head];
    each_legal_move(rules, number, [&](const Move& /*move*/, int next) {
      if (distances[next] != unseen) return;
      distances[next] = static_cast<std::uint16_t>(distances[number] + 1);
      queue.push_back(next);
    });
  }
  return distances;
}

}  // namespace unfold

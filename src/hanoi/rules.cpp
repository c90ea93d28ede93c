#include "unfold/hanoi/rules.hpp"

#include <algorithm>
#include <array>

#include "unfold/core/error.hpp"
#include "unfold/hanoi/frame_stewart.hpp"
#include "unfold/hanoi/positions.hpp"
#include "unfold/hanoi/routes.hpp"

namespace unfold {

std::string_view name_of(Ways ways) {
  constexpr std::array<std::string_view, 3> names = {"classic", "cyclic", "adjacent"};
  return names[static_cast<int>(ways)];
}

std::optional<Peg> tower_peg(const Arrangement& arrangement) {
  if (arrangement.empty() ||
      std::ranges::count(arrangement, arrangement[0]) != std::ssize(arrangement)) {
    return std::nullopt;
  }
  return arrangement[0];
}

Rules Rules::for_tower(int disks, int pegs, Ways ways) {
  return {ways, pegs, tower_on(0, disks), tower_on(pegs - 1, disks)};
}

void Rules::validate() const {
  if (pegs == 3) return;
  if (ways != Ways::classic) {
    fail("no shortest solution is known for the {} rules with {} pegs; use three pegs",
         name_of(ways), pegs);
  }
  if (!moves_a_tower()) {
    fail(
        "no shortest solution is known between any two positions with {} pegs; use three pegs, or "
        "start and end with a whole tower",
        pegs);
  }
}

Count Rules::fewest_moves() const {
  if (start == goal) return 0;
  return pegs == 3 ? shortest_routes(*this, start).length
                   : FrameStewart(disks(), pegs).moves(disks(), pegs);
}

std::optional<Count> Rules::distance(const Arrangement& from) const {
  if (from == goal) return 0;
  if (pegs == 3) return shortest_routes(*this, from).length;
  if (!is_searchable(*this)) return std::nullopt;
  return distances_to_goal(*this)[position_number(from, pegs)];
}

}  // namespace unfold

#include "unfold/program/history.hpp"

#include <algorithm>

namespace unfold {

void History::add(const Position& at, When when, int line, std::string_view locals,
                  std::string_view globals) {
  sightings_.push_back({(at.calls + at.moves).word(), at.depth, line, when, locals, globals});
}

// Between one call or move and the next there are only returns, so the depth falls.
std::pair<std::size_t, std::size_t> History::at(const Position& position) const {
  const auto order = [](const Sighting& seen) { return std::pair(seen.events, -seen.depth); };
  const std::pair wanted((position.calls + position.moves).word(), -position.depth);
  const auto first = std::ranges::lower_bound(sightings_, wanted, {}, order);
  auto end = first;
  if (end != sightings_.end() && order(*end) == wanted) {
    end = std::ranges::upper_bound(first, sightings_.end(), wanted, {}, order);
  }
  return {first - sightings_.begin(), end - sightings_.begin()};
}

std::size_t History::until(const Instant& now) const {
  auto [place, end] = at(now.at);
  if (now.line_stop == Instant::last) return end;
  if (place < end && sightings_[place].when == When::entry) ++place;
  for (int stops = 0; place < end && stops < now.line_stop; ++place) {
    if (sightings_[place].when == When::line) ++stops;
  }
  return place;
}

}  // namespace unfold

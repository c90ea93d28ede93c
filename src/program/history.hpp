#pragma once

#include <array>
#include <deque>

#include "unfold/core/step.hpp"

namespace unfold {

/// At what point of a call its variables were recorded.
enum class When : std::uint8_t { entry, line, pause, exit };
constexpr std::array<std::string_view, 4> when_names = {"entry", "line", "pause", "exit"};

/// The innermost call's variables, each as a JSON object of packed values, or empty.
struct Sighting {
  std::uint64_t events;  ///< the calls and moves before it
  int depth;
  int line;
  When when;
  std::string_view locals;
  std::string_view globals;
};

/// A run's sightings, in order. They lie beside its tree, so a view that shows none pays nothing.
class History {
 public:
  void add(const Position& at, When when, int line, std::string_view locals,
           std::string_view globals);

  std::size_t size() const { return sightings_.size(); }
  const Sighting& operator[](std::size_t place) const { return sightings_[place]; }

  /// The places of the first sighting at this position, and of the one after its last.
  std::pair<std::size_t, std::size_t> at(const Position& position) const;
  /// How many sightings there are up to this instant, its own included.
  std::size_t until(const Instant& now) const;

 private:
  std::deque<Sighting> sightings_;
};

}  // namespace unfold

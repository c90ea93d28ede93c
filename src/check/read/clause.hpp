// Lines as slots, which hold pegs' names and numbers, and the wording in the gaps between them.
#pragma once

#include "unfold/check/read/reading.hpp"

namespace unfold::check {

constexpr int not_a_number = INT_MIN;
constexpr int large_number = 1'000'000'000;
constexpr Peg not_a_peg = -1;

/// Where pegs are numbered, a slot may be both a number and a peg.
struct Slot {
  std::size_t start = 0;
  std::size_t end = 0;
  int number = not_a_number;
  Peg peg = not_a_peg;

  bool is_number() const { return number != not_a_number; }
};

/// A part of a line that may tell of one move.
struct Clause {
  std::string_view text;
  std::vector<Slot> slots;
  std::size_t wording = 0;  ///< its place among the wordings, once they are sorted

  int size() const { return static_cast<int>(slots.size()); }
  std::string_view span(std::size_t start, std::size_t end) const {
    return text.substr(start, end - start);
  }
  /// The text before slot `index`, or after the last one.
  std::string_view gap(int index) const {
    return span(index == 0 ? 0 : slots[index - 1].end,
                index == size() ? text.size() : slots[index].start);
  }
  std::string_view spelling(int index) const { return span(slots[index].start, slots[index].end); }
  /// The text between two slots, in either order.
  std::string_view between(int one, int other) const {
    return span(slots[std::min(one, other)].end, slots[std::max(one, other)].start);
  }
  /// Whether it has no words but the pegs' names.
  bool is_bare() const;
  /// The bytes from `start` to `end`, with the slots among them.
  Clause part(std::size_t start, std::size_t end) const;
};

/// The peg whose name starts at this place, even inside a word; the slot is empty if there is none.
Slot peg_at(std::string_view text, std::size_t at, const PegNames& names);
/// The same for a number.
Slot number_at(std::string_view text, std::size_t at);

Clause find_slots(std::string_view line, const PegNames& names);

/// A gap without what changes nothing: case, spaces, and the length of a run of one mark.
std::string wording_of(std::string_view gap);
/// Whether two stretches of `length` slots have the same kinds of slot, and one wording between
/// them.
bool worded_alike(const Clause& one, int first, const Clause& other, int start, int length);
/// The first gap and the last, without the marks that indent a line or end an item of a list.
std::string_view lead_of(const Clause& clause);
std::string_view tail_of(const Clause& clause);
/// Equal for the clauses that one print statement makes.
std::string shape_of(const Clause& clause);

/// Cuts a line that repeats itself into its moves, and takes out any picture of the pegs.
std::vector<Clause> clauses_of(Clause line, const Brief& brief);

}  // namespace unfold::check

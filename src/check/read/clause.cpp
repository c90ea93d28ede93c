#include "unfold/check/read/clause.hpp"

#include <array>
#include <ranges>

#include "unfold/check/read/letters.hpp"

namespace unfold::check {
namespace {

/// Also the capital in `poleA`.
bool starts_word(std::string_view text, std::size_t at) {
  if (!is_letter_at(text, at - 1) || !is_letter_at(text, at)) return true;
  return is_upper(text[at]) && !is_upper(text[at - 1]);
}

/// Also where a space or a line feed was forgotten, as in `CMove` and `AtoC`.
bool ends_word(std::string_view text, std::size_t end) {
  if (!is_letter_at(text, end - 1) || !is_letter_at(text, end)) return true;
  if (is_upper(text[end])) return is_lower(byte_at(text, end + 1)) || is_lower(text[end - 1]);
  return text.substr(end).starts_with("to") && is_upper(byte_at(text, end + 2));
}

/// A word of two pegs' letters, such as `AC`. Past `c`, small letters spell words such as "de".
bool is_pair(std::string_view text, const Slot& first, const Slot& second) {
  return second.end == first.start + 2 && second.peg != not_a_peg &&
         !is_letter_at(text, second.end) &&
         is_upper(text[first.start]) == is_upper(text[second.start]) &&
         (is_upper(text[first.start]) || std::max(first.peg, second.peg) < 3);
}

}  // namespace

bool Clause::is_bare() const {
  return std::ranges::none_of(std::views::iota(0, size() + 1),
                              [&](int index) { return has_words(gap(index)); });
}

Clause Clause::part(std::size_t start, std::size_t end) const {
  while (start < end && text[start] == ' ') ++start;
  while (start < end && text[end - 1] == ' ') --end;
  Clause clause{span(start, end)};
  auto slot = std::ranges::lower_bound(slots, start, {}, &Slot::start);
  for (; slot != slots.end() && slot->end <= end; ++slot)
    clause.slots.push_back({slot->start - start, slot->end - start, slot->number, slot->peg});
  return clause;
}

Slot peg_at(std::string_view text, std::size_t at, const PegNames& names) {
  Slot best{at, at};
  for (Peg peg = 0; peg < std::ssize(names); ++peg) {
    if (lowered(byte_at(text, at)) != lowered(names[peg][0])) continue;
    const std::size_t end = match_literal(text, at, names[peg]);
    if (end == std::string_view::npos) continue;
    if (end > best.end || (end == best.end && text.substr(at).starts_with(names[peg])))
      best = {at, end, not_a_number, peg};
  }
  return best;
}

Slot number_at(std::string_view text, std::size_t at) {
  const bool minus = byte_at(text, at) == '-' && byte_at(text, at - 1) == ' ';
  Slot slot{at, minus ? at + 1 : at};
  for (std::int64_t value = 0; is_digit(byte_at(text, slot.end)); ++slot.end) {
    const char digit = text[slot.end];
    value = digit == Transcript::long_number ? large_number : 10 * value + (digit - '0');
    value = std::min<std::int64_t>(value, large_number);
    slot.number = static_cast<int>(minus ? -value : value);
  }
  return minus && byte_at(text, slot.end) == '-' ? Slot{at, at} : slot;  // as in `A -1-> C`
}

Clause find_slots(std::string_view line, const PegNames& names) {
  Clause clause{line};
  clause.slots.reserve(4);
  std::array<bool, 256> is_initial{};
  for (const std::string& name : names) is_initial[lowered(name[0]) & 0xFF] = true;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (!is_initial[lowered(line[at]) & 0xFF] && !is_digit(line[at]) && line[at] != '-') continue;
    Slot number = number_at(line, at);
    const Slot name = starts_word(line, at) ? peg_at(line, at, names) : Slot{};
    if (name.peg != not_a_peg && name.end > number.end) {
      const bool in_number = is_digit(line[name.end - 1]) && is_digit(byte_at(line, name.end));
      if (ends_word(line, name.end) && !in_number) {
        at = clause.slots.emplace_back(name).end - 1;
        continue;
      }
      if (const Slot second = peg_at(line, name.end, names); is_pair(line, name, second)) {
        clause.slots.insert(clause.slots.end(), {name, second});
        at = second.end - 1;
        continue;
      }
    }
    if (!number.is_number()) continue;
    if (name.end == number.end) number.peg = name.peg;
    number.end += ordinal_length(line, number.end);
    at = clause.slots.emplace_back(number).end - 1;
  }
  return clause;
}

std::string wording_of(std::string_view gap) {
  std::string wording;
  char last = 0;
  for (const char byte : gap) {
    const bool repeated_mark = byte == last && is_ascii(byte) && !is_lower(lowered(byte));
    if (byte != ' ' && !repeated_mark) wording += lowered(last = byte);
  }
  return wording;
}

bool worded_alike(const Clause& one, int first, const Clause& other, int start, int length) {
  if (start + length > other.size()) return false;
  for (int slot = first, twin = start; slot < first + length; ++slot, ++twin) {
    if (one.slots[slot].is_number() != other.slots[twin].is_number()) return false;
    if (slot == first || one.gap(slot) == other.gap(twin)) continue;
    if (wording_of(one.gap(slot)) != wording_of(other.gap(twin))) return false;
  }
  return true;
}

std::string_view lead_of(const Clause& clause) {
  std::string_view lead = clause.gap(0);
  while (!lead.empty() && !is_letter_at(lead, 0) && (is_ascii(lead[0]) || lead[0] == '\xE2')) {
    lead.remove_prefix(is_ascii(lead[0]) ? 1 : std::min<std::size_t>(3, lead.size()));
  }
  return lead;
}

std::string_view tail_of(const Clause& clause) {
  const std::string_view tail = clause.gap(clause.size());
  return tail.substr(0, tail.find_last_not_of(stops) + 1);
}

std::string shape_of(const Clause& clause) {
  std::string shape;
  shape.reserve(clause.text.size());
  for (int index = 0; index < clause.size(); ++index) {
    shape += wording_of(index == 0 ? lead_of(clause) : clause.gap(index));
    shape += clause.slots[index].is_number() ? '0' : ' ';
  }
  return shape += wording_of(tail_of(clause));
}

}  // namespace unfold::check

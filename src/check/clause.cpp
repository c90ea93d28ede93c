#include "unfold/check/clause.hpp"

#include <algorithm>

#include "unfold/check/letters.hpp"

namespace unfold::check {
namespace {

Slot slot_at(std::size_t start, std::size_t end) {
  return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(end)};
}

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

/// A word of two pegs' letters, such as `AC`.
bool is_pair(std::string_view text, const Slot& first, const Slot& second) {
  return second.end == first.start + 2 && second.peg != not_a_peg &&
         !is_letter_at(text, second.end) &&
         is_upper(text[first.start]) == is_upper(text[second.start]);
}

std::size_t ordinal_length(std::string_view text, std::size_t at) {
  const std::string_view suffix = text.substr(at, 2);
  const bool ordinal = suffix == "st" || suffix == "nd" || suffix == "rd" || suffix == "th";
  return ordinal && !is_letter_at(text, at + 2) ? 2 : 0;
}

void append_wording(std::string& wording, std::string_view gap) {
  char last = 0;
  for (const char byte : gap) {
    const bool repeated_mark = byte == last && is_ascii(byte) && !is_lower(lowered(byte));
    if (byte != ' ' && !repeated_mark) wording += lowered(last = byte);
  }
}

}  // namespace

std::string_view Clause::gap(int index) const {
  const std::size_t start = index == 0 ? 0 : slots[index - 1].end;
  return text.substr(start, (index == size() ? text.size() : slots[index].start) - start);
}

std::string_view Clause::spelling(int index) const {
  return text.substr(slots[index].start, slots[index].end - slots[index].start);
}

std::string_view Clause::between(int first, int last) const {
  return text.substr(slots[first].end, slots[last].start - slots[first].end);
}

bool Clause::is_bare() const {
  for (int index = 0; index <= size(); ++index) {
    if (has_words(gap(index))) return false;
  }
  return true;
}

Clause Clause::part(std::size_t start, std::size_t end) const {
  while (start < end && text[start] == ' ') ++start;
  while (start < end && text[end - 1] == ' ') --end;
  Clause clause{text.substr(start, end - start)};
  auto slot = std::ranges::lower_bound(slots, start, {}, &Slot::start);
  for (; slot != slots.end() && slot->end <= end; ++slot) {
    Slot& moved = clause.slots.emplace_back(*slot);
    moved.start -= static_cast<std::uint32_t>(start);
    moved.end -= static_cast<std::uint32_t>(start);
  }
  return clause;
}

Slot peg_at(std::string_view text, std::size_t at, const PegNames& names) {
  Slot best = slot_at(at, at);
  for (Peg peg = 0; peg < 3; ++peg) {
    if (lowered(byte_at(text, at)) != lowered(names[peg][0])) continue;
    const std::size_t end = match_literal(text, at, names[peg]);
    if (end == std::string_view::npos) continue;
    if (end > best.end || (end == best.end && text.substr(at).starts_with(names[peg]))) {
      best = slot_at(at, end);
      best.peg = peg;
    }
  }
  return best;
}

Slot number_at(std::string_view text, std::size_t at) {
  Slot slot = slot_at(at, at);
  for (std::int64_t value = 0; is_digit(byte_at(text, slot.end)); ++slot.end) {
    const char digit = text[slot.end];
    value = digit == Transcript::long_number ? large_number : 10 * value + (digit - '0');
    value = std::min<std::int64_t>(value, large_number);
    slot.number = static_cast<int>(value);
  }
  return slot;
}

Clause find_slots(std::string_view line, const PegNames& names) {
  Clause clause{line};
  clause.slots.reserve(4);
  const std::array initials = {lowered(names[0][0]), lowered(names[1][0]), lowered(names[2][0])};
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char initial = lowered(line[at]);
    if (initial != initials[0] && initial != initials[1] && initial != initials[2] &&
        !is_digit(initial)) {
      continue;
    }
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
    number.end += static_cast<std::uint32_t>(ordinal_length(line, number.end));
    at = clause.slots.emplace_back(number).end - 1;
  }
  return clause;
}

std::string wording_of(std::string_view gap) {
  std::string wording;
  append_wording(wording, gap);
  return wording;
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
    append_wording(shape, index == 0 ? lead_of(clause) : clause.gap(index));
    shape += clause.slots[index].is_number() ? '0' : ' ';
  }
  append_wording(shape, tail_of(clause));
  return shape;
}

}  // namespace unfold::check

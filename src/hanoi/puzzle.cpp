#include "unfold/hanoi/puzzle.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/move_format.hpp"

namespace unfold {

Size Puzzle::size_of(int n) const {
  const int levels = n + 1 - conventions.base;
  return {.calls = Count::power_of_two(levels) - 1,
          .moves = Count::power_of_two(n) - 1,
          .depth = std::max(0, levels - 1)};
}

std::string Puzzle::move_pattern(const Move& move) const {
  std::string pattern;
  for (const auto& [literal, placeholder] : parse_move_format(conventions.move_format)) {
    pattern += literal;
    switch (placeholder) {
      case Placeholder::disk: pattern += std::to_string(disk_label(move.disk)); break;
      case Placeholder::from: pattern += peg_name(move.from); break;
      case Placeholder::to: pattern += peg_name(move.to); break;
      case Placeholder::step: pattern += Leaf::number_mark; break;
      case Placeholder::none: break;
    }
  }
  return pattern;
}

std::string Puzzle::move_text(const Move& move, const Count& number) const {
  return Leaf{.pattern = move_pattern(move)}.text(number);
}

int parse_disks(std::string_view text) {
  const auto disks = Count::parse(trimmed(text));
  if (!disks || *disks > most_disks) {
    fail("the number of disks cannot be {}; use a whole number from 0 to {}", in_quotes(text),
         grouped(most_disks));
  }
  return static_cast<int>(disks->word());
}

}  // namespace unfold

#include "unfold/hanoi/puzzle.hpp"

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold {

void Puzzle::configure(const Options& given) {
  for (const std::string_view option : Conventions::options) {
    if (const auto value = given(option)) conventions.set(option, *value);
  }
  for (const std::string_view option : Variant::options) {
    if (const auto value = given(option)) variant.set(option, *value, conventions);
  }
}

Rules Puzzle::rules() const {
  const auto arrangement = [&](const std::optional<Variant::Pose>& pose, std::string_view option,
                               Peg usual) {
    if (!pose || pose->disks.empty()) return tower_on(pose ? pose->tower : usual, disks);
    if (std::ssize(pose->disks) != disks) {
      fail("--{} has {}, but the puzzle has {}; give the same number of disks", option,
           counted(pose->disks.size(), "disk"), disks);
    }
    return pose->disks;
  };
  Rules rules{variant.ways, peg_count(), arrangement(variant.start, "start", 0),
              arrangement(variant.goal, "goal", peg_count() - 1)};
  rules.validate();
  return rules;
}

std::string Puzzle::move_pattern(const Move& move, const std::vector<FormatPart>& format) const {
  std::string pattern;
  for (const auto& [literal, placeholder] : format) {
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
  return Leaf{.pattern = move_pattern(move, parse_move_format(conventions.move_format))}.text(
      number);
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

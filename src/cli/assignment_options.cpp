#include "unfold/cli/assignment_options.hpp"

namespace unfold::cli {

Option pattern_option() {
  return {.name = "pattern",
          .value = "TEXT",
          .help = "the listing's wording, as 'Move {disk} from {from} to {to}'; may be repeated",
          .repeatable = true};
}

Assignment read_assignment(const Arguments& arguments, const Puzzle& puzzle) {
  const Conventions& conventions = puzzle.conventions;
  Assignment assignment{
      .puzzle = puzzle,
      .names_pegs = arguments.text("pegs") || conventions.pegs != Conventions().pegs,
      .numbers_disks = arguments.text("disk-one") || conventions.largest_is_one,
      .patterns = arguments.texts("pattern")};
  for (const std::string& pattern : assignment.patterns) validate_pattern(pattern);
  return assignment;
}

}  // namespace unfold::cli

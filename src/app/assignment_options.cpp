#include "unfold/app/assignment_options.hpp"

namespace unfold::app {

Option pattern_option() {
  return {.name = "pattern",
          .value = "TEXT",
          .help = "the listing's wording, as 'Move {disk} from {from} to {to}'; may be repeated",
          .repeatable = true};
}

Assignment read_assignment(const Job& job, const Puzzle& puzzle) {
  const Conventions& conventions = puzzle.conventions;
  Assignment assignment{.puzzle = puzzle,
                        .names_pegs = job.text("pegs") || conventions.pegs != Conventions().pegs,
                        .numbers_disks = job.text("disk-one") || conventions.largest_is_one,
                        .patterns = job.texts("pattern")};
  for (const std::string& pattern : assignment.patterns) validate_pattern(pattern);
  return assignment;
}

}  // namespace unfold::app

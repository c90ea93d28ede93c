#include "unfold/app/assignment_options.hpp"

#include "unfold/check/read/pattern.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {

Option pattern_option() {
  return {.name = "pattern",
          .value = "TEXT",
          .help = "the listing's wording, as 'Move {disk} from {from} to {to}'; may be repeated",
          .repeatable = true};
}

Assignment read_assignment(const Job& job, const Puzzle& puzzle) {
  const Conventions& conventions = puzzle.conventions;
  // `--pegs A,B,C,D` is the only way to ask for four pegs, and so fixes no names.
  const std::string names = joined({conventions.pegs.begin(), conventions.pegs.end()}, "");
  const bool only_counts =
      conventions.pegs.size() > 3 && std::string_view("ABCDEFGH").starts_with(names);
  Assignment assignment{
      .puzzle = puzzle,
      .names_pegs = !only_counts && (job.text("pegs") || conventions.pegs != Conventions().pegs),
      .numbers_disks = job.text("disk-one") || conventions.largest_is_one,
      .patterns = job.texts("pattern")};
  for (const std::string& pattern : assignment.patterns) check::parse_pattern(pattern);
  return assignment;
}

}  // namespace unfold::app

#include "fuzzing.hpp"
#include "unfold/core/run.hpp"
#include "unfold/hanoi/puzzle_domain.hpp"

namespace unfold {

void fuzz(std::string_view bytes) {
  Conventions conventions;
  conventions.set("args", std::array{"from,via,to", "from,to,via,n", "from,to"}[bytes.size() % 3]);
  Puzzle puzzle = parse_written_call(bytes, conventions);
  require(puzzle.disks >= 0 && puzzle.disks <= most_disks);
  puzzle.disks %= 4;
  require(is_printable(run_of(puzzle).title()));
}

}  // namespace unfold

#include "fuzzing.hpp"
#include "unfold/hanoi/puzzle.hpp"

namespace unfold {

void fuzz(std::string_view bytes) {
  Puzzle puzzle{3};
  puzzle.conventions.set("move-format", bytes);
  require(is_printable(puzzle.move_text({2, 0, 1}, 6)));
}

}  // namespace unfold

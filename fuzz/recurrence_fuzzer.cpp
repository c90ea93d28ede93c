#include "fuzzing.hpp"
#include "unfold/core/sketch.hpp"
#include "unfold/recurrence/recurrence_domain.hpp"
#include "unfold/views/text/formula.hpp"

namespace unfold {

void fuzz(std::string_view bytes) {
  const bool has_size = bytes.size() % 2 == 0;
  const Run run =
      recurrence::recurrence_run(bytes, has_size ? std::optional<Number>(12) : std::nullopt);
  require(is_printable(run.domain->caption()));
  for (const std::string& line : run.domain->substitution({.depth = 2})) {
    require(is_printable(latex_formula(line)) && !runs_of(line).empty());
  }
  require(run.domain->further_totals().field("growth") != nullptr);
  require((run.domain->sketch() == nullptr) == has_size);
}

}  // namespace unfold

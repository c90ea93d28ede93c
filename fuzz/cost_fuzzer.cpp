#include "fuzzing.hpp"
#include "unfold/app/saved_trace.hpp"
#include "unfold/core/catalog.hpp"
#include "unfold/recurrence/cost_formula.hpp"

namespace unfold {

void fuzz(std::string_view bytes) {
  StringReader file(R"({"version": 2}
    {"event": "call", "name": "sort", "params": ["items", "lo", "hi"], "args": [[3, 1, 2], 0, 2]}
    {"event": "return"})");
  const SavedTrace trace = read_saved_trace(file);
  const Catalog& catalog = *trace.run.source->catalog();
  const Number cost = recurrence::costing_by(bytes, "--cost", catalog)(catalog.call(0));
  require(is_printable(cost.text()));
}

}  // namespace unfold

#include "unfold/app/estimate.hpp"

#include <algorithm>

#include "unfold/views/text/trace.hpp"

namespace unfold::app {

Count estimate_bytes(const Run& run, const Outline& shown, int extra, int indent) {
  const auto catalog = run.source->catalog();
  const std::size_t call = catalog->call_count() > 0 ? catalog->call(0).text.size() : 0;
  const std::size_t leaf =
      catalog->leaf_count() > 0 ? catalog->leaf(0).caption(run.source->size().moves).size() : 0;
  return shown.calls * call + shown.leaves * leaf + shown.nodes() * (extra + 1) +
         std::min(shown.depths, shown.nodes() * deepest_indent) * indent;
}

}  // namespace unfold::app

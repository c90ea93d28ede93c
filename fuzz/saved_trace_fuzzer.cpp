#include "fuzzing.hpp"
#include "unfold/app/saved_trace.hpp"
#include "unfold/core/outline.hpp"
#include "unfold/views/text/trace.hpp"

namespace unfold {

// A trace that is accepted can be shown, and saved again as one that is accepted.
void fuzz(std::string_view bytes) {
  StringReader file{std::string(bytes)};
  const SavedTrace trace = read_saved_trace(file);
  if (trace.solver != "recursive" || outline(*trace.run.source, trace.window).nodes() > 1000)
    return;
  require(is_utf8(written([&](Writer& out) {
    Document document(out, Format::text);
    write_trace(trace.run, trace.window, {.returns = true}, document);
  })));
  const std::string saved = written([&](Writer& out) { write_saved_trace(trace, out); });
  try {
    StringReader again(saved);
    require(read_saved_trace(again).run.source->size() == trace.run.source->size());
  } catch (const Error& refusal) {
    throw std::logic_error(refusal.what());
  }
}

}  // namespace unfold

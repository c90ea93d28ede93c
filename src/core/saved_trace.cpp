#include "unfold/core/error.hpp"
#include "unfold/core/saved_runs.hpp"
#include "unfold/core/unicode.hpp"

namespace unfold {

SavedTrace read_saved_trace(Reader& reader) {
  EventReader events(reader);
  try {
    const auto header = events.next();
    if (!header || !header->has("version")) {
      fail(
          "this is not a saved trace, which starts with a header that gives its version; "
          "'unfold trace -f jsonl' makes one");
    }
    if (const Count version = header->count("version"); version != saved_trace_version) {
      fail("the format's version is {}, and this Unfold reads version {}", version,
           saved_trace_version);
    }
    if (header->has("puzzle")) return read_saved_puzzle(*header, events);
    return {read_saved_program(*header, events)};
  } catch (const Error& error) {
    fail("{}:{}: {}", printable(reader.name()), std::max<std::size_t>(1, events.line_number()),
         error.what());
  }
}

}  // namespace unfold

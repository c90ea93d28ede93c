#include "cli/arguments.hpp"
#include "unfold/base/error.hpp"

namespace unfold::cli {

Command steps_command() {
  return {
      "steps", "SUBJECT", "not built yet", {Format::text}, {}, {}, [](const Arguments&) -> Status {
        fail("not built yet");
      }};
}

}  // namespace unfold::cli

#include "cli/arguments.hpp"
#include "unfold/base/error.hpp"

namespace unfold::cli {

Command check_command() {
  return {
      "check", "SUBJECT", "not built yet", {Format::text}, {}, {}, [](const Arguments&) -> Status {
        fail("not built yet");
      }};
}

}  // namespace unfold::cli

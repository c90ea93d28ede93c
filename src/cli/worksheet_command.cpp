#include "cli/arguments.hpp"
#include "unfold/base/error.hpp"

namespace unfold::cli {

Command worksheet_command() {
  return {"worksheet",
          "SUBJECT",
          "not built yet",
          {Format::text},
          {},
          {},
          [](const Arguments&) -> Status { fail("not built yet"); }};
}

}  // namespace unfold::cli

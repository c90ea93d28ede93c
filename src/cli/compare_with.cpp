#include "cli/compare_with.hpp"

#include "unfold/base/error.hpp"

namespace unfold::cli {

OptionGroup compare_with_options() {
  return {"Against a file", {{"with", "FILE", "a listing, a program or a saved trace"}}};
}
Status compare_with(const Arguments&, const Subject&, const std::string&) { fail("not built yet"); }

}  // namespace unfold::cli

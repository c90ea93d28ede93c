#include "cli/program_subject.hpp"

#include "unfold/base/error.hpp"

namespace unfold::cli {

OptionGroup program_options() { return {"C and C++ subjects"}; }
bool is_source_file(const std::filesystem::path& path) {
  return path.extension() == ".c" || path.extension() == ".cpp";
}
Run trace_program(const Arguments&, const std::filesystem::path&) { fail("not built yet"); }

}  // namespace unfold::cli

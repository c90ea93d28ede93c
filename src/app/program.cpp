#include "unfold/app/program.hpp"

#include <algorithm>
#include <array>

#include "unfold/core/words.hpp"

namespace unfold {

bool is_c_or_cpp(const std::filesystem::path& path) {
  constexpr std::array<std::string_view, 5> extensions = {".c", ".cpp", ".cc", ".cxx", ".c++"};
  return std::ranges::count(extensions, lower_case(path.extension().string())) > 0;
}

bool is_source_file(const std::filesystem::path& path) { return is_c_or_cpp(path); }

}  // namespace unfold

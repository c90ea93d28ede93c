#include "unfold/app/program.hpp"

#include <map>

#include "unfold/core/words.hpp"

namespace unfold {

std::string_view source_language(const std::filesystem::path& path) {
  static const std::map<std::string, std::string_view> by_extension = {
      {".c", "c"},   {".cpp", "c"},     {".cc", "c"},     {".cxx", "c"},
      {".c++", "c"}, {".py", "python"}, {".java", "java"}};
  const auto found = by_extension.find(lower_case(path.extension().string()));
  return found == by_extension.end() ? "" : found->second;
}

}  // namespace unfold

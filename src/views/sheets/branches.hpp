#pragma once

#include "unfold/views/sheets/sheet.hpp"

namespace unfold::worksheet {

/// For each line of an indented tree, and each level down to its own: whether a later line hangs
/// from the same trunk.
inline std::vector<std::vector<bool>> branches_of(const std::vector<Sheet::Line>& lines) {
  std::vector<std::vector<bool>> branches(lines.size());
  std::vector<bool> goes_on;
  for (std::size_t row = lines.size(); row-- > 0;) {
    goes_on.resize(lines[row].depth);
    branches[row] = goes_on;
    if (!goes_on.empty()) goes_on.back() = true;
  }
  return branches;
}

}  // namespace unfold::worksheet

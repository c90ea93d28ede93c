#include "unfold/views/steps/pile.hpp"

namespace unfold {

int Pile::add(std::string text, int below, std::string detail) {
  rows.push_back({std::move(text), std::move(detail), below, height(below) + 1});
  return static_cast<int>(rows.size()) - 1;
}

void Pile::add_scene(const std::vector<std::string>& texts) {
  std::vector<int> earlier;
  if (!tops.empty()) earlier = rows_in(static_cast<int>(tops.size()) - 1);
  int top = no_row;
  for (const std::string& text : texts) {
    if (!earlier.empty() && rows[earlier.back()].text == text) {
      top = earlier.back();
      earlier.pop_back();
    } else {
      top = add(text, top);
      earlier.clear();
    }
  }
  tops.push_back(top);
}

std::vector<int> Pile::rows_in(int scene) const {
  std::vector<int> found;
  for (int row = tops[scene]; row != no_row; row = rows[row].below) found.push_back(row);
  return found;
}

}  // namespace unfold

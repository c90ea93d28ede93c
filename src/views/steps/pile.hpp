#pragma once

#include <string>
#include <vector>

namespace unfold {

/// Rows of text that change from scene to scene. Scenes share the rows that they have in common,
/// so a deep stack takes room in proportion to its calls.
struct Pile {
  enum class Kind {
    stack,  ///< grows upwards
    log,    ///< grows downwards
    note    ///< a few sentences
  };
  static constexpr int no_row = -1;
  struct Row {
    std::string text;
    std::string detail;  ///< in smaller type, such as a frame's locals
    int below = no_row;
    int height = 0;  ///< of the pile that ends with this row
  };

  /// Returns the new row.
  int add(std::string text, int below, std::string detail = "");
  /// Adds a scene with these texts, from the first row on.
  void add_scene(const std::vector<std::string>& texts);
  int height(int top) const { return top == no_row ? 0 : rows[top].height; }
  /// A scene's rows, from the last to the first.
  std::vector<int> rows_in(int scene) const;

  Kind kind;
  std::string title;
  std::vector<Row> rows;
  std::vector<int> tops;  ///< each scene's last row
};

}  // namespace unfold

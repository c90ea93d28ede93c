#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace unfold {

/// What a terminal of 80 columns shows of the bytes that it is sent. It obeys line feeds, carriage
/// returns, tabs, backspaces and the codes that erase; it shows no colours.
class Terminal {
 public:
  void print(std::string_view bytes);

  /// The lines that have been left since this was last asked, in printable text.
  std::vector<std::string> take_lines() { return std::move(lines_); }
  /// Whether the screen has been cleared since this was last asked.
  bool take_clearing();
  /// The line that the cursor is on.
  std::string line() const;

 private:
  void obey(char control);
  void obey_escape(std::string_view code);
  void put(std::string_view character);

  std::vector<std::string> lines_;
  std::vector<std::string> cells_;  ///< the second cell of a wide character is empty
  std::size_t column_ = 0;
  std::string escape_;  ///< a code that is not yet complete
  bool cleared_ = false;
};

}  // namespace unfold

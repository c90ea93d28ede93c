#pragma once

#include <array>
#include <map>
#include <set>
#include <string>

namespace unfold {

/// A variable that the code uses as an index, as `m` is in `s[m - 1]`.
struct Subscript {
  std::string variable;
  int offset = 0;

  auto operator<=>(const Subscript&) const = default;
};

/// For each array's name, the subscripts in its first and its second pair of brackets.
using Subscripts = std::map<std::string, std::array<std::set<Subscript>, 2>>;

Subscripts subscripts_in(std::string_view code);

/// The code of the function that is defined at this line, as far as its indentation shows.
std::string_view function_at(std::string_view code, int line);

}  // namespace unfold

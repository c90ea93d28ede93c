#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "unfold/core/event.hpp"

namespace unfold {

/// What an argument of the function stands for. The first three are numbered as pegs are.
enum class Role { from, via, to, n };

/// How a course writes the puzzle down. None of it changes the solution.
struct Conventions {
  std::string name = "TH";
  std::vector<Role> arguments = {Role::n, Role::from, Role::via, Role::to};
  int base = 0;  ///< the n at which a call makes no more calls
  std::array<std::string, 3> pegs = {"A", "B", "C"};
  bool largest_is_one = false;
  std::string move_format = "Move disk {disk} from {from} to {to}";

  /// Sets a convention as the option of that name does, and refuses a bad value.
  void set(std::string_view option, std::string_view value);
  /// The value that `set` would take.
  std::string get(std::string_view option) const;

  static constexpr std::array<std::string_view, 6> options = {"name", "args",     "base",
                                                              "pegs", "disk-one", "move-format"};

  bool operator==(const Conventions&) const = default;
};

std::string_view name_of(Role role);

}  // namespace unfold

#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "unfold/core/event.hpp"

namespace unfold {

/// What an argument of the function stands for. The first three are numbered as pegs are.
enum class Role { from, via, to, n };

/// The language of the code that is shown. A sketch is C with no more than the recursion.
enum class Notation { sketch, c, java, python, pseudocode };

/// How a course writes the puzzle down. Only the number of pegs changes the solution.
struct Conventions {
  std::string name = "TH";
  std::vector<Role> arguments = {Role::n, Role::from, Role::via, Role::to};
  int base = 0;  ///< the n at which a call makes no more calls
  std::vector<std::string> pegs = {"A", "B", "C"};
  bool largest_is_one = false;
  std::string move_format = "Move disk {disk} from {from} to {to}";
  std::array<std::string, 4> parameters;  ///< by Role; empty for the usual name
  Notation notation = Notation::sketch;

  bool takes_via() const { return arguments.size() == 4; }
  bool wants_program() const {
    return notation != Notation::sketch && notation != Notation::pseudocode;
  }
  /// The course's number for the disk of this size among so many, and the other way round.
  int disk_label(int disk, int disks) const { return largest_is_one ? disks + 1 - disk : disk; }
  /// The course's name for a word that `is_parameter`; any other word as it is.
  std::string parameter_name(std::string_view word) const;

  /// Sets a convention as the option of that name does, and refuses a bad value.
  void set(std::string_view option, std::string_view value);
  /// The value that `set` would take; empty for `params` and `language` if they are not set.
  std::string get(std::string_view option) const;

  static constexpr std::array<std::string_view, 8> options = {
      "name", "args", "base", "pegs", "disk-one", "move-format", "params", "language"};

  bool operator==(const Conventions&) const = default;
};

std::string_view name_of(Role role);
/// Whether it is a role's name, or `via2` to `via6` for the further spare pegs.
bool is_parameter(std::string_view word);

}  // namespace unfold

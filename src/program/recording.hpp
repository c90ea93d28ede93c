#pragma once

#include "unfold/core/spelling.hpp"
#include "unfold/core/tree.hpp"
#include "unfold/program/history.hpp"

namespace unfold {

/// In the order of Dialect, as a saved trace names them.
constexpr std::array<std::string_view, 3> dialect_names = {"c", "python", "java"};

/// A further source file, which lies in a program's code from this line on.
struct IncludedFile {
  std::string file;
  int first_line;
};

/// What is known of a program before it runs.
struct ProgramText {
  std::string file;
  std::string code;  ///< in UTF-8
  Dialect dialect = Dialect::c;
  std::vector<std::string> watched;  ///< the variables that every view is to show
  std::vector<IncludedFile> included;
  /// Whether what one statement prints is a leaf of its own, so that a loop's turns can be seen.
  bool splits_lines = false;
  bool draws_boards = false;  ///< beside the calls, which then give only a board's name

  /// Adds a file's text to the code, under a line with its name. Returns what to add to the
  /// numbers of its lines.
  int include(const std::string& name, std::string_view text);
  /// The file's own number for a line of the code; 0 between files.
  int number_of(int line) const;
  /// "line 3", or "line 3 of tree.h"
  std::string place_of(int line) const;
};

/// All that was recorded of one run of it.
struct ProgramRecord {
  ProgramText text;
  std::shared_ptr<const Tree> tree;
  History history;
};

/// What each line of the code printed of a leaf.
std::vector<std::pair<std::string_view, int>> pieces_of(const Leaf& leaf);

}  // namespace unfold

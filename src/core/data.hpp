// A program's data at one instant, in the shapes that a textbook draws. All text is printable.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace unfold {

struct Cell {
  std::string text;
  std::string index;      ///< or its key; empty for a gap, and where there are none
  bool is_blank = false;  ///< it holds 0, false or the like
  bool is_in_play = true;
  std::vector<std::string> pointers;  ///< the variables that hold its index

  bool operator==(const Cell&) const = default;
};

/// An array, a map or a single variable as one row, or a grid as several.
struct Cells {
  std::string name;
  std::uint64_t id = 0;  ///< as in Value
  std::vector<std::vector<Cell>> rows;
  /// For a grid, a cell for each row and each column, with its index and its pointers.
  std::vector<Cell> row_heads;
  std::vector<Cell> column_heads;

  bool is_grid() const { return !row_heads.empty(); }
  bool operator==(const Cells&) const = default;
};

struct LinkedNode {
  struct Link {
    std::string name;
    std::uint64_t to;  ///< 0 for null

    bool operator==(const Link&) const = default;
  };

  std::uint64_t id = 0;
  std::string key;  ///< `…` if the node was not recorded
  std::vector<Link> links;
  std::vector<std::string> pointers;         ///< the running call's variables that point to it
  std::vector<std::string> paused_pointers;  ///< and those of the calls that wait

  bool operator==(const LinkedNode&) const = default;
};

struct Data {
  /// How a call in a search ended.
  enum class Finding { none, dead_end, solution };

  std::vector<Cells> arrays;
  std::vector<LinkedNode> nodes;  ///< each after one that links to it, but for roots

  /// These are for a call's node in a tree: how it reads beside this picture, and how it ended.
  std::string heading;
  std::string ending;
  Finding finding = Finding::none;
  bool is_needed = false;  ///< the call's text alone would not show this well

  bool empty() const { return arrays.empty() && nodes.empty(); }
  bool operator==(const Data&) const = default;
};

}  // namespace unfold

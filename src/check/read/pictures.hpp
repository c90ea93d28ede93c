// Listings that show what is on each peg, as rows (`A: 3 2`) or as lists (`[3, 2] [] [1]`).
#pragma once

#include <span>

#include "unfold/check/read/clause.hpp"

namespace unfold::check {

/// The disks on one peg, and where a line has them.
struct DiskList {
  Peg peg = not_a_peg;  ///< if it is named
  std::vector<int> disks;
  std::size_t start = 0;
  std::size_t end = 0;
};

std::vector<DiskList> disk_lists_in(const Clause& line);

/// Whether there is a list for each peg, and no disk is in them twice.
bool is_picture(std::span<const DiskList> lists, const Brief& brief);

/// Takes the change from each picture to the next for a move. None if there are no such changes.
/// If `worded`, some line also reads as a move.
std::vector<Reading> read_pictures(const Brief& brief, bool worded);

}  // namespace unfold::check

#pragma once

#include <string>
#include <vector>

#include "unfold/hanoi/conventions.hpp"

namespace unfold {

/// The function as the course's book would print it. The marks are indexes into `lines`.
struct Code {
  std::vector<std::string> lines;
  int test;       ///< where it asks whether n is the base case
  int base_move;  ///< the move that a base case makes; `move` if it makes none
  int first_call;
  int move;
  int second_call;
  int end;
};

Code code_of(const Conventions& conventions);

}  // namespace unfold

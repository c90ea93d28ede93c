#pragma once

#include "unfold/languages/execution.hpp"

namespace unfold {

/// Our ends of a program's streams.
struct Streams {
  ProgramInput& input;
  const Descriptor& output;
  const Descriptor& errors;
  const Descriptor& log;
};

/// Passes on the program's input and errors, and checks the limits that it cannot check for itself,
/// until it ends or must be stopped. Fills in `execution`, but for its log.
void supervise(Process& process, const Task& task, const Streams& streams, Execution& execution);

}  // namespace unfold

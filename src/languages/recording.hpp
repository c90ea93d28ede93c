#pragma once

#include "unfold/app/program.hpp"
#include "unfold/languages/channel.hpp"

namespace unfold {

constexpr std::uint64_t megabyte = 1'000'000;

/// What a program left behind, however it ended and wherever it ran.
struct Remains {
  std::string_view log;  ///< which it may have scribbled on
  std::size_t log_capacity = 0;
  std::string_view output;
  int status = 0;  ///< or minus the signal that ended it
  Stop stop = Stop::none;
  bool was_reading = false;  ///< when it ran out of time
};

/// What a language makes of the log that its recorder wrote.
struct Recording {
  Run run;  ///< in which the calls that were open at the end did not return
  /// How many those were, where the last call of all may have ended earlier without returning.
  std::size_t open_calls = SIZE_MAX;
  std::string exception;   ///< the type of one that was not caught
  Stop stop = Stop::none;  ///< if the recorder stopped the program
  bool has_status = true;  ///< false for `void main`
  bool is_traced = true;
  std::vector<std::string> notes;
  Inventory inventory;
};

}  // namespace unfold

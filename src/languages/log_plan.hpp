#pragma once

#include "unfold/app/program.hpp"
#include "unfold/languages/text_log.hpp"
#include "unfold/program/recording.hpp"

namespace unfold {

/// What a text log says of its program, beside what that did.
struct LogPlan {
  struct Traced {
    Function function;
    std::uint64_t cycle = 0;
    /// If it is not sure to be recursive, only if its cycle recursed or nothing else is shown.
    bool is_shown = false;
    bool has_memo = false;
    bool hides_arguments = false;
  };
  struct Returned {
    std::string text;
    bool recalls = false;
  };

  /// A line of the log, as a line of `text`.
  int line(std::uint64_t logged) const;

  ProgramText text;
  std::vector<int> offsets = {0};  ///< of each file in the text
  std::vector<Traced> functions;
  std::vector<Returned> expressions = std::vector<Returned>(1);
  Inventory inventory;
  bool is_whole = false;  ///< if not, the program was run plainly, or stopped at its start
};

/// Throws CompileError if the program could not start.
LogPlan read_log_plan(const TextLog& log, ProgramText text, const ProgramRequest& request);

}  // namespace unfold

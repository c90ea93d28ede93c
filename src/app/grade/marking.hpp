// Runs one student's program on each case, and says what is wrong with it.
#pragma once

#include "unfold/app/grade/submission.hpp"
#include "unfold/app/with/pegged_run.hpp"

namespace unfold::app {

/// What the model does in one case.
struct ModelAnswer {
  std::string output;
  std::optional<Size> size;  ///< if all of its run was traced
};

/// The exercise, with its cases from the smallest to the largest.
struct Exercise {
  std::vector<Case> cases;
  ProgramRequest request;
  /// For Hanoi. Each case has its own number of disks.
  std::optional<Assignment> puzzle;
  /// For any other exercise, one for each case.
  std::vector<ModelAnswer> answers;
  bool wants_recursion = true;
  bool wants_pages = false;
};

/// How one case went. Its text is printable.
struct CaseResult {
  std::string name;
  std::string_view verdict;
  bool passed = false;
  std::string summary;  ///< what happened, in one line
  std::string mistake;  ///< the same for all who go wrong in this way
  std::string account;  ///< in full, for the student: lines of text
  int code_line = 0;    ///< where it went wrong, if known
  int call_line = 0;    ///< where the call that it went wrong in was made
  Count moment;         ///< the number of the printed line at which it did, or 0
  /// For a page: the program's own calls, with pegs that move as it says.
  std::optional<PeggedRun> pegged;
};

/// A student's row. Its text is printable.
struct Mark {
  const HandIn* hand_in = nullptr;
  std::string file;
  std::vector<CaseResult> results;
  std::optional<bool> recursive;  ///< if the runs show it
  bool lacks_recursion = false;   ///< where that was asked for
  std::string mistake;
  std::vector<std::string> notes;
  /// The program's calls and the model's, in the case where it makes the most.
  std::optional<std::pair<Size, Size>> costs;

  /// The first case that fails, or else the last.
  const CaseResult& deciding() const;
  int passed() const;
  /// False if Unfold could not judge some case, which is no mark against the student.
  bool is_complete() const;
  bool is_right() const { return passed() == std::ssize(results) && !lacks_recursion; }
  /// From 0 to 1.
  double score() const;
  std::string note() const;
};

/// A mark, and the run to show with it: that of the first case that fails, or else a small one.
struct Marked {
  Mark mark;
  std::optional<Run> run;
  std::size_t shown = 0;  ///< that case's place
  std::string trouble;    ///< if Unfold could not run it at all
};

Marked mark_hand_in(Host& host, const Roster& roster, const HandIn& hand_in,
                    const Exercise& exercise);

/// Runs the model on each case. Refuses one that fails.
std::vector<ModelAnswer> answers_of(Host& host, const std::filesystem::path& model,
                                    const Exercise& exercise);

}  // namespace unfold::app

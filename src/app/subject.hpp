#pragma once

#include "unfold/app/job.hpp"
#include "unfold/app/saved_trace.hpp"
#include "unfold/hanoi/puzzle_domain.hpp"
#include "unfold/hanoi/solver.hpp"

namespace unfold::app {

/// A run, with the window and the solver that it was saved with, if it was.
using Subject = SavedTrace;

OptionGroup convention_options();
/// `puzzle`, with its conventions and variant changed as the options say.
Puzzle read_puzzle_options(const Job& job, Puzzle puzzle = {});

/// The command's one operand: a number of disks, a written call, a saved trace or a source file.
/// With none, the number of disks is that of --start or --goal or, on a terminal, is asked for.
Subject read_subject(const Job& job);
Subject read_subject(const Job& job, const std::string& operand);

/// The subject's puzzle. Refuses a program's run, saying that `what` needs a puzzle.
const PuzzleSource& require_puzzle(const Run& run, std::string_view what);

/// Commits the output, and tells of a traced program's failure.
Status conclude(const Job& job, Output& output, const Run& run);

}  // namespace unfold::app

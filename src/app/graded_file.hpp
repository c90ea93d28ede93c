// The file that --with names, in `compare`, `steps` and `states`.
#pragma once

#include "unfold/app/job.hpp"
#include "unfold/app/with/comparison.hpp"

namespace unfold::app {

/// The run of a source file or a program's saved trace; nothing for a listing.
std::optional<Run> read_other_program(const Job& job, const std::string& file);

struct GradedFile {
  std::string name;  ///< printable
  std::optional<Printout> program;
  Graded graded;

  const Run* run() const { return program ? &program->run() : nullptr; }
};

/// Reads a listing, or runs a program, and grades its moves. Refuses one that can have no verdict,
/// unless it is a program that failed.
GradedFile grade_file(const Job& job, const Puzzle& puzzle, const std::string& file);

/// Tells how the program failed, and of a verdict that is not `optimal`.
Status conclude(const Job& job, const GradedFile& file);

/// --with and --pattern.
OptionGroup own_moves_options();

}  // namespace unfold::app

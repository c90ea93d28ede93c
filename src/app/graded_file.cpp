#include "unfold/app/graded_file.hpp"

#include "unfold/app/assignment_options.hpp"
#include "unfold/app/program_subject.hpp"
#include "unfold/app/subject.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {
namespace {

/// JSON Lines may also be a listing, as `moves -f jsonl` writes it.
bool is_saved_trace(Host& host, const std::string& file) {
  if (host.kind_of(file) != FileKind::file) return false;
  const std::string text = decoded(read_some(*host.open(file), 4096));
  const std::string_view header = trimmed(text).substr(0, trimmed(text).find('\n'));
  return header.starts_with('{') && header.contains(R"("version")");
}

}  // namespace

std::optional<Run> read_other_program(const Job& job, const std::string& file) {
  if (is_source_file(file)) return trace_other_program(job, file);
  if (!is_saved_trace(job.host(), file)) return std::nullopt;
  Run run = read_saved_trace(*job.host().open(file)).run;
  if (puzzle_of(run) != nullptr) return std::nullopt;
  if (run.file.empty()) run.file = file;
  return run;
}

GradedFile grade_file(const Job& job, const Puzzle& puzzle, const std::string& file) {
  const Assignment assignment = read_assignment(job, puzzle);
  std::optional<Printout> program;
  if (auto run = read_other_program(job, file)) program.emplace(std::move(*run));
  Graded graded = grade(program ? program->transcript(puzzle.disks)
                                : Transcript::of_file(*job.host().open(file), puzzle.disks),
                        assignment);
  const Verdict verdict = graded.grade.verdict;
  if (program && program->run().lacked_input && verdict != Verdict::optimal) {
    fail(
        "{0} asked for input and had none, so there is no verdict; give it some, as in "
        "'echo {1} | unfold {2} {1} --with {3}'",
        in_quotes(file), puzzle.disks, job.command().name, printable(file));
  }
  if (verdict == Verdict::unreadable && (!program || program->run().failure.empty())) {
    fail("{} is unreadable: {}", in_quotes(file), graded.grade.cause);
  }
  return {printable(file), std::move(program), std::move(graded)};
}

Status conclude(const Job& job, const GradedFile& file) {
  const Grade& grade = file.graded.grade;
  const bool failed = file.program && !file.run()->failure.empty();
  if (failed) job.host().tell(file.run()->failure);
  if (grade.verdict == Verdict::optimal) return failed ? Status::finding : Status::done;
  job.host().tell(fmt::format("{}: {}", file.name, summary_of(grade)));
  return Status::finding;
}

OptionGroup own_moves_options() {
  return {"Your own moves",
          {{"with", "FILE", "take the moves from a listing, a program or its saved trace"},
           pattern_option()}};
}

}  // namespace unfold::app

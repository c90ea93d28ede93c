#include "unfold/app/program_subject.hpp"
#include "unfold/app/subject.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/text/snapshot.hpp"

namespace unfold::app {
namespace {

Status run_at(const Job& job) {
  const Format format = job.format();
  const std::vector<std::string>& operands = job.operands();
  if (operands.size() != 2) {
    fail("at takes a subject and a move's number, as in 'unfold at 3 4', but was given {}",
         counted(operands.size(), "operand"));
  }
  const Run run = read_subject(job, operands[0]).run;
  const Count& moves = run.source->size().moves;
  if (moves == 0)
    fail("there is no move {}: {} makes no moves", in_quotes(operands[1]), run.title());
  const Count number = parse_number(operands[1], "the move's number", 1, moves);

  const auto out = job.open_output();
  if (format == Format::json) {
    write_snapshot_as_json(run, number, *out);
  } else {
    Document document(*out, format);
    write_snapshot(run, number, document);
    document.finish();
  }
  return conclude(job, *out, run);
}

}  // namespace

Command at_command() {
  return {"at",
          "SUBJECT K",
          "move K, the pegs after it, and the stack as it is made",
          {Format::text, Format::markdown, Format::latex, Format::json},
          {convention_options(), program_options()},
          {{"unfold at 4 6", "the sixth move of four disks"},
           {"unfold at 64 9223372036854775808 -f json", "the move of the largest of 64 disks"}},
          run_at};
}

}  // namespace unfold::app

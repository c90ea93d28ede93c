#include "fuzzing.hpp"
#include "unfold/app/with/comparison.hpp"

namespace unfold {
namespace {

void check_as(std::string_view bytes, const Assignment& assignment) {
  StringReader file{std::string(bytes)};
  const Graded graded = grade(Transcript::of_file(file, assignment.puzzle.disks), assignment);
  const Report report{"input", graded.grade, skipped_lines(graded.reading, 10)};
  const Grade& result = report.grade;
  if (result.verdict == Verdict::optimal)
    require(result.moves == assignment.puzzle.rules().fewest_moves());
  if (result.verdict == Verdict::unreadable) require(!result.cause.empty());
  require(is_utf8(written([&](Writer& out) {
    Document document(out, Format::text);
    if (result.verdict != Verdict::unreadable) {
      write_beside_trace(graded.reading, report, moves_to_compare(result), document);
    }
    write_report(report, document);
    write_reports_as_json({&report, 1}, out);
  })));
}

}  // namespace

// The input's length picks the task, and a first line with a placeholder is a pattern.
void fuzz(std::string_view bytes) {
  Assignment assignment{{bytes.size() % 2 == 0 ? 3 : static_cast<int>(bytes.size() % 5)}};
  check_as(bytes, assignment);

  const std::string_view first_line = bytes.substr(0, bytes.find('\n'));
  const bool is_pattern = first_line.find("{to}") != std::string_view::npos;
  assignment.patterns = {std::string(is_pattern ? first_line : "{disk} from {from} to {to}")};
  check_as(bytes, assignment);

  Assignment named{.puzzle = {assignment.puzzle.disks, {.pegs = {"left tower", "1", "右"}}},
                   .names_pegs = true};
  check_as(bytes, named);
}

}  // namespace unfold

#include "fuzzing.hpp"
#include "unfold/check/comparison.hpp"

namespace unfold {
namespace {

void check_as(const Transcript& transcript, const Assignment& assignment) {
  const Listing listing = read_listing(transcript, assignment);
  const Report report{"input", grade(listing, assignment), passed_lines(listing, 10)};
  const Grade& result = report.grade;
  if (result.verdict == Verdict::optimal) require(result.moves == assignment.puzzle.size().moves);
  if (result.verdict == Verdict::unreadable) require(!result.cause.empty());
  require(is_utf8(written([&](Writer& out) {
    Document document(out, Format::text);
    if (result.verdict != Verdict::unreadable) {
      write_beside_trace(listing, report, moves_to_compare(result), document);
    }
    write_report(report, document);
    write_reports_as_json({&report, 1}, out);
  })));
}

}  // namespace

// The input's length picks the task, and a first line with a placeholder is a pattern.
void fuzz(std::string_view bytes) {
  Assignment assignment{{bytes.size() % 2 == 0 ? 3 : static_cast<int>(bytes.size() % 5)}};
  StringReader file{std::string(bytes)};
  const Transcript transcript = Transcript::of_file(file, assignment.puzzle.disks);
  check_as(transcript, assignment);

  const std::string_view first_line = bytes.substr(0, bytes.find('\n'));
  const bool is_pattern = first_line.find("{to}") != std::string_view::npos;
  assignment.patterns = {std::string(is_pattern ? first_line : "{disk} from {from} to {to}")};
  check_as(transcript, assignment);

  Assignment named{.puzzle = {assignment.puzzle.disks, {.pegs = {"left tower", "1", "右"}}},
                   .names_pegs = true};
  check_as(transcript, named);
}

}  // namespace unfold

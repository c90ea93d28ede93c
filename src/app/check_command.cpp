#include <algorithm>

#include "unfold/app/assignment_options.hpp"
#include "unfold/app/subject.hpp"
#include "unfold/check/report.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {
namespace {

namespace fs = std::filesystem;

/// Whether it is a table of verdicts, which an earlier run may have left among the answers.
bool is_table_of_marks(Host& host, const fs::path& file) {
  if (host.kind_of(file) != FileKind::file) return false;
  try {
    const std::string start = lower_case(read_some(*host.open(file), 400));
    const std::string_view titles = std::string_view(start).substr(0, start.find('\n'));
    return titles.find("verdict", titles.find("file")) != std::string_view::npos;
  } catch (const Error&) {
    return false;  // Its row will say why it cannot be read.
  }
}

/// The files in a folder and below it, in order, but for hidden ones. A folder that cannot be read
/// stands for itself, and so gets a row that says why.
void add_files(Host& host, const fs::path& folder, std::vector<fs::path>& files) {
  const auto entries = host.list(folder);
  if (!entries) return files.push_back(folder);
  for (const auto& [path, kind] : *entries) {
    if (path.filename().string().starts_with('.') || is_table_of_marks(host, path)) continue;
    if (kind == FileKind::folder) add_files(host, path, files);
    if (kind == FileKind::file || kind == FileKind::missing) files.push_back(path);
  }
}

std::vector<fs::path> read_files(const Job& job) {
  const std::vector<std::string>& operands = job.operands();
  if (operands.empty()) {
    fail(
        "check needs a file, a folder, or - for standard input, as in "
        "'unfold check moves.txt -n 3'");
  }
  if (std::ranges::count(operands, "-") > 1)
    fail("standard input can be read only once; give - once");
  std::vector<fs::path> files;
  Host& host = job.host();
  for (const std::string& operand : operands) {
    const std::size_t before = files.size();
    if (operand != "-" && host.kind_of(operand) == FileKind::folder) {
      add_files(host, operand, files);
    } else {
      files.emplace_back(operand);
    }
    if (files.size() == before) fail("the folder {} has no files to check", in_quotes(operand));
  }
  const fs::path output = job.output_path();
  for (const fs::path& file :
       host.kind_of(output) == FileKind::file ? files : std::vector<fs::path>()) {
    if (file == "-" || !host.is_same_file(file, output)) continue;
    fail("{} is among the files to check, and would be lost; write to another place",
         in_quotes(file.string()));
  }
  return files;
}

void write_reports(const Job& job, std::span<const Report> reports, Writer& out) {
  const Format format = job.format();
  if (format == Format::json) return write_reports_as_json(reports, out);
  const bool one_file =
      reports.size() == 1 && job.host().kind_of(job.operands().front()) != FileKind::folder;
  const bool as_table = format == Format::csv || !one_file;
  Document document(out, format);
  if (as_table) write_class_table(reports, document);
  for (const Report& report : reports) {
    if (!as_table || report.skipped) write_report(report, document);
  }
  document.finish();
}

Status run_check(const Job& job) {
  const Format format = job.format();
  Puzzle puzzle = read_puzzle_options(job);
  const auto given = job.text("disks");
  const auto disks = given ? parse_disks(*given) : puzzle.variant.disks();
  if (!disks)
    fail("check needs the number of disks that was set, as in 'unfold check moves.txt -n 3'");
  puzzle.disks = *disks;
  const Assignment assignment = read_assignment(job, puzzle);
  if (format == Format::csv) job.refuse({"verbose"}, "does not fit in CSV; use text or JSON");
  const bool verbose = format != Format::csv && job.flag("verbose");
  const std::vector<fs::path> files = read_files(job);

  const auto out = job.open_output();
  std::vector<Report> reports;
  reports.reserve(files.size());
  for (const fs::path& file : files) {
    reports.push_back(
        is_source_file(file)
            ? Report{printable(file.string()),
                     {.puzzle = assignment.puzzle, .cause = std::string(is_a_program)}}
            : check_file(*job.host().open(file), assignment, verbose));
  }
  write_reports(job, reports, *out);
  out->commit();

  const auto verdict = [](const Report& report) { return report.grade.verdict; };
  const auto worst = std::ranges::max_element(reports, {}, verdict);
  if (verdict(*worst) != Verdict::unreadable) {
    return verdict(*worst) == Verdict::optimal ? Status::done : Status::finding;
  }
  // On a terminal the report has just said it.
  if (job.output_path().empty() && job.host().prints_to_terminal()) return Status::trouble;
  fail("{} is unreadable: {}", in_quotes(worst->file), worst->grade.cause);
}

}  // namespace

Command check_command() {
  return {"check",
          "FILE...",
          "a verdict on each move listing",
          {Format::text, Format::markdown, Format::csv, Format::json},
          {{"Options",
            {{"disks", "N", "the number of disks that was set", 'n'},
             pattern_option(),
             {"verbose", "", "list the skipped lines, and report in full on each file", 'v'}}},
           convention_options()},
          {{"unfold check homework/03.txt -n 3", "one listing, with its first mistake explained"},
           {"unfold check homework -n 3 -o marks.csv", "a row for each file in a folder"},
           {"./hanoi | unfold check - -n 3 --pegs S,A,D", "a program's output, with other pegs"}},
          run_check};
}

}  // namespace unfold::app

#include <algorithm>

#include <unistd.h>

#include "unfold/check/report.hpp"
#include "unfold/cli/assignment_options.hpp"
#include "unfold/cli/subject.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold::cli {
namespace {

namespace fs = std::filesystem;

/// The files in a folder and below it, in order, but for hidden ones. A folder that cannot be read
/// stands for itself, and so gets a row that says why.
void add_files(const fs::path& folder, std::vector<fs::path>& files) {
  std::error_code error;
  std::vector<fs::directory_entry> entries(fs::directory_iterator(folder, error), {});
  if (error) files.push_back(folder);
  std::ranges::sort(entries);
  for (const fs::directory_entry& entry : entries) {
    if (entry.path().filename().string().starts_with('.')) continue;
    if (entry.is_directory(error) && !entry.is_symlink(error)) {
      add_files(entry.path(), files);
    } else if (entry.is_regular_file(error) || !entry.exists(error)) {
      files.push_back(entry.path());
    }
  }
}

std::vector<fs::path> read_files(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.empty()) {
    fail(
        "check needs a file, a folder, or - for standard input, as in "
        "'unfold check moves.txt -n 3'");
  }
  if (std::ranges::count(operands, "-") > 1)
    fail("standard input can be read only once; give - once");
  std::vector<fs::path> files;
  std::error_code missing;
  for (const std::string& operand : operands) {
    const std::size_t before = files.size();
    if (operand != "-" && fs::is_directory(operand, missing)) {
      add_files(operand, files);
    } else {
      files.emplace_back(operand);
    }
    if (files.size() == before) fail("the folder {} has no files to check", in_quotes(operand));
  }
  const fs::path output = arguments.output_path();
  for (const fs::path& file :
       fs::is_regular_file(output, missing) ? files : std::vector<fs::path>()) {
    if (!fs::equivalent(file, output, missing)) continue;
    fail("{} is among the files to check, and would be lost; write to another place",
         in_quotes(file.string()));
  }
  return files;
}

void write_reports(const Arguments& arguments, std::span<const Report> reports, Writer& out) {
  const Format format = arguments.format();
  if (format == Format::json) return write_reports_as_json(reports, out);
  const bool one_file = reports.size() == 1 && !fs::is_directory(arguments.operands().front());
  const bool as_table = format == Format::csv || !one_file;
  Document document(out, format);
  if (as_table) write_class_table(reports, document);
  for (const Report& report : reports) {
    if (!as_table || report.passed_over) write_report(report, document);
  }
  document.finish();
}

Status run(const Arguments& arguments) {
  const Format format = arguments.format();
  const auto disks = arguments.text("disks");
  if (!disks)
    fail("check needs the number of disks that was set, as in 'unfold check moves.txt -n 3'");
  const Assignment assignment =
      read_assignment(arguments, {parse_disks(*disks), read_conventions(arguments)});
  if (format == Format::csv) arguments.refuse({"verbose"}, "does not fit in CSV; use text or JSON");
  const bool verbose = format != Format::csv && arguments.flag("verbose");
  const std::vector<fs::path> files = read_files(arguments);

  const auto out = arguments.open_output();
  std::vector<Report> reports;
  reports.reserve(files.size());
  for (const fs::path& file : files) reports.push_back(check_file(file, assignment, verbose));
  write_reports(arguments, reports, *out);
  out->commit();

  const auto verdict = [](const Report& report) { return report.grade.verdict; };
  const auto worst = std::ranges::max_element(reports, {}, verdict);
  if (verdict(*worst) != Verdict::unreadable) {
    return verdict(*worst) == Verdict::optimal ? Status::done : Status::finding;
  }
  // On a terminal the report has just said it.
  if (arguments.output_path().empty() && isatty(STDOUT_FILENO) != 0) return Status::trouble;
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
             {"verbose", "", "list the lines passed over, and report in full on each file", 'v'}}},
           convention_options()},
          {{"unfold check homework/03.txt -n 3", "one listing, with its first mistake explained"},
           {"unfold check homework -n 3 -o marks.csv", "a row for each file in a folder"},
           {"./hanoi | unfold check - -n 3 --pegs S,A,D", "a program's output, with other pegs"}},
          run};
}

}  // namespace unfold::cli

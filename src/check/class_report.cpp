// The reports on many files at once.
#include <map>

#include "unfold/check/report.hpp"
#include "unfold/core/escape.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/text/table.hpp"

namespace unfold {
namespace {

std::string move_of(const std::optional<Fault>& fault, std::string_view none) {
  return fault ? std::to_string(fault->move) : std::string(none);
}

/// The cause, or else the most useful thing that is known.
std::string note_on(const Grade& grade) {
  if (!grade.cause.empty()) return grade.cause;
  if (grade.first_illegal) {
    return fmt::format("line {}: {}", grade.first_illegal->line, grade.first_illegal->broken_rule);
  }
  if (grade.verdict != Verdict::unfinished) return {};
  return fmt::format("it needs at least {}", counted(*grade.moves_needed, "more move"));
}

std::string patterns_of(const Grade& grade) {
  return joined({grade.patterns.begin(), grade.patterns.end()}, "\n");
}

/// For people, who get the long causes under the table.
std::string short_note_on(const Grade& grade) {
  if (grade.verdict == Verdict::unreadable) return "see below";
  const std::string note = note_on(grade);
  if (!note.empty() || grade.patterns.empty()) return note.substr(0, note.find("; check"));
  return fmt::format("read as '{}'{}", grade.patterns[0],
                     grade.patterns.size() > 1 ? " and more" : "");
}

void write_ending(std::span<const Report> reports, Document& document) {
  std::map<Verdict, int> tally;
  for (const auto& [file, grade, passed_over] : reports) {
    ++tally[grade.verdict];
    if (grade.verdict == Verdict::unreadable)
      document.paragraph(fmt::format("{}: {}.", file, grade.cause));
  }
  std::string text;
  for (const auto& [verdict, files] : tally) {
    text += fmt::format("{} {} {}", text.empty() ? ":" : ",", files, name_of(verdict));
  }
  document.paragraph(fmt::format("{}{}.", counted(reports.size(), "file"), text));
}

void write_as_json(const Report& report, Writer& out) {
  const Grade& grade = report.grade;
  out.print(
      R"({{"file": {}, "verdict": "{}", "moves": {}, "first_illegal": {}, "first_departure": {})",
      json_string(report.file), name_of(grade.verdict), grade.moves,
      move_of(grade.first_illegal, "null"), move_of(grade.first_departure, "null"));
  if (const auto& illegal = grade.first_illegal) {
    out.print(R"(, "illegal_line": {}, "rule": {})", illegal->line,
              json_string(illegal->broken_rule));
  }
  if (grade.first_departure && grade.first_departure->line > 0) {
    out.print(R"(, "departure_line": {})", grade.first_departure->line);
  }
  if (grade.moves_needed > 0) out.print(R"(, "moves_needed": "{}")", *grade.moves_needed);
  if (!grade.cause.empty()) out << R"(, "cause": )" << json_string(grade.cause);
  out.print(R"(, "read_as": {}, "pegs": {}, "passed_over": {})", json_strings(grade.patterns),
            json_strings(grade.puzzle.conventions.pegs), grade.lines_passed_over);
  if (report.passed_over) {
    out << R"(, "passed_lines": [)";
    for (const PassedLine& line : *report.passed_over) {
      out.print(R"({}{{"line": {}, "text": {}}})", &line == report.passed_over->data() ? "" : ", ",
                line.number, json_string(line.text));
    }
    out << ']';
  }
  out << '}';
}

}  // namespace

void write_class_table(std::span<const Report> reports, Document& document) {
  const bool csv = document.format() == Format::csv;
  std::vector<Column> columns = {{csv ? "file" : "File"},
                                 {csv ? "verdict" : "Verdict"},
                                 {csv ? "moves" : "Moves", 0, true},
                                 {csv ? "first_illegal" : "Illegal", 0, true},
                                 {csv ? "first_departure" : "Departs", 0, true},
                                 {csv ? "passed_over" : "Passed over", 0, true},
                                 {csv ? "note" : "Note"}};
  if (csv) columns.push_back({"read_as"});
  std::vector<std::vector<std::string>> rows;
  for (const auto& [file, grade, passed_over] : reports) {
    rows.push_back({file, std::string(name_of(grade.verdict)), std::to_string(grade.moves),
                    move_of(grade.first_illegal, ""), move_of(grade.first_departure, ""),
                    std::to_string(grade.lines_passed_over),
                    csv ? note_on(grade) : short_note_on(grade)});
    if (csv) rows.back().push_back(patterns_of(grade));
  }
  write_table(document, columns, rows);
  if (!csv) write_ending(reports, document);
}

void write_reports_as_json(std::span<const Report> reports, Writer& out) {
  out << '[';
  for (const Report& report : reports)
    write_as_json(report, out << (&report == reports.data() ? "" : ",\n "));
  out << "]\n";
}

}  // namespace unfold

// The reports on many files at once.
#include <map>

#include "unfold/check/report.hpp"
#include "unfold/core/json.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/text/table.hpp"

namespace unfold {
namespace {

/// The cause, or else the most useful thing that is known.
std::string note_on(const Grade& grade) {
  if (!grade.cause.empty()) return grade.cause;
  if (const auto& illegal = grade.first_illegal)
    return fmt::format("line {}: {}", illegal->line, illegal->broken_rule);
  if (grade.verdict == Verdict::unfinished && grade.moves_needed)
    return fmt::format("it needs at least {}", counted(*grade.moves_needed, "more move"));
  return {};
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
  for (const auto& [file, grade, skipped] : reports) {
    ++tally[grade.verdict];
    if (grade.verdict == Verdict::unreadable)
      document.paragraph(fmt::format("{}: {}.", file, grade.cause));
  }
  std::string text;
  for (const auto& [verdict, files] : tally)
    text += fmt::format("{} {} {}", text.empty() ? ":" : ",", files, name_of(verdict));
  document.paragraph(fmt::format("{}{}.", counted(reports.size(), "file"), text));
}

Value value_of(const Report& report) {
  const Grade& grade = report.grade;
  const auto move_of = [](auto& fault) {
    return fault ? std::optional(fault->move) : std::nullopt;
  };
  Value row = Value::record({{"file", report.file},
                             {"verdict", name_of(grade.verdict)},
                             {"moves", grade.moves},
                             {"first_illegal", move_of(grade.first_illegal)},
                             {"first_departure", move_of(grade.first_departure)}});
  if (const auto& illegal = grade.first_illegal)
    row.add("illegal_line", illegal->line).add("rule", illegal->broken_rule);
  if (grade.first_departure && grade.first_departure->line > 0)
    row.add("departure_line", grade.first_departure->line);
  if (grade.moves_needed > 0) row.add("moves_needed", *grade.moves_needed);
  if (!grade.puzzle.rules().is_proven()) row.add("proven", false);
  if (!grade.cause.empty()) row.add("cause", grade.cause);
  row.add("read_as", Value::list(grade.patterns));
  row.add("pegs", Value::list(grade.puzzle.conventions.pegs));
  row.add("passed_over", grade.skipped_lines);
  if (!report.skipped) return row;
  Value lines = Value::list();
  for (const auto& [number, text] : *report.skipped)
    lines.add(Value::record({{"line", number}, {"text", text}}));
  return row.add("passed_lines", lines);
}

}  // namespace

void write_class_table(std::span<const Report> reports, Document& document) {
  const bool csv = document.format() == Format::csv;
  std::vector<Column> columns = {{csv ? "file" : "File"},
                                 {csv ? "verdict" : "Verdict"},
                                 {csv ? "moves" : "Moves", 0, true},
                                 {csv ? "first_illegal" : "Illegal", 0, true},
                                 {csv ? "first_departure" : "Differs", 0, true},
                                 {csv ? "passed_over" : "Skipped", 0, true},
                                 {csv ? "note" : "Note"}};
  if (csv) columns.push_back({"read_as"});
  const auto cell_of = [](auto& fault) { return fault ? std::to_string(fault->move) : ""; };
  std::vector<std::vector<std::string>> rows;
  for (const auto& [file, grade, skipped] : reports) {
    rows.push_back({file, std::string(name_of(grade.verdict)), std::to_string(grade.moves),
                    cell_of(grade.first_illegal), cell_of(grade.first_departure),
                    std::to_string(grade.skipped_lines),
                    csv ? note_on(grade) : short_note_on(grade)});
    if (csv) rows.back().push_back(joined({grade.patterns.begin(), grade.patterns.end()}, "\n"));
  }
  write_table(document, columns, rows);
  if (!csv) write_ending(reports, document);
}

void write_reports_as_json(std::span<const Report> reports, Writer& out) {
  out << '[';
  for (const Report& report : reports)
    out << (&report == reports.data() ? "" : ",\n ") << json(value_of(report));
  out << "]\n";
}

}  // namespace unfold

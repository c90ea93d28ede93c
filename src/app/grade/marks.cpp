#include "unfold/app/grade/marks.hpp"

#include <algorithm>
#include <map>

#include "unfold/core/json.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/text/table.hpp"

namespace unfold::app {
namespace {

/// The fields that do not apply are left out.
Value row_of(const Mark& mark) {
  const HandIn& hand_in = *mark.hand_in;
  Value row = Value::record({{"student", hand_in.student}});
  if (!hand_in.id.empty()) row.add("id", hand_in.id);
  if (hand_in.late) row.add("late", true);
  row.add("file", mark.file).add("verdict", mark.deciding().verdict);
  row.add("recursive", mark.recursive).add("passed", mark.passed()).add("of", mark.results.size());
  if (mark.costs) {
    const auto& [own, model] = *mark.costs;
    row.add("calls", own.calls).add("model_calls", model.calls);
    row.add("depth", own.depth).add("model_depth", model.depth);
  }
  if (!mark.mistake.empty()) row.add("mistake", mark.mistake);
  if (!mark.notes.empty()) row.add("note", mark.note());
  return row;
}

struct MarkColumn {
  std::string_view field;
  std::string_view title;  ///< none if it is only for a spreadsheet
  bool numeric = false;
  bool always = true;
};

constexpr MarkColumn mark_columns[] = {{"student", "Student"},
                                       {"id", ""},
                                       {"late", "Late", false, false},
                                       {"file", ""},
                                       {"verdict", "Verdict"},
                                       {"recursive", "Recursive"},
                                       {"passed", "Passed", true},
                                       {"of", "Of", true},
                                       {"score", ""},
                                       {"calls", "Calls", true, false},
                                       {"model_calls", "Model's", true, false},
                                       {"depth", "Depth", true, false},
                                       {"model_depth", "Model's", true, false},
                                       {"mistake", ""},
                                       {"note", "Note"}};

std::string cell_for(const Value* value) {
  if (value == nullptr) return "";
  if (value->kind == Value::Kind::truth) return value->text == "true" ? "yes" : "no";
  return value->text;
}

}  // namespace

void write_marks_table(std::span<const Mark> marks, Document& document) {
  const bool csv = document.format() == Format::csv;
  std::vector<Value> values(marks.size());
  std::ranges::transform(marks, values.begin(), row_of);
  for (std::size_t row = 0; row < marks.size(); ++row) {
    if (marks[row].is_complete())
      values[row].add("score", fmt::format("{:.2f}", marks[row].score()));
  }
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows(marks.size());
  for (const MarkColumn& column : mark_columns) {
    const auto has_it = [&](const Value& row) { return row.field(column.field) != nullptr; };
    if ((!csv && column.title.empty()) || (!column.always && std::ranges::none_of(values, has_it)))
      continue;
    columns.push_back({std::string(csv ? column.field : column.title), 0, column.numeric});
    for (std::size_t row = 0; row < rows.size(); ++row)
      rows[row].push_back(cell_for(values[row].field(column.field)));
  }
  write_table(document, columns, rows);
}

void write_class_summary(std::span<const Mark> marks, Document& document) {
  constexpr std::size_t most_named = 8;
  std::map<std::string_view, std::vector<std::string_view>> students;
  for (const Mark& mark : marks) {
    if (!mark.mistake.empty()) students[mark.mistake].push_back(mark.hand_in->student);
  }
  document.paragraph(fmt::format("{} of {} right.", std::ranges::count_if(marks, &Mark::is_right),
                                 counted(marks.size(), "hand-in")));
  std::vector<std::pair<std::string_view, std::vector<std::string_view>>> groups(students.begin(),
                                                                                 students.end());
  std::ranges::stable_sort(groups, std::greater(),
                           [](const auto& one) { return one.second.size(); });
  std::vector<std::vector<std::string>> rows;
  for (auto& [mistake, names] : groups) {
    const std::size_t count = names.size();
    names.resize(std::min(count, most_named));
    rows.push_back({std::to_string(count), std::string(mistake),
                    joined(names, ", ") + (count > most_named ? ", …" : "")});
  }
  if (!rows.empty()) write_table(document, {{"Students", 0, true}, {"Mistake"}, {"Who"}}, rows);
}

void write_marks_as_json(std::span<const Mark> marks, Writer& out) {
  out << '[';
  for (const Mark& mark : marks) out << (&mark == marks.data() ? "" : ",\n ") << json(row_of(mark));
  out << "]\n";
}

void write_for_gradescope(const Mark& mark, double points, Writer& out) {
  const double each = points / static_cast<double>(mark.results.size());
  Value tests = Value::list();
  for (const CaseResult& result : mark.results) {
    const bool passed = result.passed && !mark.lacks_recursion;
    const bool in_full = &result == &mark.deciding() && !result.account.empty();
    const std::string output = result.passed && !passed
                                   ? "The output is right, but the task asks for recursion."
                               : in_full ? result.account
                                         : result.summary;
    tests.add(Value::record({{"name", result.name},
                             {"score", passed ? each : 0.0},
                             {"max_score", each},
                             {"status", passed ? "passed" : "failed"},
                             {"output", output},
                             {"output_format", "text"}}));
  }
  const std::string note =
      mark.is_complete() ? mark.note() : std::string(left_to_marker) + ' ' + mark.note();
  out << json(Value::record({{"output", note}, {"output_format", "text"}, {"tests", tests}}))
      << '\n';
}

}  // namespace unfold::app

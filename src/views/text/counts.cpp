#include "unfold/views/text/counts.hpp"

#include "unfold/views/text/table.hpp"

namespace unfold {
namespace {

void write_totals(const Run& run, Document& document) {
  const Value totals = totals_of(run);
  for (const Value& total : totals.parts) {
    if (total.kind != Value::Kind::text && total.kind != Value::Kind::number) continue;
    const std::string name =
        total.name == "moves" ? fmt::format("{}s", run.domain->wording().capital_leaf)
                              : static_cast<char>(total.name[0] - 'a' + 'A') + total.name.substr(1);
    const bool is_set = total.name == "growth" && document.format() == Format::latex;
    is_set ? document.paragraph(name + ": " + total.text) : document.line(name + ": " + total.text);
  }
}

}  // namespace

void write_counts(const Run& run, Document& document) {
  const bool plain = document.format() == Format::csv;
  const CountTable table = run.domain->counts(plain);
  if (run.domain->wording().is_mathematics) document.allow_formulas();
  if (!plain) {
    document.heading(run.title());
    write_totals(run, document);
    for (const std::string& note : table.notes) document.paragraph(note);
  }
  if (table.titles.empty()) return;
  std::vector<Column> columns;
  columns.reserve(table.titles.size());
  for (const std::string& title : table.titles) {
    columns.push_back({.title = title, .numeric = columns.size() >= table.word_columns});
  }
  write_table(document, columns, table.rows);
}

Value totals_of(const Run& run) {
  Value further = run.domain->further_totals();
  if (further.field("calls") != nullptr) return further;
  const auto& [calls, moves, depth] = run.source->size();
  Value totals = Value::record({{"moves", moves}, {"calls", calls}, {"depth", depth}});
  for (const Value& field : further.parts) totals.add(field);
  return totals;
}

}  // namespace unfold

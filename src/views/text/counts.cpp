#include "unfold/views/text/counts.hpp"

#include "unfold/core/json.hpp"
#include "unfold/views/text/table.hpp"

namespace unfold {

void write_counts(const Run& run, Document& document) {
  const bool plain = document.format() == Format::csv;
  const CountTable table = run.domain->counts(plain);
  if (!plain) {
    const auto& [calls, moves, depth] = run.source->size();
    document.heading(run.title());
    document.line(fmt::format("{}s: {}", run.domain->wording().capital_leaf, moves));
    document.line(fmt::format("Calls: {}", calls));
    document.line(fmt::format("Depth: {}", depth));
    for (const std::string& note : table.notes) document.paragraph(note);
  }
  std::vector<Column> columns;
  columns.reserve(table.titles.size());
  for (const std::string& title : table.titles) {
    columns.push_back({.title = title, .numeric = columns.size() >= table.word_columns});
  }
  write_table(document, columns, table.rows);
}

void write_counts_as_json(const Run& run, Writer& out) {
  const auto& [calls, moves, depth] = run.source->size();
  Value totals = Value::record({{"moves", moves}, {"calls", calls}, {"depth", depth}});
  for (const Value& field : run.domain->further_totals().parts) totals.add(field);
  out << json(totals) << '\n';
}

}  // namespace unfold

#pragma once

#include <span>
#include <string>
#include <vector>

#include "unfold/views/text/document.hpp"

namespace unfold {

struct Column {
  std::string title;
  int width = 0;  ///< of its widest cell, since rows are written as they come
  bool numeric = false;
};

/// A table in a document, which may here also be CSV.
class Table {
 public:
  Table(Document& document, std::vector<Column> columns);

  /// A cell is printable text, or several such lines joined by '\n'.
  void row(std::span<const std::string> cells, Ink ink = Ink::plain);
  void finish();

 private:
  void begin();
  void write_row(std::span<const std::string> cells, Ink ink);
  void write_lines(std::span<const std::string> cells);
  void write_joined(std::span<const std::string> cells);
  void write_cell(const Column& column, std::string_view text, bool first);

  Writer& out_;
  Format format_;
  std::vector<Column> columns_;
  int lines_ = 0;        ///< on this page
  int slide_lines_ = 0;  ///< and on this slide
  bool last_row_was_tall_ = false;
  int owed_spaces_ = 0;
};

/// A whole table, with its columns as wide as `rows` need.
void write_table(Document& document, std::vector<Column> columns,
                 const std::vector<std::vector<std::string>>& rows);

}  // namespace unfold

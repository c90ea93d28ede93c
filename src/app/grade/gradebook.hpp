#pragma once

#include "unfold/app/grade/marking.hpp"
#include "unfold/core/writer.hpp"

namespace unfold::app {

/// A marker's own sheet from Canvas or Moodle. All but the cells that it fills stay as they were.
class Gradebook {
 public:
  /// Refuses a sheet of neither platform. `column` is the heading to fill, if the marker names one.
  Gradebook(const std::string& bytes, const std::optional<std::string>& column);

  /// `points` is a full mark, unless the sheet says what that is. Returns a sentence that says
  /// where the marks went, and one for each student whose mark could not be entered.
  std::vector<std::string> fill(std::span<const Mark> marks, double points);
  void write(Writer& out) const;

 private:
  using Row = std::vector<std::string>;  ///< its cells as they were written, with any quotes

  std::optional<std::size_t> column_headed(std::string_view heading) const;
  void lay_out_canvas(const std::optional<std::string>& column);
  void lay_out_moodle(const std::optional<std::string>& column);
  Row* row_of(const HandIn& hand_in);

  bool has_mark_ = false;  ///< of byte order
  char separator_ = ',';
  std::string line_end_;
  std::vector<Row> rows_;
  std::size_t id_column_ = 0;
  std::size_t grade_column_ = 0;
  std::optional<std::size_t> comment_column_;
  std::string full_mark_;  ///< as the sheet writes it, if it does
  std::optional<std::size_t> points_row_;
};

}  // namespace unfold::app

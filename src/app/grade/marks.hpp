// What is made of a class's marks.
#pragma once

#include "unfold/app/grade/marking.hpp"
#include "unfold/views/figure/theme.hpp"
#include "unfold/views/text/document.hpp"

namespace unfold::app {

constexpr std::string_view left_to_marker =
    "Some output could not be read, so this is not your final mark: a person must mark it.";

/// A row a student.
void write_marks_table(std::span<const Mark> marks, Document& document);
/// How many are right, and who made each mistake, with the commonest first.
void write_class_summary(std::span<const Mark> marks, Document& document);
void write_marks_as_json(std::span<const Mark> marks, Writer& out);
/// One student's `results.json`, with `points` for all the cases together.
void write_for_gradescope(const Mark& mark, double points, Writer& out);

/// A page for the student, which needs no other file.
void write_feedback(const Marked& marked, const Exercise& exercise, const Theme& theme,
                    Writer& out);

}  // namespace unfold::app

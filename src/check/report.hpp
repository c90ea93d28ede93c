#pragma once

#include <functional>
#include <span>

#include "unfold/check/grade.hpp"
#include "unfold/views/text/document.hpp"

namespace unfold {

struct Report {
  std::string file;  ///< printable
  Grade grade;
  std::optional<std::vector<SkippedLine>> skipped;  ///< if they are to be listed
};

/// Reads and grades a file. What cannot be read is `unreadable`.
Report check_file(Reader& file, const Assignment& assignment, bool verbose);

/// What the verdict means here, as in "move 2 of 3 breaks a rule".
std::string summary_of(const Grade& grade);

/// Adds to what is said of a fault, for a listing that came from a run.
using FaultNote = std::function<void(const Fault&)>;

/// The verdict, each fault with the pegs and the calls at that moment, and how the file was read.
void write_report(const Report& report, Document& document, const FaultNote& note = {});

/// A row a file, and then how many had each verdict. CSV has the table alone.
void write_class_table(std::span<const Report> reports, Document& document);
void write_reports_as_json(std::span<const Report> reports, Writer& out);

}  // namespace unfold

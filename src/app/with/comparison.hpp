// `compare --with`: a listing or a program beside the solver, or two programs beside each other.
#pragma once

#include "unfold/check/report.hpp"
#include "unfold/core/run.hpp"

namespace unfold {

/// The leaves of a program's run, in order. Refuses a run of which only a part was saved.
class Printout {
 public:
  explicit Printout(Run run);

  const Run& run() const { return run_; }
  /// All that it printed, byte for byte.
  const std::string& text() const { return text_; }
  /// A leaf a line, so that moves printed without line feeds still belong to their calls, and a
  /// prompt stands apart from them.
  Transcript transcript(int disks) const;

  /// The calls that were open, outermost first, as a line of the transcript was printed.
  std::vector<const Call*> stack_at_line(std::size_t line) const;
  /// That line's leaf and its number, which is 0 outside the calls.
  const Leaf& leaf_at_line(std::size_t line) const { return *pieces_[line - 1].leaf; }
  std::uint64_t number_at_line(std::size_t line) const { return pieces_[line - 1].number; }
  /// The line of the transcript that holds a byte of the text.
  std::size_t line_at_byte(std::size_t offset) const;

 private:
  class Collector;
  struct Piece {
    std::size_t end;       ///< in the text
    std::uint64_t number;  ///< the leaf's, or 0 if it has none
    const Leaf* leaf;
  };

  Run run_;
  std::string text_;
  std::vector<Piece> pieces_;
};

/// Says in which calls a program printed a line of its transcript, or that it was in none.
void write_own_stack(const std::string& file, const Printout& printout, std::size_t line,
                     Document& document);

/// The moves to show of a listing and the solver, if the user does not say: all the listing's, and
/// the first few that it lacks.
Range moves_to_compare(const Grade& grade);

/// The solver's trace, with the listing's move beside each of its own, and the first difference
/// marked.
void write_beside_trace(const Reading& reading, const Report& report, const Range& range,
                        Document& document);

/// The lines of the longer output.
std::size_t lines_to_compare(const Printout& left, const Printout& right);

/// A range of the lines that two runs printed, side by side; then whether all agree, and each run's
/// calls and depth. Returns whether they agree.
bool write_run_comparison(const Printout& left, const Printout& right,
                          const std::optional<Range>& lines, Document& document);

}  // namespace unfold

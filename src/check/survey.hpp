// A program prints its moves from a template or two. So the clauses of a transcript are sorted by
// shape, and the shape that most plainly and most often names two pegs is taken for the template.
#pragma once

#include <compare>
#include <functional>

#include "unfold/check/pattern.hpp"
#include "unfold/check/roles.hpp"

namespace unfold::check {

constexpr std::size_t most_shapes = 5'000;

/// Where a clause is.
struct Place {
  std::size_t line = 0;
  std::size_t clause = 0;

  auto operator<=>(const Place&) const = default;
};

/// The clauses that have one shape.
struct Shape {
  std::vector<const Clause*> samples;  ///< the first few hundred, in order
  std::size_t count = 0;
  Place first{SIZE_MAX};
  Place last;
  std::optional<Roles> roles;  ///< if they name two pegs as a move does

  bool is_moves = false;
  /// It is worded as the main shape is, with more before or after: a prompt, say.
  bool has_main_inside = false;
  std::size_t prompt_length = 0;
  /// A dash before its disk's number is a minus sign, since other moves have none.
  bool has_minus = false;
  /// It is as surely a move as the main shape is.
  bool is_sure = false;

  const Clause& model() const { return *samples.front(); }
  /// A banner may come twice, but with the same pegs.
  bool is_repeated() const { return count > 2 || (roles && roles->varied); }
  ListedMove move_in(const Clause& clause) const;
  Pattern pattern() const;
};

struct SortedClause {
  Clause clause;
  std::size_t shape = 0;
};

struct Survey {
  const Transcript* transcript = nullptr;
  PegNames names;
  int disks = 0;
  /// The clauses of each of the transcript's different lines.
  std::vector<std::vector<SortedClause>> lines;
  std::vector<Shape> shapes;
  Shape* main = nullptr;  ///< null if no shape holds a move, or there are more than `most_shapes`
  Place first_move;
  Place last_move;

  bool is_among_moves(const Shape& shape) const {
    return shape.last > first_move && shape.first < last_move;
  }

  /// Calls `visit(clause, shape, line_number)` for each clause in order, while it returns true.
  template <typename Visit>
  void each_clause(Visit visit) const {
    std::size_t line = 0;
    for (const std::uint32_t place : transcript->order()) {
      ++line;
      for (const auto& [clause, shape] : lines[place]) {
        if (!visit(clause, shapes[shape], line)) return;
      }
    }
  }
};

/// Sorts the clauses, and finds the main shape.
Survey survey_of(const Transcript& transcript, const PegNames& names, int disks);

/// Which of two surveys, with different names for the pegs, has the plainer main shape.
bool reads_better(const Survey& one, const Survey& other);

/// Decides which other shapes are moves too, by their form and place alone. There must be a main
/// shape.
void choose_moves(Survey& survey);

/// The commonest few of the shapes that pass the test.
std::vector<const Shape*> shapes_where(const Survey& survey,
                                       const std::function<bool(const Shape&)>& test);

}  // namespace unfold::check

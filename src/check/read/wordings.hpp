// A program prints its moves from a template or two. So the clauses of a transcript are sorted by
// their wording, and the one that most plainly and most often names two pegs is the main one.
#pragma once

#include <compare>

#include "unfold/check/read/pattern.hpp"
#include "unfold/check/read/roles.hpp"

namespace unfold::check {

constexpr std::size_t most_wordings = 5'000;

struct ClausePlace {
  std::size_t line = 0;
  std::size_t clause = 0;

  auto operator<=>(const ClausePlace&) const = default;
};

/// Whether a wording's clauses are moves.
enum class Standing { remark, doubtful, moves };

/// The clauses that have one shape.
struct LineWording {
  std::vector<const Clause*> samples;  ///< the first few hundred, in order
  std::size_t count = 0;
  ClausePlace first{SIZE_MAX};
  ClausePlace last;
  Form form;
  Standing standing = Standing::remark;
  /// If this is another wording with more before or after it, such as a prompt: that wording, and
  /// the slot at which it starts.
  const LineWording* host = nullptr;
  int shift = 0;

  const Clause& model() const { return *samples.front(); }
  bool could_be_moves() const { return !form.roles.empty(); }
  /// A banner may come twice, but with the same pegs.
  bool is_repeated() const { return count > 2 || form.varied; }
  /// Whether it is more than a remark that happens to name two pegs.
  bool stands_alone() const { return is_repeated() || (form.labelled && form.directed); }
  /// The most natural roles, of a wording that could be moves.
  const Roles& roles() const { return form.roles.front(); }
  bool numbers_pegs() const { return model().slots[roles().to].is_number(); }
  ListedMove first_move() const { return roles().move_in(model()); }
  std::string cited() const { return cite(first.line, model().text); }
  Pattern pattern(const Roles& chosen) const;
};

/// A transcript's clauses, sorted. It holds pointers to itself, and so can only be moved.
struct Wordings {
  const Brief* brief = nullptr;
  PegNames names;
  bool names_unsure = false;  ///< the pegs may as well count from 0 as from 1
  /// The clauses of each of the transcript's different lines.
  std::vector<std::vector<Clause>> lines;
  std::vector<LineWording> all;
  LineWording* main = nullptr;  ///< null if none holds a move, or there are too many
  ClausePlace first_move{SIZE_MAX};
  ClausePlace last_move;

  /// Whether some of its clauses lie between the first sure move and the last.
  bool is_among_moves(const LineWording& wording) const {
    return wording.last > first_move && wording.first < last_move;
  }
};

/// Sorts the clauses by each set of names, and keeps the one that has the plainest main wording.
Wordings sort_wordings(const Brief& brief);

/// Decides each wording's standing, by its form and its place. There must be a main one.
void settle_standings(Wordings& wordings);

/// Refuses a text that cannot be read at all, such as one with a mistyped peg.
void refuse_damage(const Wordings& wordings);

}  // namespace unfold::check

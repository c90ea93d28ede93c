// Lines that may be moves, but that no reading can make into one.
#include "unfold/check/read/cues.hpp"
#include "unfold/check/read/letters.hpp"
#include "unfold/check/read/wordings.hpp"

namespace unfold::check {
namespace {

std::string bad_peg(const Wordings& wordings, const Clause& clause, const Roles& roles,
                    std::size_t line) {
  for (const int slot : {roles.from, roles.to}) {
    if (clause.slots[slot].peg == not_a_peg)
      return no_such_peg(line, clause.text, clause.spelling(slot), wordings.names);
  }
  return {};
}

/// A remark that is worded as a move is, starts as one does, or leads to a peg among the moves.
std::string near_miss(const Wordings& wordings, const std::vector<Pattern>& patterns,
                      const Wordings::Sorted& sorted, std::size_t line, bool in_a_list) {
  const Clause& clause = sorted.clause;
  const LineWording& wording = wordings.all[sorted.wording];
  const bool among = wordings.is_among_moves(wording);
  for (const Pattern& pattern : patterns) {
    if (const auto stray = mistyped_peg(pattern, clause.text, wordings.names, among))
      return no_such_peg(line, clause.text, *stray, wordings.names);
  }
  const Clause& main = wordings.main->model();
  const bool cut_short = line == wordings.transcript->order().size() && has_words(lead_of(main)) &&
                         shape_of(main).starts_with(shape_of(clause));
  for (int slot = 0; slot < clause.size() && !wording.could_be_moves(); ++slot) {
    if (clause.slots[slot].peg == not_a_peg) continue;
    const bool leads_to_peg = gives_direction(clause.gap(slot)) && !clause.gap(slot).contains("[");
    if (cut_short || (among && (in_a_list || leads_to_peg)))
      return fmt::format("{} may be only part of a move; {}", cite(line, clause.text),
                         ask_for_pattern);
  }
  return {};
}

/// Bare numbers among other lines of numbers may as well be a picture of the pegs.
bool may_be_picture(const Wordings& wordings) {
  const LineWording& main = *wordings.main;
  if (main.form.directed || !main.numbers_pegs()) return false;
  const std::size_t lines = main.last.line - main.first.line + 1;
  const bool in_blocks = lines > main.count + 1 && lines < 2 * main.count - 1;
  return in_blocks || std::ranges::any_of(wordings.all, [&](const LineWording& other) {
           return &other != &main && other.model().size() > 0 && other.model().is_bare() &&
                  wordings.is_among_moves(other);
         });
}

}  // namespace

std::string damage_in(const Wordings& wordings, const Brief& brief) {
  const LineWording& main = *wordings.main;
  std::vector<Pattern> patterns;
  for (const LineWording& wording : wordings.all) {
    if (wording.standing != Standing::remark && wording.host == nullptr && patterns.size() < 8)
      patterns.push_back(wording.pattern(wording.roles()));
  }
  const auto is_move = [&](const Wordings::Sorted& sorted) {
    return wordings.all[sorted.wording].standing != Standing::remark;
  };
  auto line = wordings.transcript->different_lines().begin();
  for (const auto& clauses : wordings.lines) {
    const std::size_t number = line++->first;
    const bool in_a_list = std::ranges::count_if(clauses, is_move) > 1;
    for (const Wordings::Sorted& sorted : clauses) {
      const LineWording& wording = wordings.all[sorted.wording];
      std::string damage = is_move(sorted)
                               ? bad_peg(wordings, sorted.clause, wording.roles(), number)
                               : near_miss(wordings, patterns, sorted, number, in_a_list);
      if (!damage.empty()) return damage;
    }
  }
  if (wordings.names_unsure) return "its pegs may count from 0 or from 1; name them with --pegs";
  if (may_be_picture(wordings))
    return fmt::format("{} may be a move or a list of disks; {}", main.cited(), ask_for_pattern);
  // A single line may be a banner, above moves that were not recognised.
  const bool alone = wordings.first_move >= wordings.last_move && !main.form.labelled;
  if (alone && brief.disks() > 1 && wordings.transcript->order().size() > main.last.line + 2) {
    return fmt::format("{} is all that looks like a move; name other pegs with --pegs, or {}",
                       main.cited(), ask_for_pattern);
  }
  return {};
}

}  // namespace unfold::check

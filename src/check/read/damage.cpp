// Lines that may be moves, but that no reading can make into one.
#include <ranges>

#include "unfold/check/read/cues.hpp"
#include "unfold/check/read/letters.hpp"
#include "unfold/check/read/wordings.hpp"
#include "unfold/core/error.hpp"

namespace unfold::check {
namespace {

/// A remark that is worded as a move is, starts as one does, or leads to a peg among the moves.
void refuse_near_miss(const Wordings& wordings, const std::vector<Pattern>& patterns,
                      const Clause& clause, std::size_t line, bool in_a_list) {
  const LineWording& wording = wordings.all[clause.wording];
  const bool among = wordings.is_among_moves(wording);
  for (const Pattern& pattern : patterns) {
    if (const auto stray = mistyped_peg(pattern, clause.text, wordings.names, among))
      refuse_peg(line, clause.text, *stray, wordings.names);
  }
  const Clause& main = wordings.main->model();
  const bool cut_short = line == wordings.brief->transcript->order().size() &&
                         has_words(lead_of(main)) && shape_of(main).starts_with(shape_of(clause));
  for (int slot = 0; slot < clause.size() && !wording.could_be_moves(); ++slot) {
    if (clause.slots[slot].peg == not_a_peg && !in_a_list) continue;
    const bool leads_to_peg = gives_direction(clause.gap(slot)) && !clause.gap(slot).contains("[");
    if (cut_short || (among && (in_a_list || leads_to_peg)))
      fail("{} may be only part of a move; {}", cite(line, clause.text), ask_for_pattern);
  }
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

/// A single move may as well be a banner, or hold several moves, or stand beside unknown ones.
bool may_mislead(const Wordings& wordings) {
  const LineWording& main = *wordings.main;
  const bool labelled = main.form.labelled;
  const auto leads_on = [&](int slot) { return gives_direction(main.model().gap(slot)); };
  if (wordings.first_move < wordings.last_move) return false;
  const int slots = main.model().size();
  if (slots > 3 && std::ranges::count_if(std::views::iota(1, slots), leads_on) > 1) return true;
  if (wordings.brief->disks() < 2) return false;
  const std::size_t after = wordings.brief->transcript->order().size() - main.last.line;
  if (!labelled && after > (main.standing == Standing::moves ? 2U : 0U)) return true;
  return std::ranges::any_of(wordings.all, [&](const LineWording& other) {
    const int fewest = !labelled && other.model().is_bare() ? 1 : 2;  // `13` may be two pegs.
    return &other != &main && other.model().size() >= fewest && !(labelled && other.form.of_task);
  });
}

}  // namespace

void refuse_damage(const Wordings& wordings) {
  const Brief& brief = *wordings.brief;
  const LineWording& main = *wordings.main;
  std::vector<Pattern> patterns;
  for (const LineWording& wording : wordings.all) {
    if (wording.standing != Standing::remark && wording.host == nullptr && patterns.size() < 8)
      patterns.push_back(wording.pattern(wording.roles()));
  }
  const auto is_move = [&](const Clause& clause) {
    return wordings.all[clause.wording].standing != Standing::remark;
  };
  auto line = brief.transcript->different_lines().begin();
  for (const auto& clauses : wordings.lines) {
    const std::size_t number = line++->first;
    const bool in_a_list = std::ranges::count_if(clauses, is_move) > 1;
    for (const Clause& clause : clauses) {
      if (!is_move(clause)) {
        refuse_near_miss(wordings, patterns, clause, number, in_a_list);
        continue;
      }
      const Roles& roles = wordings.all[clause.wording].roles();
      const int slot = clause.slots[roles.from].peg == not_a_peg ? roles.from : roles.to;
      if (clause.slots[slot].peg == not_a_peg)
        refuse_peg(number, clause.text, clause.spelling(slot), wordings.names);
    }
  }
  if (wordings.names_unsure) fail("its pegs may count from 0 or from 1; name them with --pegs");
  if (may_be_picture(wordings))
    fail("{} may be a move or a list of disks; {}", main.cited(), ask_for_pattern);
  if (may_mislead(wordings)) {
    fail("{} is all that looks like a move; name other pegs with --pegs, or {}", main.cited(),
         ask_for_pattern);
  }
}

}  // namespace unfold::check

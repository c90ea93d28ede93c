// Lines that are worded as moves, but have a mistyped peg or stop short.
#include <algorithm>

#include "unfold/check/doubts.hpp"
#include "unfold/check/letters.hpp"
#include "unfold/check/optimal.hpp"
#include "unfold/core/words.hpp"

namespace unfold::check {
namespace {

class Inspector {
 public:
  explicit Inspector(const Survey& survey) : survey_(survey) {
    for (const Shape* shape : shapes_where(survey, &Shape::is_moves)) {
      if (!shape->has_main_inside) patterns_.push_back(shape->pattern());
      dash_is_minus_ = dash_is_minus_ || !has(shape->model().text, " -");
    }
    for (const Shape& shape : survey.shapes) moves_ += shape.is_moves ? shape.count : 0;
  }

  std::string inspect(std::span<const SortedClause> clauses, std::size_t line) const {
    const auto is_move = [&](const SortedClause& one) {
      return survey_.shapes[one.shape].is_moves;
    };
    const bool in_a_list = std::ranges::count_if(clauses, is_move) > 1;
    for (const auto& [clause, index] : clauses) {
      const Shape& shape = survey_.shapes[index];
      std::string trouble = shape.is_moves ? bad_number(clause, *shape.roles, line)
                                           : near_miss(clause, shape, line, in_a_list);
      if (!trouble.empty()) return trouble;
    }
    return {};
  }

 private:
  std::string bad_number(const Clause& clause, const Roles& roles, std::size_t line) const {
    for (const int slot : {roles.from, roles.to}) {
      const bool minus =
          dash_is_minus_ && clause.slots[slot].is_number() && clause.gap(slot).ends_with(" -");
      if (!minus && clause.slots[slot].peg != not_a_peg) continue;
      return no_such_peg(line, clause.text,
                         fmt::format("{}{}", minus ? "-" : "", clause.spelling(slot)),
                         survey_.names);
    }
    return {};
  }

  std::string near_miss(const Clause& clause, const Shape& shape, std::size_t line,
                        bool in_a_list) const {
    const bool among = survey_.is_among_moves(shape);
    // Output that is cut short may stop in the middle of a move that it needs.
    const bool at_the_end = line == survey_.transcript->order().size();
    const bool cut_short = at_the_end && moves_ < optimal_length(survey_.disks);
    for (const Pattern& pattern : patterns_) {
      const auto stray = mistyped_peg(pattern, clause.text, survey_.names, among);
      if (stray && !(cut_short && stray->empty())) {
        return no_such_peg(line, clause.text, *stray, survey_.names);
      }
    }
    const auto is_peg = [](const Slot& slot) { return slot.peg != not_a_peg; };
    if (std::ranges::none_of(clause.slots, is_peg)) return {};
    const Clause& main = survey_.main->model();
    const bool starts_a_move =
        has_words(lead_of(main)) && shape_of(main).starts_with(shape_of(clause));
    if ((among && in_a_list) || (at_the_end && !cut_short && starts_a_move)) {
      return fmt::format("{} is only part of a move", cite(line, clause.text));
    }
    return {};
  }

  const Survey& survey_;
  std::vector<Pattern> patterns_;
  std::uint64_t moves_ = 0;
  bool dash_is_minus_ = false;  ///< some moves have none, so it is no part of the wording
};

}  // namespace

std::string cite(std::size_t line, std::string_view text) {
  return fmt::format("line {}, '{}',", line, excerpt(text));
}

std::string no_such_peg(std::size_t line, std::string_view text, std::string_view stray,
                        const PegNames& names) {
  if (stray.empty()) return fmt::format("{} looks like a move, but lacks a peg", cite(line, text));
  return fmt::format("{} looks like a move, but '{}' is not {}; correct it, or give --pegs",
                     cite(line, text), excerpt(stray), one_of({names.begin(), names.end()}));
}

std::string damaged_move(const Survey& survey) {
  const Inspector inspector(survey);
  auto line = survey.transcript->different_lines().begin();
  for (const std::vector<SortedClause>& clauses : survey.lines) {
    std::string trouble = inspector.inspect(clauses, line++->first);
    if (!trouble.empty()) return trouble;
  }
  return {};
}

}  // namespace unfold::check

// The reasons to call a listing unreadable although moves were found in it.
#include <algorithm>
#include <functional>

#include "check/cues.hpp"
#include "check/letters.hpp"
#include "check/optimal.hpp"
#include "check/survey.hpp"
#include "unfold/base/words.hpp"

namespace unfold::check {
namespace {

constexpr std::string_view remedy = "give the moves' wording with --pattern";
constexpr std::size_t most_shapes_tried = 16;

std::string cite(const Shape& shape) { return check::cite(shape.first.line, shape.model().text); }

std::vector<const Shape*> shapes_where(const Survey& survey,
                                       const std::function<bool(const Shape&)>& test) {
  std::vector<const Shape*> shapes;
  for (const Shape& shape : survey.shapes) {
    if (test(shape)) shapes.push_back(&shape);
  }
  std::ranges::stable_sort(shapes, std::greater(), &Shape::count);
  shapes.resize(std::min(shapes.size(), most_shapes_tried));
  return shapes;
}

template <typename Test>
bool is_optimal(const Survey& survey, Test is_moves, const Shape* turned = nullptr) {
  OptimalSoFar optimal(survey.disks);
  survey.each_clause([&](const Clause& clause, const Shape& shape, std::size_t) {
    if (!shape.roles || !is_moves(shape)) return true;
    const Peg from = clause.slots[shape.roles->from].peg;
    const Peg to = clause.slots[shape.roles->to].peg;
    return &shape == turned ? optimal.add(to, from) : optimal.add(from, to);
  });
  return optimal.is_complete();
}

/// A number where a peg belongs, or a minus sign that the main shape does not have.
std::string bad_number(const Survey& survey, const Clause& clause, const Shape& shape,
                       std::size_t line) {
  const Shape& main = *survey.main;
  for (const auto role : {&Roles::from, &Roles::to, &Roles::disk}) {
    const int slot = *shape.roles.*role;
    if (slot == no_slot || !clause.slots[slot].is_number()) continue;
    if (role != &Roles::disk && clause.slots[slot].peg == not_a_peg) {
      return no_such_peg(line, clause.text, clause.spelling(slot), survey.names);
    }
    if (&shape != &main && shape.count == 1 && clause.gap(slot).ends_with(" -") &&
        !has(main.model().text, " -" + std::string(main.model().spelling(0)))) {
      return fmt::format("{} has a negative number", check::cite(line, clause.text));
    }
  }
  return {};
}

/// Output that is cut short may stop in the middle of its last move.
bool is_cut_short(const Survey& survey, const Shape& shape, std::string_view stray) {
  std::uint64_t moves = 0;
  for (const Shape& other : survey.shapes) moves += other.is_moves ? other.count : 0;
  return stray.empty() && shape.first.line == survey.transcript->order().size() &&
         moves < optimal_length(survey.disks);
}

std::string mistyped_move(const Survey& survey) {
  std::vector<Pattern> patterns;
  for (const Shape* shape : shapes_where(survey, &Shape::is_moves)) {
    if (!shape->has_main_inside) patterns.push_back(shape->pattern());
  }
  auto line = survey.transcript->different_lines().begin();
  for (const std::vector<SortedClause>& clauses : survey.lines) {
    const std::size_t number = line++->first;
    for (const auto& [clause, index] : clauses) {
      const Shape& shape = survey.shapes[index];
      if (shape.is_moves) {
        std::string trouble = bad_number(survey, clause, shape, number);
        if (!trouble.empty()) return trouble;
        continue;
      }
      const bool among = survey.is_among_moves(shape);
      for (const Pattern& pattern : patterns) {
        const bool both = among || shape.roles.has_value() || survey.main->roles->labelled;
        const auto stray = mistyped_peg(pattern, clause.text, survey.names, both);
        if (stray && !is_cut_short(survey, shape, *stray)) {
          return no_such_peg(number, clause.text, *stray, survey.names);
        }
      }
      const auto is_peg = [](const Slot& slot) { return slot.peg != not_a_peg; };
      if (among && clauses.size() > 2 && std::ranges::any_of(clause.slots, is_peg)) {
        return fmt::format("{} is only part of a move", check::cite(number, clause.text));
      }
    }
  }
  return {};
}

std::string unclear_roles(const Survey& survey) {
  for (const Shape& shape : survey.shapes) {
    if (!shape.is_moves || !shape.roles->unclear) continue;
    return fmt::format("{} does not show which part is which peg, and which the disk; {}",
                       cite(shape), remedy);
  }
  return {};
}

/// Some lines that were taken for moves may be remarks, or the other way round.
std::string other_lines(const Survey& survey) {
  const auto doubt = [&](const Shape& shape) {
    return fmt::format("{} may be a move or only a remark, and the verdict depends on it; {}",
                       cite(shape), remedy);
  };
  const auto rivals = shapes_where(
      survey, [](const Shape& shape) { return shape.roles.has_value() && !shape.is_sure; });
  for (const Shape* rival : rivals) {
    const auto flipped = [&](const Shape& shape) { return shape.is_moves != (&shape == rival); };
    const auto alone = [&](const Shape& shape) { return &shape == rival; };
    const bool may_be_alone = rival->is_moves || rival->is_repeated();
    if (is_optimal(survey, flipped) || (may_be_alone && is_optimal(survey, alone))) {
      return doubt(*rival);
    }
  }
  if (rivals.size() < 2) return {};
  const auto directed = [](const Shape& shape) { return shape.is_moves && shape.roles->directed; };
  const auto repeated = [](const Shape& shape) { return shape.is_moves && shape.is_repeated(); };
  const auto plain = [](const Shape& shape) { return shape.roles->task_signs == 0; };
  const bool solved = is_optimal(survey, std::mem_fn(&Shape::is_sure)) ||
                      is_optimal(survey, directed) || is_optimal(survey, repeated) ||
                      is_optimal(survey, plain);
  return solved ? doubt(*rivals.front()) : std::string();
}

/// Two moves in a row hardly ever join the same two pegs, but a move and a remark on it do.
std::string echoes(const Survey& survey) {
  std::vector<std::size_t> counts(survey.shapes.size());
  const Shape* last_shape = nullptr;
  int last_pair = 0;
  survey.each_clause([&](const Clause& clause, const Shape& shape, std::size_t) {
    if (!shape.is_moves) return true;
    const ListedMove move = shape.move_in(clause);
    if (last_shape != nullptr && last_shape != &shape && last_pair == move.from + move.to) {
      for (const Shape* one : {last_shape, &shape}) ++counts[one - survey.shapes.data()];
    }
    last_shape = &shape;
    last_pair = move.from + move.to;
    return true;
  });
  for (const Shape& shape : survey.shapes) {
    const std::size_t count = counts[&shape - survey.shapes.data()];
    if (shape.is_sure || count < 3 || 2 * count < shape.count) continue;
    return fmt::format("{} and others like it may be moves or remarks on moves; {}", cite(shape),
                       remedy);
  }
  return {};
}

std::string other_direction(const Survey& survey) {
  for (const Shape* shape : shapes_where(survey, &Shape::is_moves)) {
    const bool has_heading = shape->first.line > 1;
    if (shape->roles->directed || (!has_words(shape->model().text) && !has_heading)) continue;
    if (is_optimal(survey, std::mem_fn(&Shape::is_moves), shape)) {
      return fmt::format("{} does not show which peg the disk leaves; {}", cite(*shape), remedy);
    }
  }
  return {};
}

/// Bare numbers among other lines of numbers may as well be a picture of the pegs.
std::string picture(const Survey& survey) {
  const Shape& main = *survey.main;
  if (main.roles->directed || !main.model().slots[main.roles->from].is_number()) return {};
  for (const Shape& shape : survey.shapes) {
    if (shape.is_sure || shape.model().size() == 0 || !survey.is_among_moves(shape)) continue;
    return fmt::format("{} may be a move or a list of disks; {}", cite(main), remedy);
  }
  return {};
}

/// The program was run for several sizes, or solves the puzzle in two ways.
std::string several_solutions(const Survey& survey) {
  OptimalSoFar block(survey.disks);
  bool solved = false;
  bool all_from_source = true;
  std::size_t last_line = 0;
  std::size_t second_start = 0;
  survey.each_clause([&](const Clause& clause, const Shape& shape, std::size_t line) {
    if (!shape.is_moves) return true;
    const ListedMove move = shape.move_in(clause);
    if (last_line > 0 && (line > last_line + 1 ||
                          (line > last_line && block.is_complete() && shape.has_main_inside))) {
      solved = solved || block.is_complete();
      all_from_source = move.from == 0;
      if (second_start == 0) second_start = line;
      block = OptimalSoFar(survey.disks);
    }
    block.add(move.from, move.to);
    last_line = line;
    return all_from_source;
  });
  if (second_start == 0 || !all_from_source || !(solved || block.is_complete())) return {};
  return fmt::format("another solution starts at line {}; keep only the one for {}", second_start,
                     counted(survey.disks, "disk"));
}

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

std::string doubt_about(const Survey& survey) {
  for (const auto find : {mistyped_move, unclear_roles}) {
    if (std::string doubt = find(survey); !doubt.empty()) return doubt;
  }
  if (is_optimal(survey, std::mem_fn(&Shape::is_moves))) return {};
  for (const auto find : {several_solutions, other_lines, echoes, other_direction, picture}) {
    if (std::string doubt = find(survey); !doubt.empty()) return doubt;
  }
  return {};
}

}  // namespace unfold::check

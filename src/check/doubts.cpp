#include "unfold/check/doubts.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "unfold/check/cues.hpp"
#include "unfold/check/letters.hpp"
#include "unfold/check/optimal.hpp"
#include "unfold/core/words.hpp"

namespace unfold::check {
namespace {

constexpr std::string_view remedy = "give the moves' wording with --pattern";

std::string cite(const Shape& shape) { return check::cite(shape.first.line, shape.model().text); }

std::string move_or_remark(const Shape& shape) {
  return fmt::format("{} may be a move or only a remark, and the verdict depends on it; {}",
                     cite(shape), remedy);
}

std::string unclear(const Shape& shape) {
  return fmt::format("{} does not show which part is which peg, and which the disk; {}",
                     cite(shape), remedy);
}

/// Other slots for one shape's pegs.
struct Rereading {
  const Shape* shape = nullptr;
  int from = no_slot;
  int to = no_slot;
};

template <typename Test>
bool is_optimal(const Survey& survey, Test is_moves, const Rereading& other = {}) {
  OptimalSoFar optimal(survey.disks);
  survey.each_clause([&](const Clause& clause, const Shape& shape, std::size_t) {
    if (!shape.roles || !is_moves(shape)) return true;
    const Roles& roles = *shape.roles;
    if ((shape.has_main_inside ? survey.main : &shape) != other.shape) {
      return optimal.add(clause.slots[roles.from].peg, clause.slots[roles.to].peg);
    }
    const int shift = roles.from - other.shape->roles->from;
    return optimal.add(clause.slots[other.from + shift].peg, clause.slots[other.to + shift].peg);
  });
  return optimal.is_complete();
}

std::string unclear_roles(const Survey& survey) {
  for (const Shape& shape : survey.shapes) {
    if (shape.is_moves && shape.roles->unclear) return unclear(shape);
  }
  return {};
}

/// Some lines that were taken for moves may be remarks, or the other way round.
std::string other_lines(const Survey& survey) {
  const auto rivals = shapes_where(
      survey, [](const Shape& shape) { return shape.roles.has_value() && !shape.is_sure; });
  for (const Shape* rival : rivals) {
    const auto flipped = [&](const Shape& shape) { return shape.is_moves != (&shape == rival); };
    const auto alone = [&](const Shape& shape) { return &shape == rival; };
    const bool may_be_alone = rival->is_moves || rival->is_repeated();
    if (is_optimal(survey, flipped) || (may_be_alone && is_optimal(survey, alone))) {
      return move_or_remark(*rival);
    }
  }
  if (rivals.size() < 2) return {};
  const auto directed = [](const Shape& shape) { return shape.is_moves && shape.roles->directed; };
  const auto repeated = [](const Shape& shape) { return shape.is_moves && shape.is_repeated(); };
  const auto plain = [](const Shape& shape) { return shape.roles->task_signs == 0; };
  const bool solved = is_optimal(survey, std::mem_fn(&Shape::is_sure)) ||
                      is_optimal(survey, directed) || is_optimal(survey, repeated) ||
                      is_optimal(survey, plain);
  return solved ? move_or_remark(*rivals.front()) : std::string();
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
    if (shape->roles->directed || (shape->model().is_bare() && !has_heading)) continue;
    if (is_optimal(survey, std::mem_fn(&Shape::is_moves),
                   {shape, shape->roles->to, shape->roles->from})) {
      return fmt::format("{} does not show which peg the disk leaves; {}", cite(*shape), remedy);
    }
  }
  return {};
}

/// Among three or more bare numbers, another two may be the pegs.
std::string other_columns(const Survey& survey) {
  const Shape& main = *survey.main;
  if (main.roles->labelled) return {};
  for (int to = 1; to < main.model().size(); ++to) {
    for (int from = 0; from < to; ++from) {
      const bool turned = from == main.roles->to && to == main.roles->from;
      if (!turned && is_optimal(survey, std::mem_fn(&Shape::is_moves), {&main, from, to}))
        return unclear(main);
    }
  }
  return {};
}

/// Whether a shape's first "peg" goes as the optimal solution's disks do, and its second as their
/// targets. Each may count from 0 or 1, so they are measured from those of the first move.
bool follows_disks(const Shape& shape, int disks) {
  const auto disk = [&](const Clause& clause) { return clause.slots[shape.roles->from].number; };
  const auto target = [&](const Clause& clause) {
    const Slot& slot = clause.slots[shape.roles->to];
    return slot.is_number() ? slot.number : slot.peg;
  };
  const Move first = optimal_move(disks, 1);
  std::uint64_t number = 0;
  return std::ranges::all_of(shape.samples, [&](const Clause* clause) {
    const Move move = optimal_move(disks, ++number);
    return disk(*clause) - disk(shape.model()) == move.disk - first.disk &&
           target(*clause) - target(shape.model()) == move.to - first.to;
  });
}

/// `1 -> 3` may also send disk 1 to peg 3.
std::string disk_for_source(const Survey& survey) {
  if (survey.disks < 2) return {};
  for (const Shape* shape : shapes_where(survey, &Shape::is_moves)) {
    if (shape->roles->disk != no_slot || shape->count != optimal_length(survey.disks)) continue;
    if (!follows_disks(*shape, survey.disks)) continue;
    return fmt::format("{} may name two pegs, or a disk and a peg; {}", cite(*shape), remedy);
  }
  return {};
}

/// "Move 3 disks from A to C" may state the task in the very words of the moves.
std::string task_as_move(const Survey& survey) {
  const Shape& main = *survey.main;
  const ListedMove first = main.move_in(main.model());
  if (main.roles->labelled || first.label != survey.disks || first.from != 0 || first.to != 2)
    return {};
  bool is_first = true;
  const auto after_it = [&](const Shape& shape) {
    return shape.is_moves && !std::exchange(is_first, false);
  };
  return is_optimal(survey, after_it) ? move_or_remark(main) : std::string();
}

/// Bare numbers among other lines of numbers may as well be a picture of the pegs.
std::string picture(const Survey& survey) {
  const Shape& main = *survey.main;
  if (main.roles->directed || !main.model().slots[main.roles->from].is_number()) return {};
  const std::size_t lines = main.last.line - main.first.line + 1;
  const bool in_blocks = lines > main.count + 1 && lines < 2 * main.count - 1;
  const auto has_numbers = [&](const Shape& shape) {
    return !shape.is_sure && shape.model().size() > 0 && survey.is_among_moves(shape);
  };
  if (!in_blocks && std::ranges::none_of(survey.shapes, has_numbers)) return {};
  return fmt::format("{} may be a move or a list of disks; {}", cite(main), remedy);
}

/// A line among the moves that leads to a peg, and yet could not be read as a move.
std::string unread_move(const Survey& survey) {
  for (const Shape& shape : survey.shapes) {
    if (shape.roles || !survey.is_among_moves(shape)) continue;
    const Clause& clause = shape.model();
    for (int slot = 0; slot < clause.size(); ++slot) {
      const std::string_view before = clause.gap(slot);
      if (clause.slots[slot].peg < 0 || !gives_direction(before) || has(before, "[")) continue;
      return fmt::format("{} may be a move, but could not be read as one; {}", cite(shape), remedy);
    }
  }
  return {};
}

/// A single line may be a banner, above moves that were not recognised.
std::string lone_move(const Survey& survey) {
  const Shape& main = *survey.main;
  if (main.is_repeated() || main.roles->labelled) return {};
  const bool plain = main.roles->directed || main.model().is_bare();
  if (plain && survey.transcript->order().size() <= survey.last_move.line + 2) return {};
  return fmt::format("{} is all that looks like a move; name other pegs with --pegs, or {}",
                     cite(main), remedy);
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
      all_from_source = all_from_source && move.from == 0;
      if (second_start == 0) second_start = line;
      block = OptimalSoFar(survey.disks);
    }
    block.add(move.from, move.to);
    last_line = line;
    return true;
  });
  if (second_start == 0 || !((solved && all_from_source) || block.is_complete())) return {};
  return fmt::format("another solution starts at line {}; keep only the one for {}", second_start,
                     counted(survey.disks, "disk"));
}

bool names_disk_in_words(const Shape& shape) {
  if (shape.roles->disk != no_slot) return false;
  for (int gap = 0; gap <= shape.model().size(); ++gap) {
    if (names_a_disk(shape.model().gap(gap))) return true;
  }
  return false;
}

/// The pegs are those of the optimal solution. Words such as "the small disk" must then mean the
/// same disk each time or, where there are more disks than such words, at least not all of them.
std::string misnamed_disk(const Survey& survey) {
  std::map<const Shape*, int> meant;  // the first disk that each such shape moves
  for (const Shape* shape : shapes_where(survey, &Shape::is_moves)) {
    if (names_disk_in_words(*shape)) meant[shape] = 0;
  }
  if (meant.empty()) return {};
  std::string doubt;
  std::uint64_t number = 0;
  survey.each_clause([&](const Clause& clause, const Shape& shape, std::size_t line) {
    if (shape.is_moves) ++number;
    const auto entry = meant.find(&shape);
    if (entry == meant.end()) return true;
    const int disk = optimal_move(survey.disks, number).disk;
    if (entry->second == 0) entry->second = disk;
    const int before = entry->second;
    if (survey.disks <= 3 ? before == disk : disk - before < survey.disks - 1) return true;
    doubt = fmt::format(
        "{} moves disk {}, but line {} has the same words for disk {}; to check the pegs alone, {}",
        check::cite(line, clause.text), disk, shape.first.line, before, remedy);
    return false;
  });
  return doubt;
}

}  // namespace

std::string doubt_about(const Survey& survey) {
  for (const auto find : {damaged_move, unclear_roles}) {
    if (std::string doubt = find(survey); !doubt.empty()) return doubt;
  }
  if (is_optimal(survey, std::mem_fn(&Shape::is_moves))) return misnamed_disk(survey);
  for (const auto find : {several_solutions, other_lines, echoes, other_direction, other_columns,
                          disk_for_source, task_as_move, picture, unread_move, lone_move}) {
    if (std::string doubt = find(survey); !doubt.empty()) return doubt;
  }
  return {};
}

}  // namespace unfold::check

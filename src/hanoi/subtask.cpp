#include "unfold/hanoi/subtask.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/hanoi/routes.hpp"

namespace unfold {
namespace {

constexpr Peg middle_peg = 1;

int largest_out_of_place(const Rules& rules) {
  int disk = rules.disks();
  while (disk >= 1 && rules.start[disk - 1] == rules.goal[disk - 1]) --disk;
  return disk;
}

std::string usual_name(Routine routine, int pegs) {
  constexpr std::array<std::string_view, 10> names = {"TH",     "one_step", "two_steps", "across",
                                                      "inward", "outward",  "",          "gather",
                                                      "spread", "rearrange"};
  constexpr std::array<std::string_view, 6> numbers = {"three", "four",  "five",
                                                       "six",   "seven", "eight"};
  if (routine == Routine::frame_stewart) return std::string(numbers[pegs - 3]) + "_pegs";
  return std::string(names[static_cast<int>(routine)]);
}

}  // namespace

Subtask tower_task(Ways ways, int n, Peg from, Peg to) {
  Subtask task{Routine::tower, n, from, third_peg(from, to), to};
  if (ways == Ways::cyclic) {
    task.routine = Rules{ways}.allows(from, to) ? Routine::one_step : Routine::two_steps;
  } else if (ways == Ways::adjacent) {
    task.routine = to == middle_peg     ? Routine::inward
                   : from == middle_peg ? Routine::outward
                                        : Routine::across;
  }
  return task;
}

Subtask first_task(const Rules& rules) {
  const int n = rules.disks();
  if (n > 0 && rules.start == rules.goal) {
    fail(
        "the start and the goal are the same, so there is nothing to move; change --start or "
        "--goal");
  }
  const std::optional<Peg> from = n == 0 ? 0 : tower_peg(rules.start);
  const std::optional<Peg> to = n == 0 ? rules.pegs - 1 : tower_peg(rules.goal);
  if (rules.pegs > 3) {
    return {Routine::frame_stewart, n, *from, spare_pegs(rules)[0], *to, 0, rules.pegs};
  }
  if (from && to) return tower_task(rules.ways, n, *from, *to);
  if (rules.ways != Ways::classic) {
    fail(
        "Unfold's recursion for the {} rules moves only a whole tower; give --start and --goal a "
        "peg's name each, or use the classic rules",
        name_of(rules.ways));
  }
  if (to) return {.routine = Routine::gather, .n = n, .to = *to};
  if (from) return {.routine = Routine::spread, .n = n, .from = *from};
  return {Routine::rearrange, largest_out_of_place(rules)};
}

std::vector<Peg> spare_pegs(const Rules& rules) {
  std::vector<Peg> spares;
  for (Peg peg = 0; peg < rules.pegs; ++peg) {
    if (peg != tower_peg(rules.start).value_or(0) &&
        peg != tower_peg(rules.goal).value_or(rules.pegs - 1)) {
      spares.push_back(peg);
    }
  }
  return spares;
}

bool largest_moves_twice(const Rules& rules) {
  const int largest = largest_out_of_place(rules);
  const Route route = shortest_routes(rules, rules.start).routes.front();
  return std::ranges::count_if(route, [&](const Leg& leg) { return leg.move.disk == largest; }) ==
         2;
}

Signature signature_of(const Conventions& conventions, const Subtask& first, const Subtask& task) {
  const Routine routine = task.routine;
  const int pegs = task.pegs;
  const auto more = std::ranges::find(all_parameters, "via2");
  Signature signature{.name = usual_name(routine, pegs)};
  // A course's name is for the first function that moves a tower from one peg to another.
  const bool is_main =
      routine == Routine::tower ||
      (routine == first.routine && pegs == first.pegs && routine < Routine::gather);
  if (is_main && conventions.name != Conventions().name) {
    signature.name = conventions.name;
  }
  for (const Role role : conventions.arguments) {
    const bool is_taken = routine < Routine::gather || role == Role::n ||
                          (routine == Routine::gather && role == Role::to) ||
                          (routine == Routine::spread && role == Role::from);
    if (!is_taken) continue;
    auto& parameters = signature.parameters;
    parameters.push_back(name_of(role));
    if (role == Role::n && pegs < first.pegs) parameters.emplace_back("largest");
    if (role == Role::via) {
      parameters.insert(parameters.end(), more, more + pegs - 3);
    }
  }
  return signature;
}

std::vector<int> slots_of(const Signature& signature) {
  std::vector<int> slots;
  slots.reserve(signature.parameters.size());
  for (const std::string_view parameter : signature.parameters) {
    slots.push_back(
        static_cast<int>(std::ranges::find(all_parameters, parameter) - all_parameters.begin()));
  }
  return slots;
}

}  // namespace unfold

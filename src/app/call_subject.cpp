#include "unfold/app/call_subject.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {
namespace {

bool sounds_like_hanoi(std::string_view function) {
  const std::string name = lower_case(function);
  const auto holds = [&](std::string_view part) { return name.contains(part); };
  return name == "th" || name == "move" ||
         std::ranges::any_of(std::array{"hano", "toh", "tower", "disk", "disc"}, holds);
}

/// Pegs that have numbers are counted from 0 or 1.
bool has_usual_pegs(const Conventions& conventions) {
  std::vector<Count> numbers;
  for (const std::string& peg : conventions.pegs) {
    if (peg.find_first_of("-[]{}()") == 0) return false;
    if (const auto number = Count::parse(peg)) numbers.push_back(*number);
  }
  if (numbers.empty()) return true;
  std::ranges::sort(numbers);
  return numbers.size() == conventions.pegs.size() && numbers.front() <= 1 &&
         numbers.back() == numbers.front() + (numbers.size() - 1);
}

std::string how_to_trace(const Job& job, const std::string& call) {
  return fmt::format("for a function of your own, give its file: unfold {} FILE --call {}",
                     job.command().name, in_quotes(call));
}

}  // namespace

Puzzle read_puzzle_call(const Job& job, const std::string& call, const Conventions& given) {
  const std::string_view name = trimmed(std::string_view(call).substr(0, call.find('(')));
  const bool is_expected =
      sounds_like_hanoi(name) || name == given.name || job.typed("args") || job.typed("pegs");
  const bool may_have_pegs = std::ranges::count(call, ',') >= 2;
  if (is_expected && may_have_pegs) return parse_written_call(call, given);
  std::string objection;
  try {
    Puzzle puzzle = parse_written_call(call, given);
    if (std::ranges::is_permutation(puzzle.conventions.pegs, given.pegs) ||
        has_usual_pegs(puzzle.conventions)) {
      job.host().tell(fmt::format("note: {} is read as the Tower of Hanoi; {}", in_quotes(name),
                                  how_to_trace(job, call)));
      return puzzle;
    }
    objection = "does not seem to name pegs";
  } catch (const Error&) {
    objection = may_have_pegs ? "does not have that form (--args sets another)" : "names no pegs";
  }
  fail("a written call is for the Tower of Hanoi, as in 'TH(3, A, B, C)', and {} {}; {}",
       in_quotes(call), objection, how_to_trace(job, call));
}

}  // namespace unfold::app

// What `at` and `count` tell: one move, the pegs after it, the stack as it is made, and the totals.
#include <algorithm>

#include "unfold/core/moment.hpp"
#include "unfold/core/tree.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/figure/font.hpp"
#include "unfold/views/sheets/questions.hpp"
#include "unfold/views/text/peg_art.hpp"

namespace unfold::worksheet {
namespace {

using Aspect = Fact::Aspect;

/// Unless the teacher picks it, a move is within this many calls of the top.
constexpr int levels_by_hand = 6;

/// `2^63 + 2^61` or `2^64 - 1`, if the number has such a short form.
std::optional<std::string> as_powers(const Count& number) {
  std::vector<std::string> terms;
  for (int bit = most_disks + 1; bit >= 0; --bit) {
    if (number.bit(bit)) terms.push_back(fmt::format("2^{}", bit));
  }
  const int ones = static_cast<int>(terms.size());
  if (ones <= levels_by_hand) return joined({terms.begin(), terms.end()}, " + ");
  if (number + 1 == Count::power_of_two(ones)) return fmt::format("2^{} - 1", ones);
  return {};
}

/// In digits, in powers of two, or both, as a person would want it.
std::string spelled(const Count& number) {
  constexpr int most_plain = 1023;
  constexpr std::size_t most_digits = 22;
  std::string digits = number.text();
  const auto powers = number > most_plain ? as_powers(number) : std::nullopt;
  if (!powers) return digits;
  return digits.size() > most_digits ? *powers : fmt::format("{} ({})", digits, *powers);
}

bool is_picked(const Window& window) { return window.focus || window.range; }

/// One of the call's moves or, if it makes none, of its calls.
Count pick_number(const Setting& setting) {
  const Window& window = setting.window;
  const Size& size = setting.call().size;
  if (window.focus) return *window.focus;
  const Range range = window.range.value_or(Range{1, size.moves > 0 ? size.moves : size.calls});
  const int disks = setting.run().hanoi ? setting.run().hanoi->puzzle().disks : 0;
  if (window.range || disks <= levels_by_hand) {
    return range.first + setting.random.below(range.length().word());
  }
  return Count::power_of_two(disks - levels_by_hand) *
         (1 + setting.random.below((1U << levels_by_hand) - 1));
}

/// Whether this question about the topic is new, and its answer cannot be read off a tree.
bool claim_question(const Setting& setting, std::string_view kind, const Count& number) {
  const Call& call = setting.call();
  // Questions about one call are also about different moves, unless there is no choice.
  const bool has_choice = !is_picked(setting.window) && call.size.moves != 1;
  const std::string question = fmt::format("{} {}", has_choice ? "" : kind, number);
  return setting.ledger.claim(Fact::about(call, Aspect::question, question)) &&
         setting.ledger.ask(Fact::about(call, Aspect::inside));
}

/// For too many disks to draw: a peg's disks as numbers, on as many lines as any peg might need.
std::vector<Sheet::Line> peg_lists(const Setting& setting, const Pegs& pegs, const Puzzle& course) {
  constexpr int room = 48;
  const Font font{.face = Face::mono};
  const std::size_t rows = is_picked(setting.window) ? 1 + course.disks / 9 : 1;
  const std::vector<std::string> lists = draw_pegs(towers_of(pegs, stand_of(course)));
  std::vector<Sheet::Line> lines;
  for (Peg peg = 0; peg < 3; ++peg) {
    const std::string name = course.peg_name(peg) + ": ";
    const std::string_view disks = trimmed(std::string_view(lists[peg]).substr(name.size() - 1));
    auto parts = wrapped(disks.empty() ? "none" : disks, font, room * text_width("0", font));
    parts.resize(rows);
    for (std::size_t row = 0; row < rows; ++row) {
      lines.push_back({{{row == 0 ? name : std::string(display_width(name), ' ')},
                        {std::string(parts[row]), room}}});
    }
  }
  return lines;
}

/// For a run that prints nothing: the open calls as call `number` begins.
std::vector<const Call*> stack_at_call(const Source& source, const Count& number) {
  const Tree tree = record(source, {.focus = number});
  std::vector<const Call*> stack;
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    const Position at{.calls = tree.calls_before(node)};
    if (holds(source, tree.call(node), at, number)) stack.push_back(&tree.call(node));
  }
  return stack;
}

std::string moment_in_words(const Setting& setting, const Count& number) {
  const std::string_view call = setting.call().text;
  if (setting.run().hanoi) return fmt::format("as move {} of {} is made", spelled(number), call);
  if (setting.call().size.moves > 0) return fmt::format("as {} prints its line {}", call, number);
  return fmt::format("when call {} has just begun, counting {} as call 1", number, call);
}

}  // namespace

Draft ask_move(const Setting& setting) {
  const Call& call = setting.call();
  if (call.size.moves == 0) return {};
  const Count number = pick_number(setting);
  const Moment moment = moment_of(setting.source(), number);
  if (!claim_question(setting, "move", number) ||
      !setting.ledger.ask(Fact::about(call, Aspect::all_moves)) ||
      !setting.ledger.ask(Fact::prints(*moment.stack.back(), *moment.leaf))) {
    return {};
  }
  return Sheet::Question{
      .prompt = setting.run().hanoi
                    ? fmt::format("What is move {} of {}?", spelled(number), call.text)
                    : fmt::format("What is line {} of what {} prints?", number, call.text),
      .lines = {{{{moment.leaf->text(number), setting.room.leaf}}}}};
}

Draft ask_pegs(const Setting& setting) {
  constexpr int most_drawn = 12;
  const Topic& topic = setting.topic;
  const Count number = pick_number(setting);
  if (!claim_question(setting, "pegs", number) ||
      !setting.ledger.ask(Fact::about(*topic.call, Aspect::all_moves))) {
    return {};
  }
  const Puzzle& course = setting.course.hanoi->puzzle();
  const Pegs pegs(course.disks, number, topic.from, topic.to);
  const std::string when = fmt::format("after move {} of {}", spelled(number), topic.call->text);
  if (course.disks <= most_drawn) {
    return Sheet::Question{.prompt = "Draw the disks, with their numbers, " + when + ".",
                           .pegs = pegs};
  }
  return Sheet::Question{
      .prompt = fmt::format("List the disks on each peg, bottom first, {}. Write {} for a run of "
                            "disks.",
                            when, course.conventions.largest_is_one ? "5..9" : "9..5"),
      .lines = peg_lists(setting, pegs, course)};
}

Draft ask_stack(const Setting& setting) {
  const Call& call = setting.call();
  const Count number = pick_number(setting);
  const std::vector<const Call*> stack = call.size.moves > 0
                                             ? moment_of(setting.source(), number).stack
                                             : stack_at_call(setting.source(), number);
  // A program's depth is something that a count asks for, so the room must not tell it.
  std::size_t rows = setting.run().hanoi ? call.size.depth + 1 : levels_by_hand;
  if (!is_picked(setting.window)) {
    rows = std::min<std::size_t>(rows, levels_by_hand);
    const bool could_be_deeper = !setting.run().hanoi || call.size.moves > 1;
    if (stack.size() > rows || (stack.size() == 1 && could_be_deeper)) return {};
  }
  if (!claim_question(setting, "stack", number)) return {};

  Sheet::Question question{
      fmt::format("Write the call stack, outermost first, {}. You may not need every line.",
                  moment_in_words(setting, number)),
      Sheet::Shape::form,
      std::vector<Sheet::Line>(rows,
                               {{{"", std::max(setting.room.call, display_width(call.text))}}})};
  for (std::size_t level = 0; level < stack.size(); ++level) {
    if (level > 0 && (!can_be_worked_out(stack[level]->text) ||
                      !setting.ledger.ask(Fact::calls(*stack[level - 1], *stack[level])))) {
      return {};
    }
    question.lines[level].pieces.front().text = stack[level]->text;
  }
  return question;
}

Draft ask_count(const Setting& setting) {
  const Call& call = setting.call();
  const Run& run = setting.run();
  if ((call.is_base() && !run.hanoi) || !setting.ledger.ask(Fact::size_of(call)) ||
      !setting.ledger.claim(Fact::about(call, Aspect::question, "count"))) {
    return {};
  }
  const int disks = run.hanoi ? run.hanoi->puzzle().disks : 0;
  const bool large = disks > 9;
  Sheet::Question question{fmt::format("Count what happens when {} runs.{}", call.text,
                                       large ? " You may answer with powers of two." : "")};
  const auto ask = [&](std::string_view what, const Count& answer) {
    question.lines.push_back({{{fmt::format("{:<27}", what)}, {spelled(answer), large ? 36 : 10}}});
  };
  ask("Calls, counting the first:", call.size.calls);
  if (run.hanoi) {
    const int disk = 1 + static_cast<int>(setting.random.below(disks));
    ask("Moves:", call.size.moves);
    ask(fmt::format("Moves of disk {}:", run.hanoi->puzzle().disk_label(disk)),
        Count::power_of_two(disks - disk));
  } else {
    if (setting.course.source->size().moves > 0) ask("Lines printed:", call.size.moves);
    ask("Most calls open at once:", call.size.depth + 1);
  }
  return question;
}

}  // namespace unfold::worksheet

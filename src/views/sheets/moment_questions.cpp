// What `at` and `count` tell: one leaf, the stack as it is made, and the totals.
#include <algorithm>
#include <map>

#include "unfold/core/moment.hpp"
#include "unfold/core/tree.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/sheets/questions.hpp"

namespace unfold::worksheet {
namespace {

/// Unless the teacher picks it, a spot is within this many calls of the top.
constexpr int levels_by_hand = 6;

/// `2^63 + 2^61` or `2^64 - 1`, if the number has such a short form.
std::optional<std::string> as_powers(const Count& number) {
  std::vector<std::string> terms;
  for (int bit = 4 * static_cast<int>(number.text().size()); bit >= 0; --bit) {
    if (number.bit(bit)) terms.push_back(fmt::format("2^{}", bit));
  }
  const int ones = static_cast<int>(terms.size());
  if (ones <= levels_by_hand) return joined({terms.begin(), terms.end()}, " + ");
  if (number + 1 == Count::power_of_two(ones)) return fmt::format("2^{} - 1", ones);
  return {};
}

bool is_picked(const Window& window) { return window.focus || window.range; }

/// The numbers of the spots, by how many calls are open at them.
struct SpotFinder : Sink {
  explicit SpotFinder(bool of_calls) : wants_calls(of_calls) {}

  Answer enter(const Call& call, const Position& at) override {
    fold(call, at);
    return Answer::open;
  }
  void fold(const Call& /*call*/, const Position& at) override {
    if (wants_calls && at.depth < levels_by_hand) numbers[at.depth + 1].push_back(at.calls + 1);
  }
  void leaf(const Leaf& leaf, const Position& at) override {
    if (leaf.numbered) numbers[at.depth].push_back(at.moves + 1);
  }

  bool wants_calls;
  std::map<int, std::vector<Count>> numbers;
};

Window spots_window(const Setting& setting) {
  const Window& window = setting.window;
  if (window.focus) return {.range = Range{*window.focus, *window.focus}};
  if (!window.range) return {.depth = levels_by_hand};
  if (window.range->length() <= most_by_hand) return {.range = window.range};
  const Count first =
      window.range->first + setting.random.below((window.range->length() - most_by_hand).word());
  return {.range = Range{first, first + most_by_hand}};
}

/// Spots at one depth are equally hard, so it takes the depth that has the most. The two ends of a
/// run can be told without working.
Spot pick_spot(const Setting& setting) {
  const Size& size = setting.call().size;
  SpotFinder finder(size.moves == 0);
  play(setting.source(), spots_window(setting), finder);
  if (!is_picked(setting.window)) finder.numbers.erase(levels_by_hand + 1);  // An open base case.
  if (finder.numbers.empty()) return {0, 0};
  auto best = finder.numbers.begin();
  for (auto level = best; level != finder.numbers.end(); ++level) {
    if (level->second.size() >= best->second.size()) best = level;
  }
  std::vector<Count>& numbers = best->second;
  if (numbers.size() > 1 && numbers.back() == size.moves) numbers.pop_back();
  if (numbers.size() > 1 && numbers.front() == 1) numbers.erase(numbers.begin());
  return {numbers[setting.random.below(numbers.size())], best->first};
}

/// For a run that has no leaves: the open calls as call `number` begins.
std::vector<const Call*> stack_at_call(const Source& source, const Count& number) {
  const Tree tree = record(source, {.focus = number});
  std::vector<const Call*> stack;
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    const Position at{.calls = tree.calls_before(node)};
    if (holds(source, tree.call(node), at, number)) stack.push_back(&tree.call(node));
  }
  return stack;
}

}  // namespace

std::string readable(const Count& number) {
  constexpr int most_plain = 1023;
  constexpr std::size_t most_digits = 22;
  std::string digits = number.text();
  const auto powers = number > most_plain ? as_powers(number) : std::nullopt;
  if (!powers) return digits;
  return digits.size() > most_digits ? *powers : fmt::format("{} ({})", digits, *powers);
}

std::optional<Spot> claim_spot(const Setting& setting, std::string_view kind) {
  const Call& call = setting.call();
  Spot spot = pick_spot(setting);
  // Questions about one call are also about different spots, unless there is no choice.
  const bool has_choice = !is_picked(setting.window) && call.size.moves > 3;
  const std::string question = fmt::format("{} {}", has_choice ? "" : kind, spot.number);
  if (spot.number == 0 ||
      !setting.ledger.claim(Fact::about(call, Fact::Aspect::question, question)) ||
      !setting.ledger.ask(Fact::about(call, Fact::Aspect::inside))) {
    return {};
  }
  return spot;
}

Draft ask_leaf(const Setting& setting) {
  const Call& call = setting.call();
  const auto spot = call.size.moves > 0 ? claim_spot(setting, "leaf") : std::nullopt;
  if (!spot) return {};
  const Moment moment = moment_of(setting.source(), spot->number);
  if (!setting.syllabus.can_be_asked(moment.leaf->pattern) ||
      !setting.ledger.ask(Fact::about(call, Fact::Aspect::all_leaves)) ||
      !setting.ledger.blank(Fact::prints(*moment.stack.back(), *moment.leaf))) {
    return {};
  }
  const std::string leaf =
      fmt::format(fmt::runtime(setting.syllabus.phrases.leaf), call.text, readable(spot->number));
  return Sheet::Question{
      .prompt = "What is " + leaf + "?",
      .lines = {{{{moment.leaf->text(spot->number), setting.syllabus.room.leaf}}}},
      .marks = 2,
      .steps = spot->depth};
}

Draft ask_stack(const Setting& setting) {
  const Call& call = setting.call();
  const Syllabus& syllabus = setting.syllabus;
  const auto spot = claim_spot(setting, "stack");
  if (!spot || (spot->depth == 1 && !syllabus.has_subject)) return {};
  const bool has_leaves = call.size.moves > 0;
  const std::vector<const Call*> stack = has_leaves
                                             ? moment_of(setting.source(), spot->number).stack
                                             : stack_at_call(setting.source(), spot->number);
  const std::string when =
      fmt::format(fmt::runtime(has_leaves ? syllabus.phrases.moment
                                          : "when call {1} has just begun, counting {0} as call 1"),
                  call.text, readable(spot->number));
  // The room must not tell the depth.
  const std::size_t rows = is_picked(setting.window) ? call.size.depth + 1 : levels_by_hand;
  const Sheet::Line empty{{{"", std::max(syllabus.room.call, display_width(call.text))}}};
  Sheet::Question question{
      .prompt = "Write the call stack, outermost first, " + when + ". You may not need every line.",
      .lines = std::vector(rows, empty),
      .marks = 3,
      .steps = spot->depth};
  for (std::size_t level = 0; level < stack.size(); ++level) {
    if (level > 0 &&
        (!syllabus.can_be_asked(stack[level]->text) || !setting.ledger.withhold(*stack[level]) ||
         !setting.ledger.blank(Fact::calls(*stack[level - 1], *stack[level])))) {
      return {};
    }
    question.lines[level].pieces.front().text = stack[level]->text;
  }
  // The prompt names the first call, so that is no answer.
  if (stack.size() > 1 && !is_picked(setting.window))
    question.lines.front().pieces.front().room = 0;
  return question;
}

Draft ask_counts(const Setting& setting, const std::vector<std::pair<std::string, Count>>& others) {
  const Call& call = setting.call();
  if ((call.is_base() && !setting.syllabus.has_subject) ||
      !setting.ledger.blank(Fact::size_of(call)) ||
      !setting.ledger.claim(Fact::about(call, Fact::Aspect::question, "count"))) {
    return {};
  }
  const bool large = call.size.moves > 1000;
  Sheet::Question question{fmt::format("Count what happens when {} runs.{}", call.text,
                                       large ? " You may answer with powers." : "")};
  const auto ask = [&](std::string_view what, const Count& answer) {
    question.lines.push_back(
        {{{fmt::format("{:<27}", what)}, {readable(answer), large ? 36 : 10}}});
  };
  ask("Calls, counting the first:", call.size.calls);
  for (const auto& [what, answer] : others) ask(what, answer);
  question.marks = static_cast<int>(question.lines.size());
  return question;
}

}  // namespace unfold::worksheet

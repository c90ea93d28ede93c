#include "unfold/program/labels.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "unfold/core/items.hpp"
#include "unfold/core/packing.hpp"
#include "unfold/core/words.hpp"
#include "unfold/program/changes.hpp"

namespace unfold {
namespace {

constexpr std::int64_t longest_in_a_label = 16;

/// A list is cut away from the indexes that the call's numbers give.
Value abridged_argument(const Value& argument, const Variables& found) {
  if (argument.kind != Value::Kind::list || argument.at != 0) return argument;
  std::vector<std::int64_t> places;
  for (const Value& other : found) {
    if (const auto index = other.integer()) places.push_back(*index);
  }
  return places.empty() ? argument : cut_around(argument, places, longest_in_a_label);
}

std::optional<Value> part_of(const Variables& variables, const Habits& habits,
                             const Variables& found) {
  const auto part = habits.bounds ? habits.bounds->in(found) : std::nullopt;
  const Value* array = part ? variable_named(variables, habits.bounds->array) : nullptr;
  if (array == nullptr) return std::nullopt;
  return slice(*array, part->first, part->second);
}

std::string caption_of(const Function& function, const Habits& habits, Dialect dialect) {
  std::vector<Value> shown;
  std::string facts;
  for (const std::string& name : function.parameters) {
    const Value* constant = variable_named(habits.constants, name);
    const bool is_bounded = habits.bounds && habits.bounds->array == name;
    if (constant != nullptr && !is_bounded) {
      facts += fmt::format("{}{} = {}", facts.empty() ? ", always with " : ", ", name,
                           spelled(*constant, dialect));
    }
    if (is_bounded) {
      shown.push_back(Value::word(habits.bounds->text()));
    } else if (constant == nullptr) {
      shown.push_back(Value::word(name));
    }
  }
  return spelled_call(function.name, shown) + facts;
}

}  // namespace

Labels::Labels(const ProgramText& text, const Tree& tree, Catalog& catalog)
    : dialect_(text.dialect),
      draws_boards_(text.draws_boards),
      watched_(text.watched),
      habits_(habits_in(tree)) {
  for (std::uint32_t id = 0; id < catalog.call_count();) {
    Call& call = catalog.call(id++);
    // Reading a board takes long, and a call that leaves it as it was tells nothing of it.
    const bool changes_nothing =
        call.exit->locals.empty() && call.exit->globals == call.exit->globals_before;
    const Variables found =
        changes_nothing && watched_.empty() ? arguments_of(call) : found_by(call);
    if (!keeps_constants(call, found)) {
      id = 0;  // The calls before it have left out what it changes.
      continue;
    }
    call.text = catalog.keep(text_of(call, found));
    if (!changes_nothing) call.effect = catalog.keep(effect_of(call, found));
    const std::string_view value = call.exit->value;
    if (!value.empty()) call.result = catalog.keep(spelled(unpacked(value), dialect_));
  }
}

std::string Labels::caption() const {
  std::vector<std::pair<int, std::string>> captions;
  for (const auto& [function, habits] : habits_) {
    const bool has_part =
        habits.bounds && std::ranges::contains(function->parameters, habits.bounds->array);
    if (!has_part && habits.constants.empty()) continue;
    captions.emplace_back(function->line, caption_of(*function, habits, dialect_));
  }
  std::ranges::sort(captions);
  std::string text;
  for (const auto& [line, caption] : captions)
    text += (text.empty() ? "Shown as " : "; ") + caption;
  return text;
}

std::string Labels::text_of(const Call& call, const Variables& found,
                            const std::vector<std::string>& drawn) const {
  const Habits& usual = habits_of(*call.function);
  const std::size_t named = call.function->parameters.size();
  const std::size_t count = named > 0 ? named : arguments_of(call).size();
  std::vector<Value> shown;
  for (const Value& argument : std::span(found).first(std::min(count, found.size()))) {
    const bool is_bounded = usual.bounds && usual.bounds->array == argument.name;
    const auto is_among = [&](const auto& names) {
      return std::ranges::contains(names, argument.name);
    };
    if (is_among(drawn) || (argument.id != 0 && is_among(usual.collectors)) ||
        (draws_boards_ && is_among(usual.boards))) {
      shown.push_back(Value::word(argument.name));
    } else if (is_bounded) {
      shown.push_back(part_of(found, usual, found).value_or(argument));
    } else if (variable_named(usual.constants, argument.name) == nullptr) {
      shown.push_back(abridged_argument(argument, found));
    }
  }
  return spelled_call(call.function->name, shown, dialect_) + watched_by(call, found);
}

bool Labels::keeps_constants(const Call& call, const Variables& found) {
  return std::erase_if(habits_[call.function].constants, [&](const Value& constant) {
           const Value* value = variable_named(found, constant.name);
           return value == nullptr || *value != constant;
         }) == 0;
}

std::string Labels::effect_of(const Call& call, const Variables& found) const {
  if (call.exit->locals.empty() && call.exit->globals.empty()) return "";
  const Variables left = left_by(call);
  const Habits& usual = habits_of(*call.function);
  const auto before = part_of(found, usual, found);
  const auto after = part_of(left, usual, found);
  const bool is_same_array = after && variable_named(found, usual.bounds->array)->id ==
                                          variable_named(left, usual.bounds->array)->id;
  std::string changes = changes_between(found, call.function->parameters.size(), left, dialect_);
  if (changes.empty() || !is_same_array || before == after) return changes;
  return "leaves " + spelled(*after, dialect_);
}

/// A global as the call found it, and a local as the call left it.
std::string Labels::watched_by(const Call& call, const Variables& found) const {
  if (watched_.empty()) return "";
  const Variables left = left_by(call);
  std::string text;
  for (const std::string& name : watched_) {
    const Value* value = variable_named(found, name);
    if (value == nullptr) value = variable_named(left, name);
    if (value == nullptr) continue;
    text += fmt::format("{}{} = {}", text.empty() ? " with " : ", ", name,
                        spelled(abridged_argument(*value, found), dialect_));
  }
  return text.empty() ? text : " (" + text.substr(1) + ')';
}

}  // namespace unfold

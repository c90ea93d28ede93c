#include "unfold/program/exhibits.hpp"

#include <algorithm>

#include "unfold/core/run.hpp"

namespace unfold {
namespace {

constexpr std::size_t most_arrays = 5;
constexpr std::size_t most_arrays_in_a_node = 2;
constexpr std::size_t most_nodes_in_a_node = 7;
/// The calls nearest the top of the stack, whose variables are drawn pointing at nodes.
constexpr std::size_t most_scopes = 24;

bool is_array(const Value& variable, const Shaper& shaper) {
  const Value& value = unboxed(variable);
  if (value.kind == Value::Kind::text) return shaper.is_indexed(variable.name);
  return value.kind == Value::Kind::list || value.kind == Value::Kind::set ||
         value.kind == Value::Kind::map;
}

/// The variables, with an object's fields in its place: `this` holds a method's data.
Variables opened(const Variables& variables, const Memory& memory) {
  Variables all;
  for (const Value& variable : variables) {
    const Value& object = memory.latest(variable);
    const bool opens = object.kind == Value::Kind::record && object.id != 0 && !is_node(object);
    for (const Value& value : opens ? std::span(object.parts) : std::span(&variable, 1)) {
      if (!value.name.empty() && variable_named(all, value.name) == nullptr) all.push_back(value);
    }
  }
  return all;
}

Variables followed_by(Variables variables, const Variables& more) {
  variables.append_range(more);
  return variables;
}

/// A picture of those of `variables` that the call found and that are not the same in all calls.
Data portrait(const Variables& variables, const Variables& found, const Function& function,
              const Habits& habits, const Shaper& shaper) {
  Memory memory;
  memory.absorb(variables);
  Data data;
  for (const Value& variable : opened(variables, memory)) {
    const bool is_bounded = habits.bounds && habits.bounds->array == variable.name;
    const bool is_constant = variable_named(habits.constants, variable.name) != nullptr ||
                             variable_named(habits.steady_globals, variable.name) != nullptr ||
                             std::ranges::contains(habits.collectors, variable.name);
    if (!is_array(variable, shaper) || (is_constant && !is_bounded)) continue;
    if (variable_named(opened(found, memory), variable.name) == nullptr) continue;
    Cells cells = shaper.cells_of(variable, memory, found, function, habits.bounds);
    std::erase_if(cells.rows.front(), [](const Cell& cell) { return !cell.is_in_play; });
    if (data.arrays.size() < most_arrays_in_a_node) data.arrays.push_back(std::move(cells));
  }
  data.nodes = shaper.nodes_of(variables, {}, memory);
  if (data.nodes.size() > most_nodes_in_a_node) data.nodes.clear();
  return data;
}

}  // namespace

Data data_in(const Memory& memory, const Labels& labels, const Shaper& shaper) {
  Data data;
  if (memory.stack.empty()) return data;
  const auto& [call, own] = memory.stack.back();
  const Variables scope = opened(followed_by(own, memory.globals), memory);
  for (const Value& variable : scope) {
    const bool is_shared = variable.kind == Value::Kind::box ||
                           (is_scalar(variable) && variable_named(own, variable.name) == nullptr);
    const bool is_drawn = std::ranges::any_of(
        data.arrays, [&](const Cells& cells) { return cells.id != 0 && cells.id == variable.id; });
    if (is_drawn || data.arrays.size() == most_arrays) continue;
    if (is_array(variable, shaper) || (is_shared && is_scalar(unboxed(variable)))) {
      data.arrays.push_back(shaper.cells_of(variable, memory, scope, *call->function,
                                            labels.habits_of(*call->function).bounds));
    }
  }

  Variables paused;
  const std::size_t waiting = memory.stack.size() - 1;
  for (std::size_t depth = waiting - std::min(waiting, most_scopes); depth < waiting; ++depth) {
    paused = followed_by(std::move(paused), memory.stack[depth].variables);
  }
  data.nodes = shaper.nodes_of(followed_by(scope, memory.result), paused, memory);
  return data;
}

std::vector<Data> data_of(const Call& call, const Labels& labels, const Shaper& shaper) {
  const Habits& habits = labels.habits_of(*call.function);
  const Variables found = found_by(call);
  Data before = portrait(found, found, *call.function, habits, shaper);
  if (before.empty()) return {};
  std::vector<std::string> drawn(before.arrays.size());
  std::ranges::transform(before.arrays, drawn.begin(), &Cells::name);
  before.heading = labels.text_of(call, found, drawn);
  before.is_needed = habits.needs_picture || (!before.nodes.empty() && !call.effect.empty());
  if (habits.searches && call.outcome == Outcome::returned) {
    if (call.is_base()) before.finding = Data::Finding::dead_end;
    if (found_something(call)) before.finding = Data::Finding::solution;
  }

  // A board is shown as the call finds it: the calls below it show the rest.
  Call plain = call;
  plain.effect = {};
  before.ending = ending(plain);
  if (call.effect.empty() || habits.searches ||
      std::ranges::any_of(before.arrays, &Cells::is_grid)) {
    return {before};
  }
  Data after = portrait(left_by(call), found, *call.function, habits, shaper);
  if (after.arrays == before.arrays && after.nodes.empty()) {
    before.ending = ending(call);
    return {before};
  }
  return {before, after};
}

}  // namespace unfold

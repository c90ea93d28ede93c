#include "unfold/program/memory.hpp"

#include <algorithm>

#include "unfold/core/packing.hpp"
#include "unfold/core/spelling.hpp"

namespace unfold {
namespace {

/// A node is kept without the nodes that it leads to, so a list takes room in proportion to it.
Value without_other_nodes(const Value& value) {
  Value kept(value.kind, value.text);
  kept.name = value.name;
  kept.id = value.id;
  kept.at = value.at;
  kept.left_out = value.left_out;
  for (const Value& part : value.parts)
    kept.add(is_node(part) ? reference_to(part) : without_other_nodes(part));
  return kept;
}

void update(Variables& variables, const Variables& newer) {
  for (const Value& value : newer) {
    const auto known = std::ranges::find(variables, value.name, &Value::name);
    (known != variables.end() ? *known : variables.emplace_back()) = value;
  }
}

}  // namespace

void Memory::absorb(const Variables& variables) {
  for (const Value& variable : variables) {
    for_each_object(
        variable, [&](const Value& object) { objects_[object.id] = without_other_nodes(object); });
  }
}

const Value& Memory::latest(const Value& value) const {
  const auto object = objects_.find(value.id);
  return object == objects_.end() ? value : object->second;
}

const Memory& MemoryCursor::at(const Instant& now) {
  if (replay_.is_past(now)) *this = MemoryCursor(*record_);
  while (const auto event = replay_.next(now)) take(*event);
  memory_.result.clear();
  if (now.line_stop != Instant::last || memory_.stack.empty()) return memory_;
  const std::string_view value = memory_.stack.back().call->exit->value;
  if (value.empty()) return memory_;
  memory_.result = {unpacked(value)};
  memory_.result.front().name = "result";
  memory_.absorb(memory_.result);
  return memory_;
}

void MemoryCursor::take(const Replay::Event& event) {
  using enum Replay::Event::Kind;
  if (event.kind == call) {
    // What runs between two calls at the top is not seen, and may have changed anything.
    if (memory_.stack.empty()) memory_ = {};
    const Call& made = record_->tree->call(static_cast<Tree::Index>(event.place));
    memory_.stack.push_back({&made, arguments_of(made)});
    memory_.absorb(memory_.stack.back().variables);
  } else if (event.kind == leave) {
    memory_.absorb({unpacked(memory_.stack.back().call->exit->value)});
    memory_.stack.pop_back();
  } else if (event.kind == sighting && !memory_.stack.empty()) {
    const Sighting& seen = record_->history[event.place];
    const Variables locals = unpacked_variables(seen.locals);
    Variables& variables = memory_.stack.back().variables;
    // A local that is no longer seen has gone out of scope.
    if (!locals.empty()) {
      variables.resize(
          std::min(variables.size(), memory_.stack.back().call->function->parameters.size()));
    }
    const Variables globals = unpacked_variables(seen.globals);
    update(variables, locals);
    update(memory_.globals, globals);
    memory_.absorb(locals);
    memory_.absorb(globals);
  }
}

}  // namespace unfold

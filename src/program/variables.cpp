#include "unfold/program/variables.hpp"

#include <algorithm>
#include <cctype>

#include "unfold/core/items.hpp"
#include "unfold/core/packing.hpp"

namespace unfold {
namespace {

Variables with_variables(Variables variables, std::string_view json) {
  if (json.empty()) return variables;
  for (Value& variable : unpacked_variables(json)) variables.push_back(std::move(variable));
  return variables;
}

bool is_row(const Value& row) {
  if (row.kind == Value::Kind::text) return row.text.size() >= 2;
  return row.kind == Value::Kind::list && std::ranges::all_of(row.parts, is_scalar);
}

bool is_word(const Value& row) {
  return row.kind == Value::Kind::text &&
         std::ranges::all_of(row.text, [](unsigned char letter) { return std::isalpha(letter); });
}

}  // namespace

Variables found_by(const Call& call) {
  return with_variables(arguments_of(call), call.exit->globals_before);
}

Variables left_by(const Call& call) {
  Variables variables = with_variables(with_variables({}, call.exit->locals), call.exit->globals);
  if (!call.exit->value.empty()) variables.push_back(unpacked(call.exit->value));
  return variables;
}

const Value* variable_named(const Variables& variables, std::string_view name) {
  const auto found = std::ranges::find(variables, name, &Value::name);
  return found == variables.end() ? nullptr : &*found;
}

const Value& unboxed(const Value& value) {
  return value.kind == Value::Kind::box ? unboxed(value.parts.at(0)) : value;
}

void for_each_object(const Value& value, const std::function<void(const Value&)>& visit) {
  if (value.id != 0 && value.kind != Value::Kind::reference) visit(value);
  for (const Value& part : value.parts) for_each_object(part, visit);
}

bool is_grid(const Value& value) {
  if (value.kind != Value::Kind::list || value.parts.size() < 2) return false;
  const std::int64_t width = length_of(value.parts.front());
  const auto fits = [&](const Value& row) {
    return row.kind == Value::Kind::cut || (is_row(row) && length_of(row) == width);
  };
  return width >= 2 && std::ranges::all_of(value.parts, fits) &&
         !std::ranges::all_of(value.parts, is_word);
}

bool is_scalar(const Value& value) {
  return value.kind < Value::Kind::list || value.kind > Value::Kind::reference;
}

}  // namespace unfold

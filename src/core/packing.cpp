#include "unfold/core/packing.hpp"

#include <algorithm>
#include <array>

#include "unfold/core/json.hpp"
#include "unfold/core/spelling.hpp"

namespace unfold {
namespace {

/// In the order of Value::Kind. An object's first key is one of these.
constexpr std::array<std::string_view, 15> kind_tags = {
    "",    "number", "",       "text", "char", "word",    "list", "tuple",
    "set", "map",    "record", "box",  "ref",  "unknown", "cut"};

Value tagged(const Value& value);

/// What follows the tag.
Value content_of(const Value& value) {
  using enum Value::Kind;
  if (value.kind == reference) return value.id;
  if (value.kind == cut) return value.left_out;
  if (value.kind == box) return tagged(value.parts.at(0));
  if (value.kind == number && value.text.size() > longest_json_number) return value.text;
  if (value.kind < list || value.kind == unknown) return {value.kind, value.text};
  Value content(value.kind == record ? record : list);
  for (const Value& part : value.parts) {
    content.add(part.name,
                value.kind == map && part.kind == tuple ? content_of(part) : tagged(part));
  }
  return content;
}

Value tagged(const Value& value) {
  using enum Value::Kind;
  Value content = content_of(value);
  Value object = Value::record({{kind_tags[static_cast<int>(value.kind)], content}});
  if (value.kind == text && value.left_out != 0) object.add("cut", value.left_out);
  if (value.kind >= list && value.kind <= box) {
    if (!value.text.empty()) object.add("type", value.text);
    if (value.id != 0) object.add("id", value.id);
    if (value.at != 0) object.add("at", value.at);
  }
  const bool is_plain = content.kind == value.kind && (value.kind <= text || value.kind == list);
  return std::move(is_plain && object.parts.size() == 1 ? content : object);
}

std::uint64_t natural(const Value* number) {
  return number == nullptr ? 0 : std::max<std::int64_t>(0, number->integer().value_or(0));
}

void untag(Value& value);

/// What a JSON object stands for.
Value from_tagged(Value& object) {
  using enum Value::Kind;
  if (object.parts.empty() || object.parts[0].name.empty()) return unknown;
  Value& content = object.parts[0];
  const auto tag = std::ranges::find(kind_tags, content.name);
  if (tag == kind_tags.end()) return unknown;

  Value value(static_cast<Value::Kind>(tag - kind_tags.begin()));
  value.id = natural(value.kind == reference ? &content : object.field("id"));
  value.at = natural(object.field("at"));
  value.left_out = natural(object.field("cut"));
  if (const Value* type = object.field("type")) value.text = type->text;
  if (value.kind < list || value.kind == unknown) {
    value.text = std::move(content.text);
  } else if (value.kind == box) {
    value.add("", std::move(content));
  } else if (value.kind < box) {
    value.parts = std::move(content.parts);
  }
  if (value.kind == number && value.text.find_first_not_of("-0123456789") != std::string::npos) {
    return unknown;
  }
  for (Value& part : value.parts) {
    untag(part);
    if (value.kind != map || part.kind == cut) continue;
    if (part.kind != list || part.parts.size() != 2) return unknown;
    part.kind = tuple;
  }
  return value;
}

void untag(Value& value) {
  if (value.kind != Value::Kind::record) {
    for (Value& part : value.parts) untag(part);
    return;
  }
  std::string name = std::move(value.name);
  value = from_tagged(value);
  value.name = std::move(name);
}

const Value* object_in(const std::vector<Value>& values, std::uint64_t id) {
  for (const Value& value : values) {
    if (value.id == id && value.kind != Value::Kind::reference) return &value;
    if (const Value* inside = object_in(value.parts, id)) return inside;
  }
  return nullptr;
}

/// Makes a reference a copy of its object. Of a list's items only nodes are copied, and without
/// what they link to, since lists that hold each other would double at every copy.
void resolve(Value& value, const std::vector<Value>& variables, bool is_item) {
  const Value* object =
      value.kind == Value::Kind::reference ? object_in(variables, value.id) : nullptr;
  if (object == nullptr || (is_item && !is_node(*object))) return;
  Value copy = *object;
  for (Value& field : copy.parts) {
    if (is_item && field.id != 0) field = reference_to(field);
  }
  copy.name = value.name;
  value = std::move(copy);
}

}  // namespace

std::string packed(const Value& value) { return json(tagged(value)); }

Value unpacked(std::string_view json) {
  Value value = parse_json(json).value_or(Value::Kind::unknown);
  untag(value);
  return value;
}

std::vector<Value> unpacked_variables(std::string_view json) {
  std::vector<Value> variables = parse_json(json).value_or(Value()).parts;
  for (Value& variable : variables) untag(variable);
  for (Value& variable : variables) {
    resolve(variable, variables, false);
    if (variable.kind != Value::Kind::list) continue;
    for (Value& item : variable.parts) resolve(item, variables, true);
  }
  return variables;
}

}  // namespace unfold

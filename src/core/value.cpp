#include "unfold/core/value.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

namespace unfold {
namespace {

bool is_written_out(std::uint64_t id, const Value& within) {
  if (within.id == id && within.kind != Value::Kind::reference) return true;
  return std::ranges::any_of(within.parts,
                             [&](const Value& part) { return is_written_out(id, part); });
}

bool is_whole(const Value& value, const Value& within) {
  if (value.kind == Value::Kind::reference) return is_written_out(value.id, within);
  return value.kind != Value::Kind::unknown && value.kind != Value::Kind::cut &&
         value.left_out == 0 && std::ranges::all_of(value.parts, [&](const Value& part) {
           return is_whole(part, within);
         });
}

}  // namespace

Value::Value(double number) : Value(Kind::number, fmt::to_string(number)) {}

Value Value::record(std::initializer_list<std::pair<std::string_view, Value>> fields) {
  Value record(Kind::record);
  record.parts.reserve(fields.size());
  for (const auto& [field, value] : fields) record.add(field, value);
  return record;
}

Value& Value::add(Value item) {
  parts.push_back(std::move(item));
  return *this;
}

Value& Value::add(std::string_view field, Value value) {
  value.name = field;
  return add(std::move(value));
}

const Value* Value::field(std::string_view wanted) const {
  const auto found = std::ranges::find(parts, wanted, &Value::name);
  return found == parts.end() ? nullptr : &*found;
}

std::optional<std::int64_t> Value::integer() const {
  std::int64_t number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (kind != Kind::number || error != std::errc() || stop != end) return std::nullopt;
  return number;
}

Value reference_to(const Value& object) {
  Value reference(Value::Kind::reference);
  reference.name = object.name;
  reference.id = object.id;
  return reference;
}

bool is_whole(const Value& value) { return is_whole(value, value); }

}  // namespace unfold

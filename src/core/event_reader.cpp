#include "unfold/core/event_reader.hpp"

#include <utility>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

constexpr std::size_t longest_line = 100'000'000;

void assign_value(std::string& text, simdjson::dom::element value) {
  if (value.is_string()) {
    text = value.get_string().value_unsafe();
  } else {
    text = simdjson::minify(value);
  }
}

}  // namespace

std::optional<simdjson::dom::element> Fields::find(std::string_view key) const {
  simdjson::dom::element value;
  if (object_[key].get(value) != simdjson::SUCCESS || value.is_null()) return std::nullopt;
  return value;
}

template <typename Type>
Type Fields::get(std::string_view key, std::string_view kind) const {
  const auto value = find(key);
  if (!value) fail(R"("{}" is missing; it must be {})", key, kind);
  Type typed{};
  if (value->get(typed) != simdjson::SUCCESS) {
    fail(R"("{}" is {}, but must be {})", key, in_quotes(simdjson::minify(*value)), kind);
  }
  return typed;
}

bool Fields::flag(std::string_view key) const {
  return has(key) && get<bool>(key, "true or false");
}

std::string_view Fields::text(std::string_view key) const {
  return get<std::string_view>(key, "a string");
}

Count Fields::count(std::string_view key) const {
  const auto value = find(key);
  if (value && value->is_string()) {
    if (auto count = Count::parse(text(key))) return *count;
  }
  return get<std::uint64_t>(key, "a whole number");
}

int Fields::integer(std::string_view key) const {
  const Count number = count(key);
  if (number > INT_MAX)
    fail(R"("{}" is {}, but must be at most {})", key, rounded(number), grouped(INT_MAX));
  return static_cast<int>(number.word());
}

Fields Fields::object(std::string_view key) const {
  return Fields(get<simdjson::dom::object>(key, "an object"));
}

std::string Fields::value(std::string_view key) const {
  std::string text;
  if (const auto value = find(key)) assign_value(text, *value);
  return text;
}

void Fields::values(std::string_view key, std::vector<std::string>& values) const {
  values.clear();
  if (!has(key)) return;
  for (const auto element : get<simdjson::dom::array>(key, "an array")) {
    assign_value(values.emplace_back(), element);
  }
}

EventReader::EventReader(Reader& reader) : lines_(reader, longest_line) {}

std::optional<Fields> EventReader::next() {
  read_line();
  if (!line_) return std::nullopt;
  simdjson::dom::object object;
  if (parser_.parse(line_->data(), line_->size()).get(object) != simdjson::SUCCESS) {
    fail("{} is not a JSON object, as each line of a saved trace must be",
         in_quotes(trimmed(*line_)));
  }
  return Fields(object);
}

bool EventReader::pass_over(std::string_view line) {
  read_line();
  line_is_unread_ = line_ != line;
  return !line_is_unread_;
}

void EventReader::read_line() {
  if (std::exchange(line_is_unread_, false)) return;
  do {
    line_ = lines_.next();
  } while (line_ && trimmed(*line_).empty());
}

}  // namespace unfold

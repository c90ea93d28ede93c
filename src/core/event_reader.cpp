#include "unfold/core/event_reader.hpp"

#include <algorithm>
#include <utility>

#include "unfold/core/error.hpp"
#include "unfold/core/json.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

constexpr std::size_t longest_line = 100'000'000;

constexpr std::size_t longest_remembered = 1'000;

Fields parsed_event(std::string_view line) {
  std::optional<Value> object = is_utf8(line) ? parse_json(line) : std::nullopt;
  if (object && object->kind == Value::Kind::record) return Fields(std::move(*object));
  const auto is_digit = [](char letter, bool /*wanted*/) { return letter >= '0' && letter <= '9'; };
  if (std::search_n(line.begin(), line.end(), longest_json_number, true, is_digit) != line.end()) {
    fail(R"(a number has over {} digits; write it as {{"number": "123…"}}, in version 2)",
         longest_json_number);
  }
  fail("{} is not a JSON object, as each line of a saved trace must be", in_quotes(trimmed(line)));
}

}  // namespace

bool Fields::has(std::string_view key) const {
  const Value* value = field(key);
  return value != nullptr && value->kind != Value::Kind::null;
}

bool Fields::flag(std::string_view key) const {
  return has(key) && get(key, Value::Kind::truth, "true or false").text == "true";
}

std::span<const Value> Fields::list(std::string_view key) const {
  if (!has(key)) return {};
  return get(key, Value::Kind::list, "an array").parts;
}

std::string Fields::shown(std::string_view key) const {
  if (!has(key)) return "";
  return field(key)->kind == Value::Kind::text ? field(key)->text : json(*field(key));
}

std::string_view Fields::text(std::string_view key) const {
  return get(key, Value::Kind::text, "a string").text;
}

int Fields::choice(std::string_view key, std::span<const std::string_view> choices) const {
  const auto chosen = std::ranges::find(choices, lower_case(text(key)));
  if (chosen == choices.end()) refuse(key, one_of({choices.begin(), choices.end()}));
  return static_cast<int>(chosen - choices.begin());
}

Count Fields::count(std::string_view key) const {
  const auto count = Count::parse(shown(key));
  if (!count) refuse(key, "a whole number");
  return *count;
}

int Fields::integer(std::string_view key) const {
  const Count number = count(key);
  if (number > INT_MAX) refuse(key, "at most " + grouped(INT_MAX));
  return static_cast<int>(number.word());
}

Fields Fields::object(std::string_view key) const {
  return Fields(get(key, Value::Kind::record, "an object"));
}

Size Fields::size(std::string_view key) const {
  const Fields size = object(key);
  return {size.count("calls"), size.count("moves"), size.integer("depth")};
}

const Value& Fields::get(std::string_view key, Value::Kind kind, std::string_view wanted) const {
  const Value* value = field(key);
  if (value == nullptr || value->kind != kind) refuse(key, wanted);
  return *value;
}

void Fields::refuse(std::string_view key, std::string_view wanted) const {
  if (!has(key)) fail(R"("{}" is missing; it must be {})", key, wanted);
  fail(R"("{}" is {}, but must be {})", key, in_quotes(json(*field(key))), wanted);
}

EventReader::EventReader(Reader& reader) : lines_(reader, longest_line) {}

const Fields* EventReader::next() {
  read_line();
  if (!line_) return nullptr;
  if (line_->size() > longest_remembered) return &(long_line_ = parsed_event(*line_));
  auto& [text, fields] = recent_[std::hash<std::string_view>()(*line_) % recent_.size()];
  if (text != *line_) {
    fields = parsed_event(*line_);
    text = *line_;
  }
  return &fields;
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

Window read_saved_window(const Fields& header, const Count& units) {
  const auto unit_number = [&](std::string_view key, const Count& least) {
    Count number = header.count(key);
    if (number < least || number > units) {
      fail(R"("{}" is {}, but must be from {} to {})", key, number, least, units);
    }
    return number;
  };
  Window window{.hide_base = header.flag("hide-base")};
  if (header.has("depth")) window.depth = header.integer("depth");
  if (header.has("focus")) window.focus = unit_number("focus", 1);
  if (header.has("first")) {
    const Count first = unit_number("first", 1);
    window.range = {first, unit_number("last", first)};
  }
  return window;
}

}  // namespace unfold

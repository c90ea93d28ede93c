#include "unfold/core/json.hpp"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include "unfold/core/escape.hpp"

namespace unfold {
namespace {

void append_json(const Value& value, std::string& out) {
  using enum Value::Kind;
  if (value.kind == null) {
    out += "null";
  } else if (value.kind == number || value.kind == truth) {
    out += value.text;
  } else if (value.kind < list || value.kind > box) {
    out += json_string(value.text);
  } else {
    out += value.kind == record ? '{' : '[';
    for (const Value& part : value.parts) {
      if (&part != value.parts.data()) out += ", ";
      if (value.kind == record) out.append(json_string(part.name)) += ": ";
      append_json(part, out);
    }
    out += value.kind == record ? '}' : ']';
  }
}

/// Takes RapidJSON's events. A container's parts lie after it on the stack until it ends.
class ValueStack : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, ValueStack> {
 public:
  using Length = rapidjson::SizeType;

  ValueStack() { values_.reserve(16); }

  bool Null() { return push(Value::Kind::null); }
  bool Bool(bool truth) { return push(Value::Kind::truth, truth ? "true" : "false"); }
  bool RawNumber(const char* digits, Length length, bool /*copy*/) {
    return push(Value::Kind::number, {digits, length});
  }
  bool String(const char* text, Length length, bool /*copy*/) {
    return push(Value::Kind::text, {text, length});
  }
  bool Key(const char* text, Length length, bool /*copy*/) {
    key_.assign(text, length);
    return true;
  }
  bool StartObject() { return ++depth_ <= deepest && push(Value::Kind::record); }
  bool StartArray() { return ++depth_ <= deepest && push(Value::Kind::list); }
  bool EndObject(Length parts) { return EndArray(parts); }
  bool EndArray(Length parts) {
    const auto first = values_.end() - parts;
    first[-1].parts.assign(std::move_iterator(first), std::move_iterator(values_.end()));
    values_.erase(first, values_.end());
    --depth_;
    return true;
  }

  Value& whole() { return values_.front(); }

 private:
  static constexpr int deepest = 500;

  bool push(Value::Kind kind, std::string_view text = {}) {
    Value& value = values_.emplace_back();
    value.kind = kind;
    if (!text.empty()) value.text = text;
    if (!key_.empty()) value.name.swap(key_);
    return true;
  }

  std::vector<Value> values_;
  std::string key_;
  int depth_ = 0;
};

}  // namespace

std::string json(const Value& value) {
  std::string text;
  append_json(value, text);
  return text;
}

std::optional<Value> parse_json(std::string_view text) {
  thread_local rapidjson::Reader reader;  // It keeps its buffer.
  rapidjson::MemoryStream stream(text.data(), text.size());
  ValueStack stack;
  if (!reader.Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, stack) ||
      stream.Tell() != text.size()) {
    return std::nullopt;
  }
  return std::move(stack.whole());
}

}  // namespace unfold

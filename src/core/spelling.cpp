#include "unfold/core/spelling.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "unfold/core/items.hpp"
#include "unfold/core/unicode.hpp"

namespace unfold {
namespace {

struct Keywords {
  std::string_view yes;
  std::string_view no;
  std::string_view null;
  char quote;
};

constexpr std::array<Keywords, 3> keywords = {{
    {"true", "false", "null", '"'},
    {"True", "False", "None", '\''},
    {"true", "false", "null", '"'},
}};

std::string as_literal(const Value& value, char quote, int width) {
  std::string inside;
  for (const char letter : value.text) {
    if (letter == quote || letter == '\\') inside += '\\';
    inside += letter == '\0' ? std::string("\\0") : std::string(1, letter);
  }
  return quote + shortened(printable(inside) + (value.left_out > 0 ? "…" : ""), width) + quote;
}

std::string spelled_part(const Value& part, const Value& whole, Dialect dialect, int width) {
  if (whole.kind == Value::Kind::map && part.parts.size() == 2) {
    return spelled(part.parts[0], dialect, width) + ": " + spelled(part.parts[1], dialect, width);
  }
  return spelled(part, dialect, width);
}

/// Takes parts from both ends, two from the front for each from the back, while there is room.
std::string spelled_parts(const Value& value, Dialect dialect, int width) {
  const int part_width = value.parts.size() == 1 ? width - 2 : std::max(width / 2, 12);
  std::vector<std::string> front;
  std::vector<std::string> back;
  std::size_t first = 0;
  std::size_t end = value.parts.size();
  for (int used = 0; first < end;) {
    const bool from_back = front.size() > 2 * back.size() + 1;
    std::string text =
        spelled_part(value.parts[from_back ? end - 1 : first], value, dialect, part_width);
    used += display_width(text) + 2;
    if (used > width && !front.empty() && end - first > 1) break;
    (from_back ? back : front).push_back(std::move(text));
    from_back ? --end : ++first;
  }
  if (first < end) front.emplace_back("…");
  front.insert(front.end(), back.rbegin(), back.rend());

  std::string text;
  for (std::size_t index = 0; index < front.size(); ++index) {
    if (index > 0 && front[index] == "…" && front[index - 1] == "…") continue;
    text.append(index > 0 ? ", " : "") += front[index];
  }
  return text;
}

std::string spelled_container(const Value& value, Dialect dialect, int width) {
  const std::string parts = spelled_parts(value, dialect, width);
  const bool in_python = dialect == Dialect::python;
  switch (value.kind) {
    case Value::Kind::list: return '[' + parts + ']';
    case Value::Kind::tuple:
      return '(' + parts + (in_python && value.parts.size() == 1 ? ",)" : ")");
    case Value::Kind::set: return in_python && parts.empty() ? "set()" : '{' + parts + '}';
    case Value::Kind::record:
      if (dialect != Dialect::c) return printable(value.text) + '(' + parts + ')';
      [[fallthrough]];
    default: return '{' + parts + '}';
  }
}

/// A list's node is spelled with those after it: `1 → 2 → null`.
std::string spelled_node(const Value& node, Dialect dialect, int width) {
  const auto next_of = [](const Value& linked) {
    const auto link = std::ranges::find_if(linked.parts, is_link);
    const bool is_only = std::ranges::count_if(linked.parts, is_link) == 1;
    return is_only && link->kind != Value::Kind::list ? &*link : nullptr;
  };
  if (next_of(node) == nullptr) return "node " + key_of(node, dialect);
  std::string text;
  std::map<std::uint64_t, std::string> keys;
  const Value* next = &node;
  for (; next != nullptr && is_node(*next) && display_width(text) < width / 2;
       next = next_of(*next)) {
    text += (keys[next->id] = key_of(*next, dialect)) + " → ";
  }
  if (next != nullptr && next->kind == Value::Kind::null) return text + spelled(*next, dialect);
  return text + (next != nullptr && keys.contains(next->id) ? "back to " + keys[next->id] : "…");
}

bool leads_to_like(const Value& field, const Value& node) {
  if (field.kind == Value::Kind::list) {
    return std::ranges::any_of(field.parts,
                               [&](const Value& part) { return leads_to_like(part, node); });
  }
  return field.kind == Value::Kind::null || field.kind == Value::Kind::reference ||
         (field.kind == Value::Kind::record && field.id != 0 && field.text == node.text);
}

}  // namespace

std::string spelled(const Value& value, Dialect dialect, int width) {
  using enum Value::Kind;
  const Keywords& words = keywords[static_cast<int>(dialect)];
  switch (value.kind) {
    case null: return std::string(words.null);
    case truth: return std::string(value.text == "true" ? words.yes : words.no);
    case number:
    case word: return printable(value.text);
    case text: return as_literal(value, words.quote, width);
    case character: return as_literal(value, '\'', width);
    case box: return spelled(value.parts.at(0), dialect, width);
    case unknown: return value.text.empty() ? "…" : printable(value.text);
    case reference:
    case cut: return "…";
    default:
      if (value.at == 0) {
        return is_node(value) ? spelled_node(value, dialect, width)
                              : spelled_container(value, dialect, width);
      }
      return spelled(slice(value, static_cast<std::int64_t>(value.at), INT64_MAX), dialect, width);
  }
}

std::string spelled_call(std::string_view name, const std::vector<Value>& arguments,
                         Dialect dialect) {
  std::string text = std::string(name) + '(';
  for (const Value& argument : arguments) {
    text.append(&argument == arguments.data() ? "" : ", ") += spelled(argument, dialect);
  }
  return text += ')';
}

bool is_node(const Value& value) {
  return value.kind == Value::Kind::record && value.id != 0 &&
         std::ranges::any_of(value.parts, [&](const Value& field) {
           const bool no_children = field.kind == Value::Kind::list && field.parts.empty() &&
                                    field.name.starts_with("child");
           return no_children || leads_to_like(field, value);
         });
}

bool is_link(const Value& field) {
  if (field.kind == Value::Kind::list) return std::ranges::all_of(field.parts, is_link);
  return field.kind == Value::Kind::null || field.kind == Value::Kind::reference ||
         (field.kind == Value::Kind::record && field.id != 0);
}

std::string key_of(const Value& node, Dialect dialect) {
  const auto key = std::ranges::find_if_not(node.parts, is_link);
  return key == node.parts.end() ? "•" : spelled(*key, dialect, 12);
}

}  // namespace unfold

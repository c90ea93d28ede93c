#include "unfold/program/evaluation.hpp"

#include <climits>

#include "unfold/core/items.hpp"

namespace unfold {
namespace {

using Result = std::optional<Value>;

Result calculated(const Result& left, std::string_view sign, const Result& right) {
  if (!left || !right || !left->integer() || !right->integer()) return std::nullopt;
  const std::int64_t a = *left->integer();
  const std::int64_t b = *right->integer();
  if (std::max(a, b) > INT_MAX || std::min(a, b) < INT_MIN) return std::nullopt;
  if (sign == "+") return a + b;
  if (sign == "-") return a - b;
  if (sign == "*") return a * b;
  if (a < 0 || b <= 0) return std::nullopt;
  return sign == "%" ? a % b : a / b;
}

/// The place of the last of these signs that is outside brackets and between two operands.
std::size_t last_operator(Tokens code, std::initializer_list<std::string_view> signs) {
  std::size_t last = 0;
  for (const std::string_view sign : signs) {
    for (std::size_t place = find_outside(code, sign); place < code.size();
         place += 1 + find_outside(code.subspan(place + 1), sign)) {
      last = std::max(last, place);
    }
  }
  return last;
}

Result followed(Tokens path, const Variables& variables) {
  const Value* start = variable_named(variables, path[0]);
  if (start == nullptr) return std::nullopt;
  Value value = unboxed(*start);
  for (path = path.subspan(1); !path.empty();) {
    const Value* part = nullptr;
    const Value whole = with_letters_apart(value);
    if (path[0] == "[") {
      const Tokens inside = bracketed(path);
      const Result index = evaluated(inside, variables);
      if (inside.size() == 2 && inside[0] == "-" && whole.kind == Value::Kind::list &&
          whole.at == 0) {
        const Result back = evaluated(inside.last(1), variables);  // from the end, in Python
        if (back && back->integer() > 0 && is_whole(whole))
          part = item_at(whole, length_of(whole) - *back->integer());
      } else if (whole.kind == Value::Kind::list && index && index->integer() >= 0) {
        part = item_at(whole, *index->integer() + static_cast<std::int64_t>(whole.at));
      }
      path = path.subspan(inside.size() + 2);
    } else {
      part = whole.field(path[1]);
      path = path.subspan(2);
    }
    if (part == nullptr) return std::nullopt;
    value = *part;
  }
  return value;
}

}  // namespace

std::optional<Value> evaluated(Tokens code, const Variables& variables) {
  constexpr std::size_t longest = 40;
  if (code.empty() || code.size() > longest) return std::nullopt;
  std::size_t sign = last_operator(code, {"+", "-"});
  if (sign == 0) sign = last_operator(code, {"*", "/", "//", "%"});
  if (sign > 0) {
    return calculated(evaluated(code.first(sign), variables), code[sign],
                      evaluated(code.subspan(sign + 1), variables));
  }
  if (code[0] == "(" && bracketed(code).size() + 2 == code.size()) {
    return evaluated(bracketed(code), variables);
  }
  if (path_length(code) == code.size()) return followed(code, variables);
  const Value number(Value::Kind::number, std::string(code[0]));
  const bool is_decimal = number.integer() && (code[0] == "0" || code[0][0] != '0');
  return code.size() == 1 && is_decimal ? Result(number) : std::nullopt;
}

std::size_t path_length(Tokens code) {
  if (code.empty() || !is_name(code[0])) return 0;
  std::size_t length = 1;
  while (length + 1 < code.size()) {
    const Tokens rest = code.subspan(length);
    if ((rest[0] == "." || rest[0] == "->") && is_name(rest[1])) {
      length += 2;
    } else if (rest[0] == "[" && bracketed(rest).size() + 2 <= rest.size()) {
      length += bracketed(rest).size() + 2;
    } else {
      break;
    }
  }
  return length;
}

}  // namespace unfold

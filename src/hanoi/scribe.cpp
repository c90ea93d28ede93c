#include "unfold/hanoi/scribe.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

constexpr std::string_view c_keywords =
    "auto bool break case char const continue default do double else enum extern false float for "
    "goto if inline int long main printf register restrict return short signed sizeof static "
    "struct switch true typedef union unsigned void volatile while";
constexpr std::string_view java_keywords =
    "System abstract assert boolean break byte case catch char class const continue default do "
    "double else enum extends false final finally float for goto if implements import instanceof "
    "int interface long native new null package private protected public return short static "
    "super switch synchronized this throw throws transient true try void volatile while";
constexpr std::string_view python_keywords =
    "False None True and as assert async await break class continue def del elif else except "
    "finally for from global if import in is lambda nonlocal not or pass print raise return try "
    "while with yield";

bool is_digit_sign(char sign) { return sign >= '0' && sign <= '9'; }

bool is_name_sign(char sign) {
  const auto byte = static_cast<unsigned char>(sign);
  return byte >= 0x80 || sign == '_' || is_digit_sign(sign) ||
         ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

std::string_view peg_type_for(const Conventions& conventions) {
  if (conventions.notation == Notation::sketch) return "Peg";
  if (conventions.notation != Notation::c && conventions.notation != Notation::java) return "";
  const auto is_char = [](const std::string& name) {
    return name.size() == 1 && is_name_sign(name[0]);
  };
  return std::ranges::all_of(conventions.pegs, is_char) ? "char" : "int";
}

}  // namespace

const Scribe::Dialect& Scribe::dialect_of(Notation notation) {
  // clang-format off
  static constexpr Dialect c{"C", 2, "void {}({})", " {", "if ({}) {{", "if ({}) ", "} else {", "}",
      ";", "=", "==", "//", "{} {}[] = {{", "};", c_keywords};
  static constexpr Dialect java{"Java", 2, "static void {}({})", " {", "if ({}) {{", "if ({}) ",
      "} else {", "}", ";", "=", "==", "//", "static {}[] {} = {{", "};", java_keywords};
  static constexpr Dialect python{"Python", 4, "def {}({})", ":", "if {}:", "if {}: ", "else:", "",
      "", "=", "==", "#", "{1} = [", "]", python_keywords};
  static constexpr Dialect pseudocode{"pseudocode", 2, "procedure {}({})", "", "if {} then",
      "if {} then ", "else", "end", "", ":=", "=", "//", "{1} := [", "]", ""};
  // clang-format on
  constexpr std::array dialects = {&c, &c, &java, &python, &pseudocode};
  return *dialects[static_cast<int>(notation)];
}

Scribe::Scribe(const Conventions& conventions)
    : conventions_(conventions),
      dialect_(dialect_of(conventions.notation)),
      peg_type_(peg_type_for(conventions)) {}

int Scribe::line(std::string_view text) {
  lines_.push_back(std::string(depth_ * dialect_.indent, ' ').append(text));
  return static_cast<int>(lines_.size());
}

void Scribe::gap() {
  if (!lines_.empty() && !lines_.back().empty() && !lines_.back().ends_with('{'))
    lines_.emplace_back();
}

void Scribe::comment(std::string_view text) { line(fmt::format("{} {}", dialect_.comment, text)); }

int Scribe::open(std::string_view text) {
  const int number = line(text);
  ++depth_;
  return number;
}

int Scribe::close() {
  --depth_;
  return dialect_.closing.empty() ? 0 : line(dialect_.closing);
}

std::string Scribe::head(std::string_view name, const std::vector<std::string_view>& parameters) {
  std::string list;
  for (const std::string_view parameter : parameters) {
    const bool is_number = parameter == "n" || parameter == "largest" || parameter == "disk";
    if (!list.empty()) list += ", ";
    if (!peg_type_.empty()) list.append(type_name(is_number ? Type::number : Type::peg)) += ' ';
    list += spelled(parameter);
  }
  return fmt::format(fmt::runtime(dialect_.head), name, list);
}

int Scribe::function(std::string_view name, const std::vector<std::string_view>& parameters) {
  functions_.emplace(name);
  return open(head(name, parameters).append(dialect_.opening));
}

int Scribe::when(std::string_view condition) {
  std::string text = spelled(condition);
  if (const std::size_t at = text.find("=="); at != std::string::npos) {
    text.replace(at, 2, dialect_.equals);
  }
  return open(fmt::format(fmt::runtime(dialect_.when), text));
}

void Scribe::otherwise() {
  --depth_;
  open(dialect_.otherwise);
}

int Scribe::let(Type type, std::string_view name, std::string_view value) {
  const std::string declared = peg_type_.empty() ? "" : std::string(type_name(type)) + ' ';
  return statement(
      fmt::format("{}{} {} {}", declared, spelled(name), dialect_.assign, spelled(value)));
}

int Scribe::call(std::string_view name, const std::vector<std::string>& arguments, bool guarded) {
  const std::string guard =
      guarded ? fmt::format(fmt::runtime(dialect_.guard), spelled("n > 1")) : "";
  return statement(fmt::format("{}{}({})", guard, name,
                               spelled(joined({arguments.begin(), arguments.end()}, ", "))));
}

void Scribe::table(std::string_view type, std::string_view name,
                   const std::vector<std::string>& items) {
  constexpr std::size_t widest = 56;
  std::string text = fmt::format(fmt::runtime(dialect_.table), type, spelled(name));
  for (const std::string& item : items) {
    if (&item != items.data() && text.size() + item.size() > widest) {
      line(text + ',');
      text = "    ";
    } else if (&item != items.data()) {
      text += ", ";
    }
    text += item;
  }
  line(text.append(dialect_.table_end));
}

std::string Scribe::spelled(std::string_view code) {
  std::string text;
  while (!code.empty()) {
    const std::size_t length = std::ranges::find_if_not(code, is_name_sign) - code.begin();
    const std::string_view word = code.substr(0, std::max<std::size_t>(length, 1));
    if (!is_parameter(word)) words_.emplace(word);
    text += conventions_.parameter_name(word);
    code.remove_prefix(word.size());
  }
  return text;
}

std::string Scribe::peg(Peg peg) const {
  const std::string& name = conventions_.pegs[peg];
  if (conventions_.notation == Notation::python) return string_literal(name);
  if (peg_type_ == "char") return '\'' + name + '\'';
  return numbers_pegs() ? std::to_string(peg) : name;
}

void Scribe::check_name(std::string_view name, std::string_view option) const {
  if (!std::ranges::all_of(name, is_name_sign) || is_digit_sign(name[0]) ||
      std::ranges::contains(split(dialect_.keywords, ' '), name)) {
    fail("{} cannot be a name in {}; give another with --{}", in_quotes(name), dialect_.title,
         option);
  }
  if (words_.contains(name) || functions_.count(name) > (option == "name" ? 1 : 0)) {
    fail("the code already has something called {}; give another name with --{}", in_quotes(name),
         option);
  }
}

std::vector<std::string> Scribe::finish() && {
  if (conventions_.wants_program()) {
    check_name(conventions_.name, "name");
    for (const std::string& name : conventions_.parameters) {
      if (!name.empty()) check_name(name, "params");
    }
  }
  return std::move(lines_);
}

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char sign : text) {
    if (sign == '"' || sign == '\\') literal += '\\';
    literal += sign;
  }
  return literal + '"';
}

}  // namespace unfold

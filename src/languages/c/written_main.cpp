#include "unfold/languages/c/written_main.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/languages/c/source_text.hpp"

namespace unfold::capture {
namespace {

constexpr std::size_t absent = std::string_view::npos;

std::string_view inside(std::size_t open, std::string_view code) {
  return code.substr(open + 1, closing_of(open, code) - open - 1);
}

/// The classes that the code defines, each with the place of its {.
std::vector<std::pair<std::string_view, std::size_t>> classes_in(std::string_view code) {
  std::vector<std::pair<std::string_view, std::size_t>> classes;
  for (const std::string_view keyword : {"class", "struct"}) {
    for (const std::size_t at : places_of(keyword, code)) {
      const std::size_t body = code.find_first_of("{;()>", at);
      if (body == absent || code[body] != '{') continue;
      classes.emplace_back(word_before(code.find_first_of(":{", at), code), body);
    }
  }
  return classes;
}

std::string_view owner_of(const FunctionText& function, std::string_view code) {
  const bool is_qualified = code.substr(0, function.name).ends_with("::");
  for (const auto& [name, body] : classes_in(code)) {
    if (is_qualified ? name == word_before(function.name - 2, code)
                     : body < function.name && function.name < closing_of(body, code)) {
      return name;
    }
  }
  return "";
}

/// `[[1], [2]]`, as LeetCode writes it, becomes `{{1}, {2}}`; and its "x" in a vector of chars,
/// 'x'.
std::string with_braces(std::string value, std::string_view parameter) {
  const bool holds_chars = parameter.find("<char>") != absent;
  const std::string code = bare_code(value);
  if (!code.starts_with('[') || !code.ends_with(']')) return value;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '[' || code[at] == ']') value[at] = code[at] == '[' ? '{' : '}';
    if (code[at] == '"' && holds_chars) value[at] = '\'';
  }
  return value;
}

/// Statements that make `variable` a list, or a tree whose keys are given level by level.
std::string linked_nodes(std::string_view type, std::string_view keys,
                         const std::string& variable) {
  const std::vector<std::string_view> links = type == "ListNode"
                                                  ? std::vector<std::string_view>{"next"}
                                                  : std::vector<std::string_view>{"left", "right"};
  std::string text = fmt::format("struct {}* {} = 0;\n", type, variable);
  std::vector<std::string> slots = {variable};
  const std::vector<std::string> items = list_items(keys, false);
  for (std::size_t index = 0; index < std::min(items.size(), slots.size()); ++index) {
    if (items[index] == "null") continue;
    const std::string node = fmt::format("{}_{}", variable, index);
    text += fmt::format("struct {0}* {1} = {2} = UNFOLD_NEW({0}, {3}); {1}->val = {3};\n", type,
                        node, slots[index], items[index]);
    for (const std::string_view link : links) slots.push_back(fmt::format("{}->{}", node, link));
  }
  return text;
}

/// The declaration of a variable to pass for this parameter; nothing if the value will do as it is.
std::string variable_for(std::string_view parameter, const std::string& value,
                         const std::string& variable) {
  parameter = trimmed(parameter.substr(0, parameter.find('=')));
  const std::size_t bounds = std::min(parameter.find('['), parameter.size());
  const std::string_view name = word_before(bounds, parameter);
  if (name.empty()) return "";
  const std::string_view type = trimmed(parameter.substr(0, name.data() - parameter.data()));
  const std::string_view plain = type.substr(0, type.size() - 1);
  const bool is_list = value.starts_with('{');
  for (const std::string_view node : {"TreeNode", "ListNode"}) {
    if (is_list && trimmed(plain).ends_with(node))
      return linked_nodes(node, inside(0, value), variable);
  }
  const bool is_literal = is_list || value.starts_with('"');
  if (is_literal && bounds < parameter.size()) {
    return fmt::format("{} {}{} = {};\n", type, variable, parameter.substr(bounds), value);
  }
  if (is_literal && type.ends_with('*'))
    return fmt::format("{} {}[] = {};\n", plain, variable, value);
  const bool is_variable = word_before(value.size(), value) == value &&
                           std::isdigit(value[0]) == 0 && value != "true" && value != "false" &&
                           value != "nullptr";
  if (!type.ends_with('&') || type.ends_with("&&") || type.starts_with("const ") || is_variable)
    return "";
  return fmt::format("{} {} = {};\n", plain, variable, value);
}

std::string statements_for(std::string_view call, std::string_view code) {
  const std::string bare = bare_code(call);
  std::size_t open = bare.find('(');
  while (open != absent && closing_of(open, bare) + 1 < bare.size()) {
    open = bare.find('(', closing_of(open, bare));
  }
  const std::string_view name = open == absent ? "" : word_before(open, call);
  if (name.empty()) return fmt::format("{};\n", call);
  std::vector<std::string> values =
      list_items(call.substr(open + 1, call.size() - open - 2), false);
  std::string callee(call.substr(0, open));
  std::string text;
  for (const FunctionText& function : definitions_of(name, code)) {
    const auto parameters = list_items(inside(function.parameters, code), true);
    const std::size_t given = values.size();
    const bool fits = given == parameters.size() ||
                      (given < parameters.size() && parameters[given].find('=') != absent);
    const std::string_view owner = owner_of(function, code);
    if (!owner.empty() &&
        (trimmed(callee) == name || callee == fmt::format("{}::{}", owner, name))) {
      text = fmt::format("static {} unfold_object;\n", owner);
      callee = fmt::format("unfold_object.{}", name);
    }
    if (!fits) continue;
    for (std::size_t index = 0; index < given; ++index) {
      const std::string variable = fmt::format("argument_{}", index + 1);
      values[index] = with_braces(values[index], parameters[index]);
      const std::string declaration = variable_for(parameters[index], values[index], variable);
      if (!declaration.empty()) values[index] = variable;
      text += declaration;
    }
    break;
  }
  return fmt::format("{}{}({});\n", text, callee, joined({values.begin(), values.end()}, ", "));
}

}  // namespace

std::string usual_includes(bool is_c) {
  std::string text;
  for (const std::string_view header :
       split(is_c ? "limits.h math.h stdbool.h stdio.h stdlib.h string.h"
                  : "algorithm array climits cmath cstdio cstring functional iostream list map "
                    "numeric "
                    "queue set stack string unordered_map unordered_set vector",
             ' ')) {
    text += fmt::format("#include <{}>\n", header);
  }
  return is_c ? text : text + "using namespace std;\n";
}

std::string missing_node_types(std::string_view code, bool is_c) {
  const auto is_missing = [&](std::string_view type) {
    return !places_of(type, code).empty() &&
           std::ranges::none_of(classes_in(code),
                                [&](const auto& one) { return one.first == type; });
  };
  std::string text;
  if (is_missing("TreeNode")) {
    text += fmt::format("struct TreeNode {{ int val; struct TreeNode *left, *right; {} }};\n",
                        is_c ? ""
                             : "TreeNode(int x = 0, TreeNode* l = 0, TreeNode* r = 0)"
                               " : val(x), left(l), right(r) {}");
  }
  if (is_missing("ListNode")) {
    text += fmt::format("struct ListNode {{ int val; struct ListNode* next; {} }};\n",
                        is_c ? "" : "ListNode(int x = 0, ListNode* n = 0) : val(x), next(n) {}");
  }
  return text;
}

std::string main_for(std::string_view call, std::string_view code) {
  call = trimmed(call);
  if (call.ends_with(';')) call.remove_suffix(1);
  const std::string bare = bare_code(call);
  if (!bare.ends_with(')') || closing_of(0, "(" + bare + ")") != bare.size() + 1) {
    fail("--call cannot be {}; write a call with its arguments, as in {}", in_quotes(call),
         sample_call(code));
  }
  return fmt::format(R"(#ifdef __cplusplus
#define UNFOLD_NEW(type, key) new type{{key}}
#else
#define UNFOLD_NEW(type, key) __builtin_calloc(1, sizeof(struct type))
#endif
#undef main
#line 1 "--call"
signed main(void) {{ {}return 0; }}
)",
                     statements_for(call, code));
}

std::string sample_call(std::string_view code) {
  for (std::size_t open = code.find('('); open != absent; open = code.find('(', open + 1)) {
    const std::string_view name = word_before(open, code);
    const std::size_t body = code.find_first_of("{};,()", closing_of(open, code) + 1);
    constexpr std::array<std::string_view, 6> keywords = {"",      "if",     "for",
                                                          "while", "switch", "main"};
    if (body == absent || code[body] != '{' || std::ranges::contains(keywords, name)) continue;
    if (places_of(name, inside(body, code)).empty()) continue;
    std::vector<std::string> values;
    char letter = 'A';
    for (const std::string& parameter : list_items(inside(open, code), true)) {
      const bool is_list = parameter.find_first_of("<[*") != absent;
      values.push_back(!places_of("string", parameter).empty() && !is_list ? "\"abc\""
                       : is_list                                           ? "{3, 1, 2}"
                       : parameter.starts_with("char") ? std::string{'\'', letter++, '\''}
                                                       : "3");
    }
    return fmt::format("--call {0}{1}({2}){0}", letter == 'A' ? '\'' : '"', name,
                       joined({values.begin(), values.end()}, ", "));
  }
  return "--call 'fib(5)'";
}

}  // namespace unfold::capture

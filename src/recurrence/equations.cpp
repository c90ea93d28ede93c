#include "unfold/recurrence/equations.hpp"

#include <algorithm>
#include <array>

namespace unfold::recurrence {
namespace {

constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

Condition read_condition(Parser& parser, std::string_view variable) {
  struct Comparison {
    std::string_view sign;
    Condition::Holds holds;
    int shift;
  };
  using enum Condition::Holds;
  constexpr std::array<Comparison, 5> comparisons = {
      {{"<=", up_to, 0}, {"<", up_to, -1}, {"=", at, 0}, {">", above, 0}, {">=", above, -1}}};

  const std::size_t place = parser.next().place;
  const Expression subject = parser.sum();
  for (const auto& [sign, holds, shift] : comparisons) {
    if (subject.name != variable || !parser.take(sign)) continue;
    const Expression limit = parser.sum();
    if (limit.kind == Kind::number && limit.value.is_whole())
      return {holds, limit.value + shift, place};
  }
  parser.refuse(place,
                fmt::format("a condition must compare {0} with a whole number, as '{0} <= 1' does",
                            variable));
}

void read_equation(Parser& parser, std::string_view variable, std::vector<Equation>& equations) {
  std::vector<Expression> sides = {parser.sum()};
  parser.expect("=");
  do {
    sides.push_back(parser.sum());
  } while (parser.take("="));

  const bool had_comma = parser.take(",");
  std::vector<std::optional<Condition>> conditions;
  if (parser.take("if") || (had_comma && parser.next().text == variable)) {
    parser.take("all");
    do {
      conditions.emplace_back(read_condition(parser, variable));
    } while (parser.take("or"));
  } else {
    conditions.emplace_back();
    if (!parser.take("otherwise") && !had_comma && !parser.take(".") && !parser.at_end()) {
      parser.refuse(parser.next().place, "a comma, or a sign such as + or ^, is missing");
    }
  }
  for (std::size_t side = 0; side + 1 < sides.size(); ++side) {
    for (const auto& condition : conditions)
      equations.push_back({sides[side], sides.back(), condition});
  }
}

}  // namespace

Vocabulary vocabulary_of(std::string_view text) {
  const auto word_at = [&](std::size_t start) {
    const std::string_view rest = text.substr(std::min(start, text.size()));
    return rest.substr(0, rest.find_first_not_of(name_letters));
  };
  const std::string_view function = word_at(text.find_first_of(name_letters));
  Vocabulary vocabulary{"the recurrence", {"n"}, function.empty() ? "T" : std::string(function)};
  for (std::size_t at = text.find(vocabulary.function); at < text.size();
       at = text.find(vocabulary.function, at + 1)) {
    const std::size_t end = at + vocabulary.function.size();
    const std::size_t inside = text.find_first_not_of("([{_ ", end);
    if (inside == end || word_at(inside).empty()) continue;
    vocabulary.variables = {std::string(word_at(inside))};
    break;
  }
  return vocabulary;
}

std::vector<Equation> read_equations(Parser& parser, std::string_view variable) {
  std::vector<Equation> equations;
  do {
    read_equation(parser, variable, equations);
    while (parser.take(",") || parser.take(".")) continue;
  } while (!parser.at_end());

  const auto is_definition = [](const Equation& equation) {
    return equation.left.kind == Kind::name;
  };
  for (const Equation& definition : equations) {
    if (!is_definition(definition)) continue;
    if (definition.left.name == variable)
      parser.refuse(definition.left.place, "a size is given apart, by -n");
    if (definition.right.find(Kind::name) != nullptr ||
        definition.right.find(Kind::call) != nullptr) {
      parser.refuse(definition.left.place, "a constant must be given a number");
    }
    for (Equation& equation : equations) {
      if (!is_definition(equation))
        equation.right = substituted(equation.right, definition.left.name, definition.right);
    }
  }
  std::erase_if(equations, is_definition);
  return equations;
}

}  // namespace unfold::recurrence

#include "unfold/recurrence/cost_formula.hpp"

#include <algorithm>
#include <set>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/recurrence/parser.hpp"

namespace unfold::recurrence {
namespace {

const Value& argument_named(const std::vector<Value>& arguments, std::string_view name) {
  const auto found = std::ranges::find(arguments, name, &Value::name);
  if (found == arguments.end())
    fail("it has no argument called {}; trace only one function, with --function", name);
  return found->kind == Value::Kind::box ? found->parts.at(0) : *found;
}

Number length_of(const Value& value, std::string_view name) {
  using enum Value::Kind;
  if (value.kind == text) return value.text.size() + value.left_out;
  if (value.kind != list && value.kind != tuple && value.kind != set && value.kind != map)
    fail("{} has no length", name);
  Number length = -Number(value.at);
  for (const Value& part : value.parts) {
    if (part.kind == cut && part.left_out == 0) fail("the length of {} was not recorded", name);
    length += part.kind == cut ? part.left_out : 1;
  }
  return length;
}

Number cost_of(const Expression& formula, const Call& call) {
  const std::vector<Value> arguments = arguments_of(call);
  return evaluate(formula, [&](const Expression& part) {
    if (part.kind == Expression::Kind::length)
      return length_of(argument_named(arguments, part.parts[0].name), part.parts[0].name);
    const Value& value = argument_named(arguments, part.name);
    const auto number =
        value.kind == Value::Kind::number ? Number::parse(value.text) : std::nullopt;
    if (!number) fail("{0} is not a number; for a length, write len({0})", part.name);
    return *number;
  });
}

}  // namespace

Costing costing_by(std::string_view formula, std::string_view what, const Catalog& catalog) {
  std::set<const Function*> functions;
  std::set<std::string> names;
  for (std::uint32_t id = 0; id < catalog.call_count(); ++id) {
    const Function* function = catalog.call(id).function;
    if (functions.insert(function).second)
      names.insert(function->parameters.begin(), function->parameters.end());
  }
  names.erase("");
  Parser parser(formula, {what, {names.begin(), names.end()}});
  const Expression expression = parser.whole();
  const Expression* misfit = expression.find([](const Expression& part) {
    return part.kind == Expression::Kind::bound ||
           (part.kind == Expression::Kind::length && part.parts[0].kind != Expression::Kind::name);
  });
  if (misfit != nullptr)
    parser.refuse(misfit->place, "this has no value; use the arguments, and their lengths");
  return [expression, what = std::string(what)](const Call& call) {
    try {
      return cost_of(expression, call);
    } catch (const Error& error) {
      fail("{} cannot be worked out for {}: {}", what, call.text, error.what());
    }
  };
}

}  // namespace unfold::recurrence

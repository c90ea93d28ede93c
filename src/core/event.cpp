#include "unfold/core/event.hpp"

#include "unfold/core/packing.hpp"
#include "unfold/core/words.hpp"

namespace unfold {

std::vector<Value> arguments_of(const Call& call) {
  std::vector<Value> arguments = unpacked_variables(call.arguments);
  const std::vector<std::string>& names = call.function->parameters;
  for (std::size_t index = 0; index < std::min(arguments.size(), names.size()); ++index) {
    arguments[index].name = names[index];
  }
  return arguments;
}

std::string Leaf::text(const Count& number) const {
  return shows_number() ? joined(split(pattern, number_mark), number.text()) : std::string(pattern);
}

std::string Leaf::caption(const Count& number) const {
  return numbered && !shows_number() ? fmt::format("{}. {}", number, pattern) : text(number);
}

}  // namespace unfold

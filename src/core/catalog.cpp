#include "unfold/core/catalog.hpp"

#include <algorithm>

#include "unfold/core/packing.hpp"
#include "unfold/core/spelling.hpp"

namespace unfold {

const Call& Catalog::add(Call call) {
  call.id = static_cast<std::uint32_t>(calls_.size());
  return calls_.emplace_back(std::move(call));
}

const Leaf& Catalog::add(Leaf leaf) {
  leaf.id = static_cast<std::uint32_t>(leaves_.size());
  return leaves_.emplace_back(std::move(leaf));
}

const Exit& Catalog::add(Exit exit) {
  const std::size_t hash = std::hash<std::string_view>()(exit.value) + exit.line;
  const Exit*& recent = recent_exits_[hash % recent_exits_.size()];
  if (recent != nullptr && *recent == exit) return *recent;
  exit.value = keep(exit.value);
  exit.expression = keep(exit.expression);
  recent = &exits_.emplace_back(exit);
  return *recent;
}

Call Catalog::describe(const Function& function, const std::vector<Value>& arguments) {
  return {.function = &function,
          .text = keep(spelled_call(function.name, arguments)),
          .arguments = keep(packed(Value::list(arguments)))};
}

std::string_view Catalog::keep(std::string_view text) {
  if (text.empty()) return "";
  char* copy = static_cast<char*>(memory_.allocate(text.size(), 1));
  std::ranges::copy(text, copy);
  return {copy, text.size()};
}

}  // namespace unfold

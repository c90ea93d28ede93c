#include "unfold/core/catalog.hpp"

#include <algorithm>

namespace unfold {

const Call& Catalog::add(Call call) {
  call.id = static_cast<std::uint32_t>(calls_.size());
  return calls_.emplace_back(std::move(call));
}

const Leaf& Catalog::add(Leaf leaf) {
  leaf.id = static_cast<std::uint32_t>(leaves_.size());
  return leaves_.emplace_back(leaf);
}

Call Catalog::describe(const Function& function, std::span<const std::string_view> arguments) {
  fmt::memory_buffer text;
  text.append(function.name);
  text.push_back('(');
  for (const std::string_view& argument : arguments) {
    if (&argument != arguments.data()) text.append(std::string_view(", "));
    text.append(argument);
  }
  text.push_back(')');
  Call call{.function = &function, .text = keep({text.data(), text.size()})};

  // Each argument is a view of its part of the text.
  auto* views =
      std::pmr::polymorphic_allocator<std::string_view>(&memory_).allocate(arguments.size());
  std::size_t start = function.name.size() + 1;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    std::construct_at(views + index, call.text.substr(start, arguments[index].size()));
    start += arguments[index].size() + 2;
  }
  call.arguments = {views, arguments.size()};
  return call;
}

std::string_view Catalog::keep(std::string_view text) {
  if (text.empty()) return "";
  char* copy = static_cast<char*>(memory_.allocate(text.size(), 1));
  std::ranges::copy(text, copy);
  return {copy, text.size()};
}

}  // namespace unfold

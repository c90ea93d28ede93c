#include "unfold/core/format.hpp"

#include <algorithm>
#include <array>

#include "unfold/core/words.hpp"

namespace unfold {
namespace {

using Name = std::pair<std::string_view, Format>;

// A format's first name is its proper one.
constexpr auto names = std::to_array<Name>({
    {"text", Format::text},   {"txt", Format::text},     {"markdown", Format::markdown},
    {"md", Format::markdown}, {"latex", Format::latex},  {"tex", Format::latex},
    {"tikz", Format::latex},  {"beamer", Format::latex}, {"csv", Format::csv},
    {"json", Format::json},   {"jsonl", Format::jsonl},  {"dot", Format::dot},
    {"gv", Format::dot},      {"svg", Format::svg},      {"pdf", Format::pdf},
    {"png", Format::png},     {"gif", Format::gif},      {"html", Format::html},
    {"htm", Format::html},
});

}  // namespace

std::string_view name_of(Format format) {
  return std::ranges::find(names, format, &Name::second)->first;
}

std::optional<Format> format_named(std::string_view name) {
  const auto found = std::ranges::find(names, lower_case(name), &Name::first);
  if (found == names.end()) return std::nullopt;
  return found->second;
}

}  // namespace unfold

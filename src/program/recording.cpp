#include "unfold/program/recording.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "unfold/core/unicode.hpp"

namespace unfold {
namespace {

const IncludedFile* file_at(const std::vector<IncludedFile>& included, int line) {
  const auto after = std::ranges::upper_bound(included, line + 1, {}, &IncludedFile::first_line);
  return after == included.begin() ? nullptr : &after[-1];
}

}  // namespace

int ProgramText::include(const std::string& name, std::string_view text) {
  code += fmt::format("\n{} {}\n", dialect == Dialect::python ? "#" : "//", printable(name));
  const int lines = static_cast<int>(std::ranges::count(code, '\n'));
  code += text;
  included.push_back({printable(name), lines + 1});
  return lines;
}

int ProgramText::number_of(int line) const {
  const IncludedFile* other = file_at(included, line);
  return other == nullptr ? line : line + 1 - other->first_line;
}

std::string ProgramText::place_of(int line) const {
  const IncludedFile* other = file_at(included, line);
  return fmt::format("line {}{}", number_of(line), other == nullptr ? "" : " of " + other->file);
}

std::vector<std::pair<std::string_view, int>> pieces_of(const Leaf& leaf) {
  std::vector<std::pair<std::string_view, int>> pieces;
  Seam last{0, leaf.line};
  for (const Seam& seam : leaf.seams) {
    pieces.emplace_back(leaf.printed.substr(last.offset, seam.offset - last.offset), last.line);
    last = seam;
  }
  pieces.emplace_back(leaf.printed.substr(last.offset), last.line);
  return pieces;
}

}  // namespace unfold

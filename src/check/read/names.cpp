#include "unfold/check/read/names.hpp"

#include <map>
#include <numeric>
#include <ranges>
#include <span>

#include "unfold/check/read/letters.hpp"
#include "unfold/core/words.hpp"

namespace unfold::check {
namespace {

using Words = std::vector<std::string_view>;

/// The words of each of the first lines. In scripts without spaces, each character is one.
std::vector<Words> words_by_line(const Transcript& transcript) {
  constexpr std::size_t most_lines = 128;
  std::vector<Words> lines(std::min(transcript.order().size(), most_lines));
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const std::string_view text = std::string_view(transcript.line(line + 1).text).substr(0, 400);
    for (std::size_t at = 0, end = 0; at < text.size(); at = end = std::max(end, at + 1)) {
      while (is_letter_at(text, end)) ++end;
      if (end == at && has_words(text.substr(at, 1))) end += 3;
      if (end > at) lines[line].push_back(text.substr(at, end - at));
    }
  }
  return lines;
}

/// For each role the commonest word. Without a spare they may only be labels, as they are in
/// "from source X to target Z".
PegNames names_of_roles(const Transcript& transcript) {
  constexpr std::string_view roles[] = {
      "source src start origin initial beg begin",
      "helper auxiliary auxillary aux spare temp tmp temporary buffer intermediate middle mid",
      "target destination dest dst goal end final finish"};
  std::map<std::string, int> counts;
  for (const std::string_view word : std::views::join(words_by_line(transcript)))
    ++counts[lower_case(word)];
  const auto count = [&](std::string_view word) { return counts[std::string(word)]; };
  PegNames names;
  for (const std::string_view words : roles) {
    names.emplace_back(std::ranges::max(split(words, ' '), {}, count));
  }
  const bool one_move = count(names[0]) == 1 && count(names[2]) == 1;
  const bool found =
      count(names[0]) > 0 && count(names[2]) > 0 && (one_move || count(names[1]) > 1);
  return found ? names : PegNames();
}

}  // namespace

std::vector<PegNames> usual_namings(const Brief& brief) {
  std::vector<PegNames> possible;
  for (const char first : {'A', '1', '0'}) {
    PegNames& names = possible.emplace_back();
    for (Peg peg = 0; peg < brief.pegs; ++peg)
      names.emplace_back(1, static_cast<char>(first + peg));
  }
  if (PegNames names = names_of_roles(*brief.transcript); std::ssize(names) == brief.pegs)
    possible.push_back(std::move(names));
  return possible;
}

PegNames names_found(const Brief& brief) {
  const std::vector<Words> lines = words_by_line(*brief.transcript);
  std::map<std::size_t, std::vector<Words>> by_length;
  for (const Words& words : lines) {
    if (words.size() > 1) by_length[words.size()].push_back(words);
  }
  if (by_length.empty()) return {};
  const auto size = [](const auto& entry) { return entry.second.size(); };
  const std::vector<Words>& usual = std::ranges::max_element(by_length, {}, size)->second;
  const Words& model = usual[usual.size() / 2];
  // Lines are matched by their ends, since a prompt may come before the first move.
  std::vector<std::span<const std::string_view>> alike;
  for (const Words& words : lines) {
    if (words.size() < model.size() || (model.size() == 2 && words.size() > 2)) continue;
    const auto end = std::span(words).last(model.size());
    const int changes = std::inner_product(end.begin(), end.end(), model.begin(), 0, std::plus(),
                                           std::not_equal_to());
    if (changes <= 2) alike.push_back(end);
  }
  std::vector<std::size_t> varying;
  for (std::size_t column = 0; column < model.size(); ++column) {
    const auto differs = [&](const auto& words) { return words[column] != model[column]; };
    if (4 * std::ranges::count_if(alike, differs) >= std::ssize(alike)) varying.push_back(column);
  }
  if (varying.size() != 2) return {};
  std::map<std::string, int> gains;
  for (const auto words : alike) {
    --gains[std::string(words[varying[0]])];
    ++gains[std::string(words[varying[1]])];
  }
  PegNames names;
  for (const auto& [name, gain] : gains) names.push_back(name);
  std::ranges::stable_sort(names, {}, [&](const std::string& name) { return gains[name]; });
  return std::ssize(names) == brief.pegs ? names : PegNames();
}

}  // namespace unfold::check

#include "unfold/core/words.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "unfold/core/unicode.hpp"

namespace unfold {
namespace {

/// Levenshtein's distance, a row of the table at a time.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  const auto is_space = [](char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
  };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view ascii) {
  std::string lower(ascii);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

std::string joined(const std::vector<std::string_view>& parts, std::string_view separator) {
  std::string text;
  for (const std::string_view& part : parts)
    text.append(&part == parts.data() ? "" : separator).append(part);
  return text;
}

std::string grouped(const Count& count) {
  std::string digits = count.text();
  for (auto end = std::ssize(digits) - 3; end > 0; end -= 3) digits.insert(end, 1, ',');
  return digits;
}

std::string rounded(const Count& count) {
  const std::string digits = count.text();
  if (digits.size() <= 20) return grouped(count);
  const std::string leading = std::to_string((std::stoi(digits.substr(0, 3)) + 5) / 10);
  return fmt::format("about {}.{}e{}", leading[0], leading[1], digits.size() + leading.size() - 3);
}

std::string counted(const Count& count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string byte_size(const Count& bytes) {
  constexpr std::array units = {"bytes", "kB", "MB", "GB", "TB", "PB", "EB"};
  const std::string digits = bytes.text();
  const std::size_t unit = digits.size() < 2 ? 0 : (digits.size() - 2) / 3;
  if (unit >= units.size()) return fmt::format("{}e{} bytes", digits[0], digits.size() - 1);
  return fmt::format("{} {}", digits.substr(0, digits.size() - 3 * unit), units[unit]);
}

std::string in_quotes(std::string_view value) {
  return fmt::format("'{}'", shortened(printable(value.substr(0, 1000)), 100));
}

std::string one_of(const std::vector<std::string_view>& choices) {
  if (choices.size() < 2) return joined(choices, "");
  return fmt::format("{} or {}", joined({choices.begin(), choices.end() - 1}, ", "),
                     choices.back());
}

std::string suggestion(std::string_view word, const std::vector<std::string_view>& choices) {
  const std::string lower = lower_case(word);
  const auto distance = [&](std::string_view choice) {
    return lower.size() > 2 && choice.starts_with(lower) ? 1 : edit_distance(lower, choice);
  };
  const auto nearest = std::ranges::min_element(choices, {}, distance);
  if (nearest == choices.end() || distance(*nearest) > std::min<std::size_t>(2, word.size() / 2)) {
    return "";
  }
  return fmt::format("; did you mean '{}'?", *nearest);
}

}  // namespace unfold

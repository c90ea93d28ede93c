#include "unfold/check/read/transcript.hpp"

#include <algorithm>

#include "unfold/check/read/letters.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

constexpr std::size_t exact_lines = 5'000;
constexpr std::size_t longest_line = 4'000'000;
constexpr std::size_t most_different_lines = 250'000;
constexpr std::size_t most_different_bytes = 8'000'000;
constexpr std::size_t bytes_per_line = 100;

/// Room for 64 lines a move, and for 4 million lines at least.
std::size_t most_lines_for(int disks) { return std::size_t{64} << std::clamp(disks, 16, 19); }

std::string_view masked(std::string_view line, std::string& buffer) {
  if (buffer.size() < line.size()) buffer.resize(line.size());
  char* const start = buffer.data();
  char* end = start;
  int digits = 0;
  for (const char byte : line) {
    digits = byte >= '0' && byte <= '9' ? digits + 1 : 0;
    if (digits < 4) {
      *end++ = byte;
    } else if (digits == 4) {
      end -= 3;
      *end++ = Transcript::long_number;
    }
  }
  return {start, end};
}

/// The length of the terminal's colour or cursor code at the start of the text, if there is one.
std::size_t escape_length(std::string_view text) {
  if (!text.starts_with("\x1B[")) return 0;
  return std::min(text.find_first_not_of("0123456789;?", 2), text.size() - 1) + 1;
}

std::size_t space_length(std::string_view text) {
  if (text[0] == ' ' || (text[0] >= '\t' && text[0] <= '\r')) return 1;
  if (text.starts_with("\u00A0")) return 2;
  return text.starts_with("\u3000") ? 3 : 0;
}

std::string cleaned(std::string_view line) {
  std::string text;
  text.reserve(line.size());
  while (!line.empty()) {
    std::size_t length = space_length(line);
    if (length > 0 && !text.empty() && text.back() != ' ') text += ' ';
    if (length == 0) length = escape_length(line);
    if (length == 0) text += line[length++];
    line.remove_prefix(length);
  }
  if (text.ends_with(' ')) text.pop_back();
  return text;
}

/// A carriage return between two texts ends a line too.
bool add_lines(Transcript& transcript, std::string_view text) {
  if (!text.contains('\r') || trimmed(text).find('\r') == std::string_view::npos)
    return transcript.add(text);
  return std::ranges::all_of(split(trimmed(text), '\r'),
                             [&](std::string_view line) { return transcript.add(line); });
}

}  // namespace

Transcript::Transcript(int disks) : most_lines_(most_lines_for(disks)) {}

Transcript Transcript::of_file(Reader& file, int disks) {
  Transcript transcript(disks);
  try {
    LineReader reader(file, longest_line);
    while (const auto line = reader.next()) {
      if (!add_lines(transcript, *line)) break;
    }
  } catch (const Error& error) {
    transcript.stop(error.what());
  }
  return transcript;
}

bool Transcript::add(std::string_view line, bool aside) {
  const std::size_t number = order_.size() + 1;
  bytes_ += line.size();
  if (number > most_lines_ || bytes_ > most_lines_ * bytes_per_line) {
    return stop(fmt::format("it passes the limit of {} lines or {}", grouped(most_lines_),
                            byte_size(most_lines_ * bytes_per_line)));
  }
  if (number > exact_lines) line = masked(line, masked_);
  auto place = places_.find(line);
  if (place == places_.end()) {
    if (line.contains('\0')) {
      return stop(fmt::format("line {} is binary, not text; save the listing as UTF-8", number));
    }
    different_bytes_ += line.size();
    if (lines_.size() == most_different_lines || different_bytes_ > most_different_bytes) {
      return stop(fmt::format("its different lines pass the limit of {} or {}",
                              grouped(most_different_lines), byte_size(most_different_bytes)));
    }
    place = places_.emplace(keys_.emplace_back(line), lines_.size()).first;
    lines_.push_back({.text = cleaned(line), .first = number, .aside = aside});
  }
  Line& known = lines_[place->second];
  ++known.count;
  known.last = number;
  known.aside = known.aside && aside;
  order_.push_back(place->second);
  return true;
}

bool Transcript::stop(std::string reason) {
  cut_ = std::move(reason);
  return false;
}

std::string excerpt(std::string_view text) {
  constexpr int widest = 72;
  const auto parts = split(text.substr(0, 8 * widest), Transcript::long_number);
  return shortened(printable(joined(parts, "…")), widest);
}

std::string cite(std::size_t line, std::string_view text) {
  return fmt::format("line {}, '{}',", line, excerpt(text));
}

}  // namespace unfold

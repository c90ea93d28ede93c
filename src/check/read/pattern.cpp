#include "unfold/check/read/pattern.hpp"

#include <ranges>

#include "unfold/check/read/cues.hpp"
#include "unfold/check/read/letters.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold::check {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Whether a word or a number runs across this place. A capital may start a new word.
bool splits_word(std::string_view text, std::size_t at) {
  if (is_digit(byte_at(text, at - 1))) return is_digit(byte_at(text, at));
  return is_letter_at(text, at - 1) && is_letter_at(text, at) && !is_upper(text[at]);
}

/// `^` and `$` allow for the marks that indent a line or end it.
bool is_only_marks(std::string_view text) {
  return text.size() < 100 && !has_words(text) && !has_digits(text);
}

bool is_worded(const Pattern& pattern) {
  return std::ranges::any_of(pattern.parts, [](const FormatPart& part) {
    return has_words(part.literal) || arrow_in(part.literal) != 0;
  });
}

class Matcher {
 public:
  /// A peg's place may hold up to `slack` bytes that are no peg's name.
  Matcher(const Pattern& pattern, std::string_view text, const PegNames& names, std::size_t slack)
      : pattern_(pattern), text_(text), names_(names), slack_(slack) {}

  std::optional<ListedMove> match(std::size_t start) {
    if (byte_at(text_, start) == ' ' || splits_word(text_, start)) return std::nullopt;
    if (pattern_.at_start && !is_only_marks(text_.substr(0, start))) return std::nullopt;
    strays.clear();
    ListedMove move;
    std::size_t at = start;
    for (std::size_t part = 0; part < pattern_.parts.size(); ++part) {
      const auto& [literal, placeholder] = pattern_.parts[part];
      at = match_literal(text_, at, literal);
      if (at == nowhere) return std::nullopt;
      if (placeholder == Placeholder::none) break;
      if (byte_at(text_, at) == ' ') ++at;
      at = placeholder == Placeholder::from ? read_peg(at, part + 1, move.from)
           : placeholder == Placeholder::to ? read_peg(at, part + 1, move.to)
                                            : read_number(at, part + 1, move);
      if (at == nowhere) return std::nullopt;
    }
    if (pattern_.at_end && !is_only_marks(text_.substr(at))) return std::nullopt;
    move.text = text_.substr(start, at - start);
    return move;
  }

  std::vector<std::string_view> strays;

 private:
  /// Whether a field that ends here is followed as the pattern's next part says.
  bool leads_on(std::size_t end, std::size_t next) const {
    const FormatPart& part = pattern_.parts[next];
    if (!trimmed(part.literal).empty()) return match_literal(text_, end, part.literal) != nowhere;
    if (part.placeholder == Placeholder::none) return !splits_word(text_, end);
    return part.literal.empty() || byte_at(text_, end) == ' ';
  }

  std::size_t read_peg(std::size_t at, std::size_t next, Peg& peg) {
    const Slot name = peg_at(text_, at, names_);
    if (name.peg != not_a_peg && leads_on(name.end, next)) {
      peg = name.peg;
      return name.end;
    }
    if (slack_ == 0) return nowhere;
    const bool last = next + 1 == pattern_.parts.size() && pattern_.parts[next].literal.empty();
    for (std::size_t end = at; end <= std::min(at + slack_, text_.size()); ++end) {
      const bool at_a_stop = text_.find_first_not_of(stops, end) == nowhere;
      if (last ? !at_a_stop : !leads_on(end, next)) continue;
      strays.push_back(trimmed(text_.substr(at, end - at)));
      return end;
    }
    return nowhere;
  }

  std::size_t read_number(std::size_t at, std::size_t next, ListedMove& move) const {
    const Slot slot = number_at(text_, at);
    if (!slot.is_number()) return nowhere;
    if (pattern_.parts[next - 1].placeholder == Placeholder::disk) move.label = slot.number;
    const bool spelled_out = ordinal_length(pattern_.parts[next].literal, 0) > 0;
    return slot.end + (spelled_out ? 0 : ordinal_length(text_, slot.end));
  }

  const Pattern& pattern_;
  std::string_view text_;
  const PegNames& names_;
  std::size_t slack_;
};

std::vector<ListedMove> moves_by(const std::vector<Pattern>& patterns, std::string_view text,
                                 const PegNames& names) {
  std::vector<ListedMove> moves;
  for (std::size_t at = 0; at < text.size(); ++at) {
    for (const Pattern& pattern : patterns) {
      const auto move = Matcher(pattern, text, names, 0).match(at);
      if (!move) continue;
      at += moves.emplace_back(*move).text.size() - 1;
      break;
    }
  }
  return moves;
}

/// Looks for a mistyped peg in the text before, between and after the moves of each line.
void refuse_strays(const Reading& reading, const std::vector<Pattern>& patterns) {
  const auto& lines = reading.transcript->different_lines();
  bool begun = false;
  for (const auto& [line, moves] : std::views::zip(lines, reading.moves)) {
    const char* done = line.text.data();
    const auto look_up_to = [&](const char* end) {
      for (const Pattern& pattern : patterns) {
        if (const auto stray = mistyped_peg(pattern, trimmed({done, end}), reading.names, begun))
          refuse_peg(line.first, line.text, *stray, reading.names);
      }
    };
    for (const ListedMove& move : moves) {
      look_up_to(move.text.data());
      done = move.text.data() + move.text.size();
    }
    look_up_to(line.text.data() + line.text.size());
    begun = begun || !moves.empty();
  }
}

}  // namespace

Pattern parse_pattern(std::string_view text) {
  std::string_view format = trimmed(text);
  Pattern pattern{.at_start = format.starts_with('^'), .at_end = format.ends_with('$')};
  if (pattern.at_start) format.remove_prefix(1);
  if (pattern.at_end) format.remove_suffix(1);
  pattern.parts = parse_move_format(format);
  const auto times = [&](Placeholder placeholder) {
    return std::ranges::count(pattern.parts, placeholder, &FormatPart::placeholder);
  };
  const auto from = times(Placeholder::from);
  const auto disk = times(Placeholder::disk);
  if (times(Placeholder::to) != 1 || from > 1 || disk > 1 || from + disk == 0) {
    fail("--pattern cannot be {}; it needs {{to}}, and {{from}} or {{disk}}, each only once",
         in_quotes(text));
  }
  return pattern;
}

std::string text_of(const Pattern& pattern) {
  constexpr std::string_view fields[] = {"", "{disk}", "{from}", "{to}", "{step}"};
  std::string text;
  for (const auto& [literal, placeholder] : pattern.parts) {
    for (const char byte : literal) text.append(byte == '{' || byte == '}' ? 2 : 1, byte);
    text += fields[static_cast<int>(placeholder)];
  }
  return text;
}

std::vector<Reading> read_by_patterns(const Brief& brief) {
  const std::vector patterns(std::from_range, std::views::transform(brief.patterns, parse_pattern));
  std::vector<Reading> best;
  for (const PegNames& names : brief.namings) {
    Reading reading{brief.transcript, names, brief.patterns};
    for (const Transcript::Line& line : brief.transcript->different_lines())
      reading.moves.push_back(moves_by(patterns, line.text, names));
    if (reading.move_count() > (best.empty() ? 0 : best[0].move_count())) best = {reading};
  }
  if (!best.empty()) refuse_strays(best[0], patterns);
  return best;
}

std::optional<std::string_view> mistyped_peg(const Pattern& pattern, std::string_view text,
                                             const PegNames& names, bool both) {
  // Without words to go by, only a stray about as long as a name is taken for a mistyped one.
  const bool worded = is_worded(pattern);
  const std::size_t longest = std::ranges::max(names, {}, &std::string::size).size();
  const auto spaces = [](std::string_view name) { return std::ranges::count(name, ' '); };
  const auto most_spaces = spaces(std::ranges::max(names, {}, spaces));
  const bool has_lead = has_words(pattern.parts.front().literal);
  Matcher matcher(pattern, text, names, longest + (worded ? 11 : 1));
  bool after_word = false;
  for (std::size_t at = 0; at < std::min<std::size_t>(text.size(), 1000); ++at) {
    const bool may_start =
        has_lead || (!after_word && (is_letter_at(text, at) || is_digit(text[at]) || at == 0));
    if (text[at] != ' ') after_word = is_letter_at(text, at) || is_digit(text[at]);
    const auto match = may_start ? matcher.match(at) : std::nullopt;
    if (!match || matcher.strays.empty()) continue;
    if (!has_lead && text.find_first_not_of(stops, at + match->text.size()) != nowhere) continue;
    const auto like_a_name = [&](std::string_view stray) {
      return worded && stray.size() <= longest;
    };
    if (matcher.strays.size() > 1 && !both && !std::ranges::all_of(matcher.strays, like_a_name))
      continue;
    const std::string_view stray = matcher.strays.front();
    if (spaces(stray) <= most_spaces && (worded || (!stray.empty() && at <= 2))) return stray;
  }
  return std::nullopt;
}

void refuse_peg(std::size_t line, std::string_view text, std::string_view stray,
                const PegNames& names) {
  if (stray.empty()) fail("{} looks like a move, but lacks a peg", cite(line, text));
  fail("{} looks like a move, but '{}' is not {}; correct it, or give --pegs", cite(line, text),
       excerpt(stray), one_of({names.begin(), names.end()}));
}

}  // namespace unfold::check

#include "unfold/recurrence/tokens.hpp"

#include <algorithm>
#include <array>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold::recurrence {
namespace {

/// Each sign, and then its other spellings. The first row has those that mean nothing.
// clang-format off
constexpr std::array<std::string_view, 38> sign_spellings = {
    R"( $ \ \, \; \left \right \text \mathrm \quad)",
    "+", "- − –", R"(* · ⋅ × ∗ \cdot \times)", "/ ÷", "^ **", "_", "( [ {", ") ] }", "|",
    "= == :=", "<", ">", R"(<= ≤ ⩽ \le \leq)", R"(>= ≥ ⩾ \ge \geq)",
    ", ; \n and with where", "if for when", "otherwise else", ".",
    R"(⌊ \lfloor)", R"(⌋ \rfloor)", R"(⌈ \lceil)", R"(⌉ \rceil)", "floor", "ceil ceiling",
    "sqrt √", "log Log", "lg", "ln", "min", "max", "len length size strlen", R"(\frac \dfrac)",
    "Θ θ ϴ Theta theta", "O", "Ω Omega", "all", "or",
};
// clang-format on

constexpr std::string_view digits = "0123456789";
constexpr std::string_view word_letters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

std::size_t span_of(std::string_view text, std::string_view letters, std::size_t from = 0) {
  return std::min(text.find_first_not_of(letters, from), text.size());
}

/// `12`, `0.5` or `1e18`
std::size_t number_length(std::string_view text) {
  std::size_t length = span_of(text, digits);
  for (const std::string_view mark : {".", "e"}) {
    const std::size_t further = span_of(text, digits, length + 1);
    if (text.substr(length).starts_with(mark) && further > length + 1 &&
        (length > 0 || mark == ".")) {
      length = further;
    }
  }
  return length;
}

/// `c`, `c1` or `c_1`. Letters such as f and g are left out, as they would stand for functions.
std::size_t constant_length(std::string_view text) {
  if (std::string_view("abcdkABCDK").find(text[0]) == std::string_view::npos) return 0;
  const std::size_t start = text.substr(1).starts_with('_') ? 2 : 1;
  const std::size_t end = span_of(text, digits, start);
  return end > start ? end : 1;
}

/// Takes a run of raised or lowered characters from the text, and gives the plain ones.
std::string take_script(std::string_view& text, std::string_view small) {
  constexpr std::string_view plain = "0123456789n-";
  const std::vector<std::string_view> characters = split(small, ' ');
  std::string taken;
  while (true) {
    const auto next = std::ranges::find_if(
        characters, [&](std::string_view one) { return text.starts_with(one); });
    if (next == characters.end()) return taken;
    taken += plain[next - characters.begin()];
    text.remove_prefix(next->size());
  }
}

/// The longest that the text starts with, and its length, which is 0 if there is none.
std::pair<Token, std::size_t> longest_token(std::string_view text, const Vocabulary& vocabulary) {
  std::pair<Token, std::size_t> best{};
  const auto offer = [&](Token::Kind kind, std::string_view spelling, std::string_view meaning) {
    if (spelling.size() > best.second && text.starts_with(spelling)) {
      best = {{kind, std::string(meaning), 0}, spelling.size()};
    }
  };
  offer(Token::Kind::name, vocabulary.function, vocabulary.function);
  for (const std::string& name : vocabulary.variables) offer(Token::Kind::name, name, name);
  for (const std::string_view row : sign_spellings) {
    const std::vector<std::string_view> spellings = split(row, ' ');
    for (const std::string_view spelling : spellings)
      offer(Token::Kind::sign, spelling, spellings[0]);
  }
  const std::string_view number = text.substr(0, number_length(text));
  offer(Token::Kind::number, number, number);
  if (!vocabulary.function.empty() && best.first.text != vocabulary.function) {
    const std::string_view constant = text.substr(0, constant_length(text));
    offer(Token::Kind::name, constant, constant);
  }
  return best;
}

[[noreturn]] void refuse_word(std::string_view text, std::size_t place,
                              const Vocabulary& vocabulary) {
  const std::size_t start = place == 0 ? 0 : text.find_last_not_of(word_letters, place - 1) + 1;
  if (span_of(text, word_letters, place) == place) {
    refuse_at(vocabulary.what, text, place, "this sign has no meaning here");
  }
  std::vector<std::string_view> known(vocabulary.variables.begin(), vocabulary.variables.end());
  if (!vocabulary.function.empty())
    known.insert(known.end(), {vocabulary.function, "a constant such as c"});
  known.insert(known.end(), {"log", "sqrt", "floor", "ceil"});
  refuse_at(vocabulary.what, text, start,
            fmt::format("{} is not known; use {}",
                        in_quotes(text.substr(start, span_of(text, word_letters, place) - start)),
                        one_of(known)));
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text, const Vocabulary& vocabulary) {
  constexpr std::size_t longest_text = 500;
  if (text.size() > longest_text) {
    fail("{} has {} bytes, and the limit is {}", vocabulary.what, text.size(), longest_text);
  }
  std::vector<Token> tokens;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t place = text.size() - rest.size();
    std::string script = take_script(rest, "⁰ ¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹ ⁿ ⁻");
    const std::string_view mark = script.empty() ? "_" : "^";
    if (script.empty()) script = take_script(rest, "₀ ₁ ₂ ₃ ₄ ₅ ₆ ₇ ₈ ₉ ₙ ₋");
    if (!script.empty()) {
      for (Token& token : tokens_of(fmt::format("{}({})", mark, script), vocabulary)) {
        if (token.kind != Token::Kind::end) tokens.push_back({token.kind, token.text, place});
      }
    } else if (const std::size_t blank = rest.starts_with("\u00A0") ? 2 : span_of(rest, " \t\r")) {
      rest.remove_prefix(blank);
    } else {
      const auto [token, length] = longest_token(rest, vocabulary);
      if (length == 0) refuse_word(text, place, vocabulary);
      if (!token.text.empty()) tokens.push_back({token.kind, token.text, place});
      rest.remove_prefix(length);
    }
  }
  tokens.push_back({Token::Kind::end, "", text.size()});
  return tokens;
}

void refuse_at(std::string_view what, std::string_view text, std::size_t place,
               std::string_view reason) {
  if (place >= text.size()) fail("{} cannot be used: at its end, {}", what, reason);
  fail("{} cannot be used: at column {} ({}), {}", what,
       display_width(printable(text.substr(0, place))) + 1,
       in_quotes(shortened(printable(text.substr(place)), 16)), reason);
}

}  // namespace unfold::recurrence

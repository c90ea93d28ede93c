#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace unfold::recurrence {

/// The names that a text may use. Letters need no spaces between them, as in `cnlogn`.
struct Vocabulary {
  std::string_view what;  ///< is being read: "the recurrence"
  std::vector<std::string> variables;
  std::string function;  ///< a recurrence's name; only a recurrence may have constants such as c
};

struct Token {
  enum class Kind { number, name, sign, end };

  Kind kind;
  std::string text;  ///< of a sign, its one plain spelling: `<=` for ≤ and for \le
  std::size_t place;
};

/// The last is an `end`. Takes plain text, Unicode's signs, and LaTeX.
std::vector<Token> tokens_of(std::string_view text, const Vocabulary& vocabulary);

/// Fails with the place, which is a byte of the text, and the reason.
[[noreturn]] void refuse_at(std::string_view what, std::string_view text, std::size_t place,
                            std::string_view reason);

}  // namespace unfold::recurrence

// Compares what a program printed with what the model did.
#include <algorithm>
#include <cctype>

#include "unfold/app/grade/judging.hpp"
#include "unfold/check/read/cues.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {
namespace {

bool is_in_word(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return code >= 0x80 || std::isalnum(code) != 0;
}

/// Takes the next word, number or mark off the text; nothing at its end.
std::string_view take_token(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n\f\v"), text.size()));
  const auto word =
      static_cast<std::size_t>(std::ranges::find_if_not(text, is_in_word) - text.begin());
  const std::string_view token = text.substr(0, std::max<std::size_t>(word, 1));
  text.remove_prefix(token.size());
  return token;
}

/// The line that holds a token, or the part of a long line that leads up to it.
std::string line_around(std::string_view text, std::string_view token) {
  const auto at = static_cast<std::size_t>(token.data() - text.data());
  const std::size_t start = text.substr(0, at).rfind('\n') + 1;
  const std::size_t from = at - start > 50 ? std::min(text.find(' ', at - 40), at) : start;
  return (from > start ? "…" : "") +
         excerpt(trimmed(text.substr(from, text.find('\n', at) - from)));
}

/// `Enter n (1-20): ` or `Press any key`, but not `Input 5 gives: `.
bool is_prompt(std::string_view words) {
  const bool has_number =
      words.substr(0, words.find('(')).find_first_of("0123456789") != std::string_view::npos;
  return !has_number && (check::asks(words) || lower_case(trimmed(words)).starts_with("press "));
}

/// With spaces in their place, so that the rest stays where it was.
std::string without_prompts(std::string text) {
  constexpr std::size_t longest = 120;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of(":?\n", start), text.size());
    if (end - start > longest || !is_prompt(std::string_view(text).substr(start, end - start)))
      continue;
    const std::size_t length = end - start + (end < text.size() && text[end] != '\n' ? 1 : 0);
    text.replace(start, length, length, ' ');
  }
  return text;
}

/// The first tokens that differ, which are both empty if none does, and the one before them.
struct Parting {
  std::string_view own;
  std::string_view wanted;
  std::string_view last_right;
};

Parting parting_of(std::string_view output, std::string_view expected) {
  Parting at;
  do {
    at.last_right = at.wanted;
    at.own = take_token(output);
    at.wanted = take_token(expected);
  } while (at.own == at.wanted && !at.own.empty());
  return at;
}

}  // namespace

CaseResult judge_output(const Captured& captured, std::string_view model_output) {
  CaseResult passed{.verdict = "right", .passed = true, .summary = "the output is right"};
  if (const Parting at = parting_of(captured.output, model_output); at.own == at.wanted)
    return passed;
  std::string output = without_prompts(captured.output);
  std::string expected = without_prompts(std::string(model_output));
  if (trimmed(expected).empty()) {  // What looks like a prompt is the answer.
    output = captured.output;
    expected = model_output;
  }
  auto [own, wanted, last_right] = parting_of(output, expected);
  if (own == wanted) return passed;

  const auto offset = static_cast<std::size_t>(own.data() - output.data());
  const auto line = 1 + std::ranges::count(output.substr(0, offset), '\n');
  const std::string printed = own.empty() ? "" : line_around(output, own);
  // `5.0` for `5` is a wrong line, and not one too many.
  if (wanted.empty() && std::string_view(output).substr(0, offset).ends_with(last_right))
    wanted = last_right;
  const std::string right = wanted.empty() ? "" : line_around(expected, wanted);
  CaseResult result{.verdict = "wrong-output"};
  result.summary = own.empty() ? fmt::format("the output stops before '{}'", right)
                   : wanted.empty()
                       ? fmt::format("line {}, '{}', is too much", line, printed)
                       : fmt::format("line {} is '{}', not '{}'", line, printed, right);
  result.mistake = result.summary;
  result.account = as_account([&](Document& document) {
    document.paragraph(fmt::format("The output is first wrong at line {}.", line));
    document.line("Printed:  " + (own.empty() ? "(nothing more)" : printed));
    document.line("Expected: " + (wanted.empty() ? "(nothing more)" : right));
    if (own.empty() || !captured.is_traced) return;
    const Printout printout(captured.run);
    if (printout.text() != captured.output) return;
    add_own_stack(printout, printout.line_at_byte(offset), result, document);
  });
  return result;
}

}  // namespace unfold::app

#include "unfold/cli/config.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>

#include "unfold/app/command.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold::cli {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

app::Option option_named(const std::string& name) {
  if (name == "config" || name == "help" || name == "output" || name == "key") {
    fail("--{} belongs on the command line, not in a config file", name);
  }
  for (const app::Command& command : app::commands()) {
    for (const app::Option& option : all_options(command)) {
      if (option.name == name) return option;
    }
  }
  fail("unknown option {}{}", in_quotes(name), suggestion(name, option_names(app::commands())));
}

/// In free text, a # may be a sign: `C#`, `#3`, `# 3`, `#B`, `#{step}`.
bool is_number_sign(std::string_view text, std::size_t place) {
  const std::string_view rest = text.substr(place + 1);
  const bool ends_word = place > 0 && !trimmed(text.substr(place - 1, 1)).empty();
  const bool is_short_label = !trimmed(rest).empty() && trimmed(rest).size() <= 2;
  return ends_word || is_short_label || rest.find_first_of("0123456789{") == 0;
}

/// What stands after the `=`, without its quotes and its comment.
std::string_view config_value(const app::Option& option, std::string_view text) {
  if (text.find_first_of("\"'") == 0) {
    const std::size_t closing = text.find(text[0], 1);
    const std::string_view rest = trimmed(text.substr(closing + 1));
    if (rest.empty() || rest.starts_with('#')) return text.substr(1, closing - 1);
  }
  std::size_t comment = text.find('#');
  while (comment != nowhere && option.value == "TEXT" && is_number_sign(text, comment)) {
    comment = text.find('#', comment + 1);
  }
  if (option.name == "move-format" && text.find_first_of("{}", comment) != nowhere) {
    fail("# starts a comment, and cuts this format short; put the format in quotes");
  }
  return trimmed(text.substr(0, comment));
}

std::optional<app::Setting> parse_config_line(std::string_view line) {
  const std::string_view start = trimmed(line.substr(0, line.find('#')));
  const bool is_heading = start.starts_with('[') && start.ends_with(']');
  if (start.empty() || is_heading) return std::nullopt;
  if (start.find('=') == nowhere) {
    fail("{} is not 'option = value'; start a comment with #", in_quotes(trimmed(line)));
  }
  const std::size_t equals = line.find('=');
  const std::string name = lower_case(trimmed(line.substr(0, equals)));
  return {{name, std::string(config_value(option_named(name), trimmed(line.substr(equals + 1))))}};
}

}  // namespace

std::vector<app::Setting> parse_config(Reader& file) {
  // Any kind of line end, and the no-break spaces that come with text pasted from a page.
  std::string text = decoded(read_all(file, 1'000'000));
  boost::replace_all(text, "\r\n", "\n");
  boost::replace_all(text, "\r", "\n");
  boost::replace_all(text, "\u00A0", " ");
  std::vector<app::Setting> settings;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    try {
      if (auto setting = parse_config_line(line)) settings.push_back(std::move(*setting));
    } catch (const Error& error) {
      fail("{}:{}: {}", printable(file.name()), number, error.what());
    }
  }
  return settings;
}

}  // namespace unfold::cli

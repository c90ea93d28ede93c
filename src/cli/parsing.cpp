#include "unfold/cli/parsing.hpp"

#include <algorithm>
#include <sstream>

#include <boost/algorithm/string/replace.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/input.hpp"

namespace unfold::cli {
namespace {

namespace po = boost::program_options;

/// Takes -3 as an operand, so that the refusal is about the number and not about an option.
std::vector<po::option> negative_number(std::vector<std::string>& words) {
  const std::string word = words.front();
  if (word.size() < 2 || word[0] != '-' || word.find_first_of("0123456789.") != 1) return {};
  words.erase(words.begin());
  po::option operand("", {word});
  operand.original_tokens = {word};
  return {operand};
}

/// The format keeps quotes, but people put them round values as they would in a shell.
std::string unquoted(const std::string& value) {
  const bool in_marks = value.size() >= 2 && (value[0] == '"' || value[0] == '\'') &&
                        value.find(value[0], 1) == value.size() - 1;
  return in_marks ? value.substr(1, value.size() - 2) : value;
}

app::Request parse_words(const app::Command& command, const std::vector<std::string>& words) {
  po::options_description description;
  for (const app::Option& option : all_options(command)) {
    std::string names(option.name);
    if (option.letter != 0) names += {',', option.letter};
    description.add_options()(names.c_str(), new po::untyped_value(option.value.empty()), "");
  }
  app::Request request{.command = std::string(command.name)};
  try {
    namespace style = po::command_line_style;
    const po::parsed_options result = po::command_line_parser(words)
                                          .options(description)
                                          .style(style::unix_style & ~style::allow_guessing)
                                          .extra_style_parser(negative_number)
                                          .allow_unregistered()
                                          .run();
    for (const po::option& option : result.options) {
      if (option.unregistered) refuse_unknown(command, option.original_tokens.front());
      const std::string value = option.value.empty() ? "true" : option.value.front();
      if (option.string_key.empty()) {
        request.operands.push_back(value);
      } else {
        request.settings.push_back({option.string_key, value});
      }
    }
  } catch (const po::error& error) {
    fail("{}; see 'unfold {} --help'", printable(error.what()), command.name);
  }
  return request;
}

/// A config file serves a whole course, so it may hold any command's options.
std::vector<app::Setting> parse_config(const std::filesystem::path& path) {
  const std::vector<std::string_view> names = option_names(app::commands());
  // Any kind of line end, and the no-break spaces that come with text pasted from a page.
  std::string text = decoded(read_file(path, 1'000'000));
  boost::replace_all(text, "\r\n", "\n");
  boost::replace_all(text, "\r", "\n");
  boost::replace_all(text, "\u00A0", " ");
  std::vector<app::Setting> parsed;
  int number = 0;
  // A line at a time, since Boost does not say where an option or a mistake is.
  for (const std::string_view line : split(text, '\n')) {
    const std::string place = fmt::format("{}:{}", printable(path.string()), ++number);
    std::istringstream stream{std::string(line)};
    try {
      for (const po::option& option : po::parse_config_file(stream, {}, true).options) {
        const std::string name = lower_case(option.string_key);
        if (std::ranges::count(names, name) == 0) {
          fail("{}: unknown option {}{}", place, in_quotes(name), suggestion(name, names));
        }
        if (name == "config" || name == "help" || name == "output" || name == "key") {
          fail("{}: --{} belongs on the command line, not in a config file", place, name);
        }
        if (name == "move-format" && line.find('#') != std::string_view::npos &&
            line.find_first_of("{}", line.find('#')) != std::string_view::npos) {
          fail("{}: # starts a comment, and cuts this format short; give it as --{}", place, name);
        }
        parsed.push_back({name, unquoted(option.value.front())});
      }
    } catch (const po::error&) {
      fail("{}: {} is not 'option = value'; start a comment with #", place,
           in_quotes(trimmed(line)));
    }
  }
  return parsed;
}

}  // namespace

app::Request parse_request(const app::Command& command, const std::vector<std::string>& words) {
  const auto dashes = std::ranges::find(words, "--");
  app::Request request = parse_words(command, {words.begin(), dashes});
  if (dashes != words.end()) request.passed_on.assign(dashes + 1, words.end());
  const auto config = std::ranges::find(request.settings, "config", &app::Setting::name);
  if (config != request.settings.end()) request.defaults = parse_config(config->value);
  return request;
}

}  // namespace unfold::cli

#include "unfold/cli/parsing.hpp"

#include <algorithm>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "unfold/cli/config.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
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

}  // namespace

app::Request parse_request(const app::Command& command, const std::vector<std::string>& words) {
  const auto dashes = std::ranges::find(words, "--");
  app::Request request = parse_words(command, {words.begin(), dashes});
  if (dashes != words.end()) request.passed_on.assign(dashes + 1, words.end());
  const auto config = std::ranges::find(request.settings, "config", &app::Setting::name);
  if (config != request.settings.end()) {
    FileReader file(config->value);
    request.defaults = parse_config(file);
  }
  return request;
}

}  // namespace unfold::cli

#include "unfold/web/form.hpp"

#include <algorithm>
#include <map>

#include <boost/algorithm/string/replace.hpp>

#include "unfold/app/command.hpp"
#include "unfold/views/figure/theme.hpp"

namespace unfold::web {
namespace {

std::string field_label(std::string_view option) {
  static const std::map<std::string_view, std::string> spelt_out = {
      {"args", "Order of pegs"}, {"base", "Base case"},         {"by", "Step by"},
      {"disk-one", "Disk 1 is"}, {"hide-arg", "Hide argument"}, {"hide-base", "Hide base cases"},
      {"params", "Parameters"},  {"state", "Show state"},       {"with", "My moves"}};
  if (spelt_out.contains(option)) return spelt_out.at(option);
  std::string label(option);
  std::ranges::replace(label, '-', ' ');
  label[0] = static_cast<char>(std::toupper(label[0]));
  return label;
}

/// `--max-calls` becomes “Max calls”.
std::string with_field_labels(std::string_view text) {
  static const std::vector<std::string_view> options = app::option_names(app::commands());
  std::string labelled;
  for (std::size_t start = 0; (start = text.find("--")) != std::string_view::npos;) {
    const std::size_t end =
        std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", start), text.size());
    const std::string_view name = text.substr(start + 2, end - start - 2);
    const bool is_option =
        (start == 0 || text[start - 1] == ' ') && std::ranges::contains(options, name);
    labelled += text.substr(0, is_option ? start : end);
    if (is_option) labelled += "“" + field_label(name) + "”";
    text.remove_prefix(end);
  }
  return labelled += text;
}

Value fields_of(const app::Command& command) {
  Value fields = Value::list();
  for (const app::OptionGroup& group : command.groups) {
    for (const app::Option& option : group.options) {
      fields.add(Value::record({{"name", option.name},
                                {"label", field_label(option.name)},
                                {"value", option.value},
                                {"help", in_page_terms(option.help)},
                                {"group", group.title}}));
    }
  }
  return fields;
}

Value colours_of(const Theme& theme) {
  return Value::record({{"background", theme.background.hex()},
                        {"panel", theme.panel.hex()},
                        {"ink", theme.ink.hex()},
                        {"muted", theme.muted.hex()},
                        {"rule", theme.rule.hex()},
                        {"accent", theme.accent.hex()},
                        {"call", theme.call.paint.stroke->hex()},
                        {"repeat", theme.repeat.paint.stroke->hex()},
                        {"good", theme.solution.paint.stroke->hex()},
                        {"bad", theme.failed.paint.stroke->hex()}});
}

}  // namespace

Value form_description() {
  Value commands = Value::record();
  for (const app::Command& command : app::commands())
    commands.add(command.name, fields_of(command));
  Value colours = Value::record();
  for (const Theme& theme : themes()) colours.add(theme.name, colours_of(theme));
  return Value::record({{"commands", commands}, {"themes", colours}});
}

std::string in_page_terms(std::string_view message) {
  constexpr auto phrases = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"give it some, as in 'echo 3 | unfold ...'", "type some under “Input”"},
      {"-n cannot be", "--size cannot be"},
      {"as in -n ", "as in --size "},
      {"the limit for html", "the limit for the player"},
      {"; use -f with svg, pdf, png or dot, and no --engine", "; save it as SVG, PNG or DOT"},
      {"segmentation fault: a bad pointer or index, or a full stack", "its stack was full"},
      {", or raise --max-memory.", "."},
  });
  std::string text(message);
  for (const auto& [theirs, ours] : phrases) boost::replace_all(text, theirs, ours);
  return with_field_labels(text);
}

}  // namespace unfold::web

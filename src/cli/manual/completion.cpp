#include "unfold/cli/help.hpp"
#include "unfold/cli/manual/manual.hpp"
#include "unfold/core/words.hpp"

namespace unfold::cli {
namespace {

/// The words that may follow an option, with spaces between; empty if it takes any value, or none.
std::string choices(const Command& command, const Option& option) {
  std::vector<std::string_view> words;
  if (option.name == "format") {
    for (const Format format : command.formats) words.push_back(name_of(format));
  } else if (option.value.contains('|')) {
    words = split(option.value, '|');
  }
  return joined(words, " ");
}

/// For the inside of a description in single quotes.
std::string zsh_text(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '[' || letter == ']' || letter == ':') escaped += '\\';
    escaped += letter == '\'' ? R"('\'')" : std::string(1, letter);
  }
  return escaped;
}

void write_zsh_option(const Command& command, const Option& option, Writer& out) {
  const std::string words = choices(command, option);
  const std::string action = option.value == "FILE" ? "_files"
                             : words.empty()        ? " "
                                                    : "(" + words + ")";
  const std::string value = option.value.empty() ? "" : fmt::format(":{}:{}", option.name, action);
  std::vector<std::string> names = {fmt::format("--{}{}", option.name, value.empty() ? "" : "=")};
  if (option.letter != 0) names.push_back({'-', option.letter});
  for (const std::string& name : names) {
    out.print("      '{}{}[{}]{}' \\\n", option.repeatable ? "*" : "", name, zsh_text(option.help),
              value);
  }
}

}  // namespace

void write_bash_completion(Writer& out) {
  out << "# shellcheck shell=bash\n_unfold() {\n  local words='--help --version";
  for (const Command& command : commands()) out << ' ' << command.name;
  out << "'\n  ((COMP_CWORD == 1)) || case ${COMP_WORDS[1]}:$3:$2 in\n";
  for (const Command& command : commands()) {
    std::string names;
    for (const Option& option : all_options(command)) {
      names += fmt::format(" --{}", option.name);
      const std::string words = choices(command, option);
      if (words.empty()) continue;
      out.print("    {}:--{}:*", command.name, option.name);
      if (option.letter != 0) out.print(" | {}:-{}:*", command.name, option.letter);
      out.print(") words='{}' ;;\n", words);
    }
    out.print("    {}:*:-*) words='{}' ;;\n", command.name, trimmed(names));
  }
  out << "    *) words= ;;\n  esac\n"
         "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}\n"
         "complete -o default -F _unfold unfold\n";
}

void write_zsh_completion(Writer& out) {
  out << "#compdef unfold\nif ((CURRENT == 2)); then\n  local -a known=(\n";
  for (const Command& command : commands()) {
    out.print("    '{}:{}'\n", command.name, zsh_text(command.summary));
  }
  out << "  )\n  _describe command known\n  return\nfi\nshift words\n((CURRENT--))\ncase $words[1] "
         "in\n";
  for (const Command& command : commands()) {
    out.print("  {})\n    _arguments \\\n", command.name);
    for (const Option& option : all_options(command)) write_zsh_option(command, option, out);
    out << "      '*:subject:_files' ;;\n";
  }
  out << "esac\n";
}

}  // namespace unfold::cli

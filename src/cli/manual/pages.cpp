#include <algorithm>

#include "unfold/cli/help.hpp"
#include "unfold/cli/manual/manual.hpp"
#include "unfold/core/escape.hpp"
#include "unfold/core/words.hpp"

namespace unfold::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '\'': escaped += "\\(aq"; break;
      default: escaped += letter;
    }
  }
  return escaped;
}

/// The commands that have this very group of options.
std::vector<std::string_view> users_of(const OptionGroup& group) {
  std::vector<std::string_view> names;
  for (const Command& command : commands()) {
    if (std::ranges::contains(all_groups(command), group)) names.push_back(command.name);
  }
  return names;
}

/// A group is told once, apart from its commands, if most of them have it.
bool is_shared(const OptionGroup& group) { return 2 * users_of(group).size() > commands().size(); }

std::vector<OptionGroup> shared_groups() {
  std::vector<OptionGroup> groups;
  for (const Command& command : commands()) {
    for (const OptionGroup& group : all_groups(command)) {
      if (is_shared(group) && !std::ranges::contains(groups, group)) groups.push_back(group);
    }
  }
  return groups;
}

std::string audience(const OptionGroup& group) {
  const auto names = users_of(group);
  return fmt::format("For {}.",
                     names.size() == commands().size() ? "every command" : one_of(names));
}

std::vector<Option> own_options(const Command& command) {
  std::vector<Option> options;
  for (const OptionGroup& group : command.groups) {
    if (!is_shared(group)) options.append_range(group.options);
  }
  return options;
}

void write_roff_options(const std::vector<Option>& options, Writer& out) {
  for (const Option& option : options)
    out.print(".TP\n.B {}\n{}\n", roff(synopsis(option)), roff(option.help));
}

void write_markdown_options(const std::vector<Option>& options, Writer& out) {
  if (!options.empty()) out << "\n| Option | Meaning |\n|---|---|\n";
  for (const Option& option : options) {
    out.print("| `{}` | {} |\n", joined(split(synopsis(option), '|'), "\\|"),
              markdown_text(option.help));
  }
}

/// One that an earlier command has told of is only named.
void write_new_options(const Command& command, std::vector<Option>& told, Writer& out) {
  std::vector<Option> fresh;
  std::string repeated;
  for (const Option& option : own_options(command)) {
    if (!std::ranges::contains(told, option)) {
      fresh.push_back(told.emplace_back(option));
    } else {
      repeated += fmt::format("`--{}`, ", option.name);
    }
  }
  write_markdown_options(fresh, out);
  if (!repeated.empty())
    out.print("\nIt {}takes {}as above.\n", fresh.empty() ? "" : "also ", repeated);
}

constexpr std::string_view statuses =
    "The exit status is 0 when the job is done, the moves are the same or a listing is optimal;\n"
    "1 for a finding: a difference, a listing that is not optimal, or a traced program that "
    "failed;\n"
    "and 2 when the job could not be done.";

}  // namespace

void write_man_page(Writer& out) {
  out << ".TH UNFOLD 1 \"\" \"unfold " UNFOLD_VERSION "\"\n"
      << ".SH NAME\nunfold \\- show how a recursion unfolds\n"
      << ".SH SYNOPSIS\n.B unfold\n.I COMMAND SUBJECT\n.RI [ options ]\n"
      << ".SH DESCRIPTION\n"
      << roff(introduction) << "\n.SH COMMANDS\n";
  for (const Command& command : commands()) {
    out.print(".SS unfold {} {}\nGives {}.\nFormats: {}.\n.PP\n.EX\n", command.name,
              command.operands, roff(command.summary), format_list(command));
    for (const auto& [line, comment] : command.examples)
      out.print("# {}\n{}\n", roff(comment), roff(line));
    out << ".EE\n";
    write_roff_options(own_options(command), out);
  }
  out << ".SH SHARED OPTIONS\n";
  for (const OptionGroup& group : shared_groups()) {
    out.print(".SS {}\n{}\n", group.title, audience(group));
    write_roff_options(group.options, out);
  }
  out << ".SH EXIT STATUS\n"
      << statuses << "\n.SH ENVIRONMENT\n"
      << ".TP\n.B NO_COLOR\nturns colour off\n.TP\n.BR CC \", \" CXX\nthe compilers for a C or C++ "
         "subject\n.TP\n.BR PYTHON \", \" JAVA_HOME\nthe Python and the JDK to use\n"
      << ".SH SEE ALSO\n.BR dot (1)\n";
}

void write_reference(Writer& out) {
  out << "<!-- Made from the table of commands, by scripts/gallery. -->\n# Commands\n\n"
      << "    unfold COMMAND SUBJECT [options]\n\n"
      << introduction << "\n\n"
      << statuses << '\n';
  for (std::vector<Option> told; const Command& command : commands()) {
    out.print("\n## {0}\n\n`unfold {0} {1}` gives {2}.\nFormats: {3}.\n\n```sh\n", command.name,
              command.operands, command.summary, format_list(command));
    for (const auto& [line, comment] : command.examples) out.print("# {}\n{}\n", comment, line);
    out << "```\n";
    write_new_options(command, told, out);
  }
  out << "\n## Shared options\n";
  for (const OptionGroup& group : shared_groups()) {
    out.print("\n### {}\n\n{}\n", group.title, audience(group));
    write_markdown_options(group.options, out);
  }
}

}  // namespace unfold::cli

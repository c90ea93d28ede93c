#include "unfold/cli/help.hpp"

#include "unfold/core/words.hpp"

namespace unfold::cli {
namespace {

constexpr int page_width = 80;

void write_heading(std::string_view title, Writer& out) {
  out << '\n' << Ink::strong << title << ':' << Ink::plain << '\n';
}

/// A term, and beside it a description that wraps within its own column.
void write_entry(std::string_view term, std::string_view description, int indent, Writer& out) {
  out << "  " << term;
  int column = 2 + static_cast<int>(term.size());
  if (column + 2 > indent) column = page_width;
  for (const std::string_view word : split(description, ' ')) {
    if (column + 1 + std::ssize(word) > page_width) {
      out << '\n';
      column = 0;
    }
    const int start = std::max(column + 1, indent);
    out.spaces(start - column) << word;
    column = start + static_cast<int>(word.size());
  }
  out << '\n';
}

}  // namespace

std::string synopsis(const Option& option) {
  const std::string letter = option.letter != 0 ? fmt::format("-{}, ", option.letter) : "";
  return fmt::format("{}--{}{}{}", letter, option.name, option.value.empty() ? "" : " ",
                     option.value);
}

std::string format_list(const Command& command) {
  const std::string first = fmt::format("{} (default)", name_of(command.formats.front()));
  std::vector<std::string_view> names;
  for (const Format format : command.formats)
    names.push_back(names.empty() ? std::string_view(first) : name_of(format));
  return one_of(names);
}

void write_overview(Writer& out) {
  out << "Usage: unfold COMMAND SUBJECT [options]\n\n" << introduction << '\n';
  write_heading("Commands", out);
  for (const Command& command : commands()) write_entry(command.name, command.summary, 14, out);
  write_heading("Examples", out);
  out << "  unfold trace 3\n  unfold tree 3 -o tree.pdf\n  unfold tree fib.cpp -o fib.svg\n\n"
         "'unfold COMMAND --help' gives a command's options, and 'unfold --version' the\n"
         "version. The exit status is 0 when done, 1 for a finding, and 2 for an error.\n";
}

void write_help(const Command& command, Writer& out) {
  out.print("Usage: unfold {} {} [options]\n\nGives {}.\nFormats: {}.\n", command.name,
            command.operands, command.summary, format_list(command));
  write_heading("Examples", out);
  for (const auto& [line, comment] : command.examples) {
    out << Ink::muted << "  # " << comment << Ink::plain << "\n  " << line << '\n';
  }
  for (const auto& [title, options] : all_groups(command)) {
    write_heading(title, out);
    for (const Option& option : options) write_entry(synopsis(option), option.help, 26, out);
  }
}

}  // namespace unfold::cli

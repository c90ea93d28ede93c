#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "unfold/cli/command.hpp"
#include "unfold/host/output.hpp"

namespace unfold::cli {

/// What the user asked of a command, on its command line and in a config file.
///
/// No option is silently ignored: `open_output` refuses one on the command line that nothing has
/// asked for by then. So ask for an option only where it has an effect.
class Arguments {
 public:
  Arguments(const Command& command, const std::vector<std::string>& words);

  const Command& command() const { return command_; }
  const std::vector<std::string>& operands() const { return operands_; }
  /// The words after `--`.
  const std::vector<std::string>& passed_on() const;

  bool flag(std::string_view name) const;
  std::optional<std::string> text(std::string_view name) const;
  std::vector<std::string> texts(std::string_view name) const;
  /// For an option whose value is `light|dark`: the place of the choice made.
  std::optional<int> choice(std::string_view name) const;
  std::optional<Count> number(std::string_view name, const Count& least, const Count& most) const;

  /// Whether the option is on the command line. This does not count as asking for it.
  bool typed(std::string_view name) const;
  /// Fails with "--NAME `reason`" if one of these options is on the command line.
  void refuse(const std::vector<std::string_view>& names, std::string_view reason) const;

  /// The word that names the format: --format's, or else the output's extension, or else nothing.
  std::string format_word() const;
  /// The format asked for, which must be one of the command's.
  Format format() const;
  /// Empty for standard output.
  std::filesystem::path output_path() const;

  /// Refuses the options that nothing has asked for.
  void refuse_unused() const;
  /// Does that, and opens the output. Refuses to overwrite an input, or to send a binary format to
  /// a terminal.
  std::unique_ptr<Output> open_output() const;
  /// The same for a further output.
  std::unique_ptr<Output> open_output(const std::filesystem::path& path,
                                      std::optional<Format> format) const;

 private:
  struct Setting {
    std::vector<std::string> values;
    bool typed = false;
    mutable bool used = false;
  };

  const Option& option(std::string_view name) const;

  const Command& command_;
  std::vector<Option> options_;
  std::map<std::string, Setting, std::less<>> settings_;
  std::vector<std::string> operands_;
  std::vector<std::string> passed_on_;
  mutable bool passed_on_used_ = false;
};

/// Reads a whole number from `least` to `most`; `what` names it in the refusal.
Count parse_number(std::string_view text, std::string_view what, const Count& least,
                   const Count& most);

}  // namespace unfold::cli

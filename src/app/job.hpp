#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "unfold/app/command.hpp"

namespace unfold::app {

/// A request as its command reads it, with the host that serves it. Both must outlive it.
///
/// No option is silently ignored: `open_output` refuses a typed one that nothing has
/// asked for by then. So ask for an option only where it has an effect.
class Job {
 public:
  Job(const Request& request, Host& host);

  const Command& command() const { return command_; }
  Host& host() const { return host_; }
  const std::vector<std::string>& operands() const { return request_.operands; }
  /// The words after `--`.
  const std::vector<std::string>& passed_on() const;

  bool flag(std::string_view name) const;
  std::optional<std::string> text(std::string_view name) const;
  std::vector<std::string> texts(std::string_view name) const;
  /// For an option whose value is `light|dark`: the place of the choice made.
  std::optional<int> choice(std::string_view name) const;
  std::optional<Count> number(std::string_view name, const Count& least, const Count& most) const;

  /// Whether the option was typed, and is no default. This does not count as asking for it.
  bool typed(std::string_view name) const;
  /// Fails with "--NAME `reason`" if one of these options was typed.
  void refuse(const std::vector<std::string_view>& names, std::string_view reason) const;
  /// Notes that one value of an option, as "--function fib", had an effect.
  void heed(const std::string& setting) const { heeded_.insert(setting); }
  bool heeded(const std::string& setting) const { return heeded_.contains(setting); }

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
  struct Given {
    std::vector<std::string> values;
    bool typed = false;
    mutable bool used = false;
  };

  const Option& option(std::string_view name) const;

  const Request& request_;
  Host& host_;
  const Command& command_;
  std::vector<Option> options_;
  std::map<std::string, Given, std::less<>> settings_;
  mutable std::set<std::string> heeded_;
  mutable bool passed_on_used_ = false;
};

/// Reads a whole number from `least` to `most`; `what` names it in the refusal.
Count parse_number(std::string_view text, std::string_view what, const Count& least,
                   const Count& most);

}  // namespace unfold::app

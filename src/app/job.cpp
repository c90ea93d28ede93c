#include "unfold/app/job.hpp"

#include <algorithm>

#include "unfold/app/output_filters.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {

Job::Job(const Request& request, Host& host)
    : request_(request),
      host_(host),
      command_(command_named(request.command)),
      options_(all_options(command_)) {
  const auto is_ours = [&](const std::string& name) {
    return std::ranges::contains(options_, name, &Option::name);
  };
  for (const auto& [name, value] : request.settings) {
    if (!is_ours(name)) refuse_unknown(command_, "--" + name);
    Given& setting = settings_[name];
    if (setting.typed && !option(name).repeatable && setting.values.front() != value) {
      fail("--{} is given twice, as {} and {}; give it once", name,
           in_quotes(setting.values.front()), in_quotes(value));
    }
    setting.values.push_back(value);
    setting.typed = true;
  }
  for (const auto& [name, value] : request.defaults) {
    if (is_ours(name) && !typed(name)) settings_[name].values.push_back(value);
  }
}

const std::vector<std::string>& Job::passed_on() const {
  passed_on_used_ = true;
  return request_.passed_on;
}

bool Job::flag(std::string_view name) const {
  const std::string value = lower_case(text(name).value_or("false"));
  if (value == "true" || value == "yes" || value == "on" || value == "1") return true;
  if (value == "false" || value == "no" || value == "off" || value == "0") return false;
  fail("{} cannot be {}; use true or false", name, in_quotes(value));
}

std::optional<std::string> Job::text(std::string_view name) const {
  const std::vector<std::string> values = texts(name);
  if (values.empty()) return std::nullopt;
  return values.back();
}

std::vector<std::string> Job::texts(std::string_view name) const {
  const auto setting = settings_.find(name);
  if (setting == settings_.end()) return {};
  setting->second.used = true;
  return setting->second.values;
}

std::optional<int> Job::choice(std::string_view name) const {
  const auto value = text(name);
  if (!value) return std::nullopt;
  const auto choices = split(option(name).value, '|');
  const auto chosen = std::ranges::find(choices, lower_case(*value));
  if (chosen == choices.end()) {
    fail("--{} cannot be {}; use {}{}", name, in_quotes(*value), one_of(choices),
         suggestion(*value, choices));
  }
  return static_cast<int>(chosen - choices.begin());
}

std::optional<Count> Job::number(std::string_view name, const Count& least,
                                 const Count& most) const {
  const auto value = text(name);
  if (!value) return std::nullopt;
  return parse_number(*value, fmt::format("--{}", name), least, most);
}

bool Job::typed(std::string_view name) const {
  const auto setting = settings_.find(name);
  return setting != settings_.end() && setting->second.typed;
}

void Job::refuse(const std::vector<std::string_view>& names, std::string_view reason) const {
  for (const std::string_view name : names) {
    if (typed(name)) fail("--{} {}", name, reason);
  }
}

std::string Job::format_word() const {
  const std::string extension = output_path().extension().string();
  const auto format = text("format");
  if (format && (typed("format") || extension.empty())) return lower_case(*format);
  return extension.empty() ? "" : lower_case(extension.substr(1));
}

Format Job::format() const {
  const std::string word = format_word();
  if (word.empty()) return command_.formats.front();
  const auto format = format_named(word);
  if (format && std::ranges::contains(command_.formats, *format)) return *format;
  std::vector<std::string_view> names;
  for (const Format known : command_.formats) names.push_back(name_of(known));
  fail("{} cannot write the format {}; use -f with {}{}", command_.name, in_quotes(word),
       one_of(names), format ? "" : suggestion(word, names));
}

std::filesystem::path Job::output_path() const {
  const std::string path = text("output").value_or("-");
  if (path.empty()) fail("--output cannot be ''; give a file's name, or - for standard output");
  return path == "-" ? "" : path;
}

void Job::refuse_unused() const {
  for (const auto& [name, setting] : settings_) {
    if (setting.typed && !setting.used && name != "config") {
      fail(
          "--{} would have no effect with this subject, format and options; see 'unfold {} --help'",
          name, command_.name);
    }
  }
  if (!request_.passed_on.empty() && !passed_on_used_) {
    fail("{} after -- would have no effect; only a program takes arguments",
         in_quotes(request_.passed_on.front()));
  }
}

std::unique_ptr<Output> Job::open_output() const {
  const std::string word = format_word();
  return open_output(output_path(), word.empty() ? command_.formats.front() : format_named(word));
}

std::unique_ptr<Output> Job::open_output(const std::filesystem::path& path,
                                         std::optional<Format> format) const {
  refuse_unused();
  const bool binary = format == Format::pdf || format == Format::png || format == Format::gif;
  if (binary && path.empty() && host_.prints_to_terminal()) {
    fail("{0} cannot be shown in a terminal; add -o FILE.{0}", name_of(*format));
  }
  std::vector<std::string> inputs = operands();
  for (const auto* name : {"config", "with"}) inputs.push_back(text(name).value_or(""));
  for (const std::string& input : inputs) {
    if (host_.kind_of(path) == FileKind::file && host_.kind_of(input) == FileKind::file &&
        host_.is_same_file(path, input)) {
      fail("{} is an input, and would be lost; write to another file", in_quotes(input));
    }
  }
  auto output = host_.create(path);
  if (format != Format::text) output->forgo_colour();
  if (format == Format::latex) return with_engine_note(std::move(output), host_);
  const bool is_file = !path.empty() && host_.kind_of(path) != FileKind::other;
  if (format == Format::csv && is_file) return for_spreadsheets(std::move(output));
  return output;
}

const Option& Job::option(std::string_view name) const {
  return *std::ranges::find(options_, name, &Option::name);
}

Count parse_number(std::string_view text, std::string_view what, const Count& least,
                   const Count& most) {
  const auto number = Count::parse(trimmed(text));
  if (!number || *number < least || *number > most) {
    fail("{} cannot be {}; use a whole number from {} to {}", what, in_quotes(text), least, most);
  }
  return *number;
}

}  // namespace unfold::app

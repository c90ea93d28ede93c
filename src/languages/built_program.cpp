#include "unfold/languages/built_program.hpp"

#include <algorithm>

#include <glib.h>
#include <sys/resource.h>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/input.hpp"
#include "unfold/host/usage.hpp"
#include "unfold/languages/capturing.hpp"
#include "unfold/languages/workspace.hpp"

namespace unfold {
namespace {

constexpr std::size_t largest_source = 10'000'000;

std::string from_encoding(const std::string& bytes, const std::string& encoding,
                          const std::filesystem::path& source) {
  gsize size = 0;
  const std::unique_ptr<gchar, decltype(&g_free)> text(
      g_convert(bytes.data(), std::ssize(bytes), "UTF-8", encoding.c_str(), nullptr, &size,
                nullptr),
      g_free);
  if (!text) {
    fail("{} cannot be read as {}; give --encoding a name that 'iconv -l' lists, such as GBK",
         in_quotes(source.string()), in_quotes(encoding));
  }
  return {text.get(), size};
}

}  // namespace

BuiltProgram::BuiltProgram(ProgramRequest request)
    : request_(std::move(request)),
      text_(read_file(source(), largest_source)),
      companions_(request_.marking ? request_.companions : files_beside(source())) {
  is_converted_ = is_utf16(text_) || (!request_.encoding.empty() && !is_utf8(text_));
  if (is_converted_) {
    text_ = is_utf16(text_) ? decoded(text_) : from_encoding(text_, request_.encoding, source());
  } else if (!is_utf8(text_)) {
    add_note(fmt::format(
        "{} is not saved as UTF-8, so some letters show as �; name its encoding, as in --encoding "
        "GBK or --encoding windows-1252",
        printable(source().string())));
  }
  if (request_.confined && !can_confine()) {
    constexpr std::string_view danger =
        "this system cannot confine a program (that needs Linux 5.13 with Landlock), so it can use "
        "your files and the network";
    if (request_.must_confine || request_.marking)
      fail("{}; if you trust it, add --no-sandbox", danger);
    add_note(std::string(danger));
  }
}

/// Where address space is limited, most of it is left to the program.
std::size_t BuiltProgram::log_capacity() const {
  const RunLimits& limits = request_.limits;
  rlimit address_space{};
  getrlimit(RLIMIT_AS, &address_space);
  return std::min<std::uint64_t>(
      address_space.rlim_cur / 4,
      64 * megabyte + std::max(100 * limits.calls, limits.memory_megabytes * megabyte));
}

Captured BuiltProgram::run(const Words& arguments, ProgramInput& input) const {
  const TemporaryPath scratch = TemporaryPath::folder();
  Task launch = task(input.is_keyboard());
  launch.scratch = scratch.path();
  launch.limits = request_.limits;
  launch.confined = request_.confined;
  launch.shows_errors = !request_.marking;
  launch.readable.insert(launch.readable.end(), {source(), folder()});
  launch.readable.append_range(companions_);
  if (request_.confined || request_.marking) {
    furnish(launch, companions_, absolute(source()).parent_path());
  }
  const bool admits_files = request_.confined && !request_.marking;
  for (const std::string& argument : arguments) {
    launch.command.push_back(admits_files ? admit_argument(launch, argument) : argument);
  }
  launch.bytes_given = bytes_held(launch.scratch, {});

  const Execution execution = execute(launch, input);
  Captured captured =
      captured_from(read(execution, text_to_show(request_, text_)), execution.remains(), request_);
  captured.run.lacked_input = execution.was_reading || input.was_missed();
  captured.notes.insert(captured.notes.begin(), notes_.begin(), notes_.end());
  captured.errors = execution.errors;
  return captured;
}

Captured BuiltProgram::run(const Words& arguments, std::string_view input) const {
  ProgramInput given = ProgramInput::of_bytes(input);
  return run(arguments, given);
}

}  // namespace unfold

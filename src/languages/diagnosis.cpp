#include "unfold/languages/diagnosis.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <map>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/program/runaway.hpp"

namespace unfold {
namespace {

/// " in fact(0), 4 calls deep"
std::string place_of(const OpenCalls& stack) {
  if (stack.empty()) return " outside the traced calls";
  const std::string call = " in " + shortened(stack.back()->text, 100);
  return stack.size() == 1 ? call : fmt::format("{}, {} calls deep", call, grouped(stack.size()));
}

std::string why_stopped(Stop stop, const Remains& remains, const Source& run,
                        const OpenCalls& stack, const RunLimits& limits) {
  const auto stopped = [&](const std::string& when, std::string_view advice) {
    return fmt::format("the program was stopped {},{}\n{}", when, place_of(stack), advice);
  };
  switch (stop) {
    case Stop::calls:
      return stopped(fmt::format("after {} calls", grouped(limits.calls)),
                     "Give it a smaller input, or raise --max-calls.");
    case Stop::events:
      return stopped(fmt::format("after {} calls, as their values filled {}",
                                 grouped(run.size().calls), byte_size(remains.log_capacity)),
                     "Give it a smaller input, leave out a large value with --hide-arg, or raise "
                     "--max-memory.");
    case Stop::output:
      return stopped(fmt::format("after printing {} MB", grouped(limits.output_megabytes)),
                     "Does a loop never end? If it should print more, raise --max-output.");
    case Stop::files:
      return stopped(fmt::format("after writing {} MB to files", grouped(limits.output_megabytes)),
                     "Does a loop never end? If it should write more, raise --max-output.");
    case Stop::memory:
      return stopped(fmt::format("on using {} MB of memory", grouped(limits.memory_megabytes)),
                     "Does a loop never end? If it needs more, raise --max-memory.");
    case Stop::processes:
      return stopped("on starting too many processes or threads", "Does a loop never end?");
    default:
      return stopped("after " + counted(limits.seconds, "second"),
                     remains.was_reading
                         ? "It was waiting for input; give it some, or raise --timeout."
                         : "Does a loop never end? If it needs longer, raise --timeout.");
  }
}

std::string why_crashed(int signal, const OpenCalls& stack, Dialect dialect) {
  const std::map<int, std::string_view> causes = {
      {SIGSEGV, "segmentation fault: a bad pointer or index, or a full stack"},
      {SIGFPE, "arithmetic error, such as division by zero"},
      {SIGABRT, "it aborted, as a failed assert does"}};
  const auto cause = causes.find(signal);
  std::string text = fmt::format("the program crashed{} ({})", place_of(stack),
                                 cause == causes.end() ? strsignal(signal) : cause->second);
  constexpr std::size_t suspiciously_deep = 100;
  if (signal == SIGSEGV && stack.size() >= suspiciously_deep)
    text += "\n" + describe_runaway(stack, dialect);
  return text;
}

}  // namespace

std::string_view start_of_flood(std::string_view output) {
  constexpr std::size_t most_lines = 10;
  constexpr std::size_t longest = 1000;
  const std::string_view start = output.substr(0, longest);
  std::size_t end = 0;
  for (std::size_t line = 0; line < most_lines && end < start.size(); ++line) {
    end = std::min(start.find('\n', end), start.size() - 1) + 1;
  }
  return start.substr(0, end);
}

Diagnosis diagnose(const Remains& remains, const Recording& recording, const RunLimits& limits,
                   Dialect dialect) {
  using End = Captured::End;
  const Stop stop = remains.stop != Stop::none ? remains.stop : recording.stop;
  if (stop == Stop::none && remains.status == 0 && recording.exception.empty()) return {};
  OpenCalls stack = open_calls(*recording.run.source,
                               recording.exception.empty() ? Outcome::unfinished : Outcome::threw);
  stack.resize(std::min(stack.size(), recording.open_calls));
  const bool met_own_limit = recording.exception == "RecursionError" && !stack.empty();
  if (stop == Stop::depth || met_own_limit) {
    return {End::crashed,
            describe_runaway(stack, dialect) +
                "\nIs a base case missing, or never reached? If it should go deeper, " +
                (met_own_limit ? "call sys.setrecursionlimit." : "raise --max-depth.")};
  }
  if (stop != Stop::none) {
    return {stop == Stop::time ? End::timed_out : End::stopped,
            why_stopped(stop, remains, *recording.run.source, stack, limits)};
  }
  if (!recording.exception.empty()) {
    return {End::crashed, fmt::format("the program threw {}{}, and nothing caught it",
                                      printable(recording.exception), place_of(stack))};
  }
  if (remains.status < 0) return {End::crashed, why_crashed(-remains.status, stack, dialect)};
  if (!recording.has_status && stack.empty()) return {};
  return {End::with_status, fmt::format("the program ended with status {}{}", remains.status,
                                        stack.empty() ? "" : place_of(stack))};
}

}  // namespace unfold

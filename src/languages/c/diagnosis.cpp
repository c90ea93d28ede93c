#include "unfold/languages/c/diagnosis.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <map>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold::capture {
namespace {

using Stack = std::vector<OpenCall>;

std::string text_of(const OpenCall& call) {
  return printable(fmt::format("{}({})", call.function->name, joined(call.arguments, ", ")));
}

/// " in fact(0), 4 calls deep"
std::string where(const Stack& stack) {
  if (stack.empty()) return " outside the traced calls";
  const std::string call = " in " + shortened(text_of(stack.back()), 100);
  return stack.size() == 1 ? call : fmt::format("{}, {} calls deep", call, grouped(stack.size()));
}

/// The calls of the function that has the most on the stack, which must not be empty.
std::vector<const OpenCall*> runaway_calls(const Stack& stack) {
  std::map<const Function*, std::vector<const OpenCall*>> by_function;
  const std::vector<const OpenCall*>* most = nullptr;
  for (const OpenCall& call : stack) {
    auto& calls = by_function[call.function];
    calls.push_back(&call);
    if (most == nullptr || calls.size() > most->size()) most = &calls;
  }
  return *most;
}

/// "n went 3, 2, 1, 0, -1, …", or nothing if it never changed.
std::string course_of(std::size_t parameter, const std::vector<const OpenCall*>& calls) {
  const auto value = [&](const OpenCall* call) { return call->arguments[parameter]; };
  const auto change = std::ranges::adjacent_find(calls, std::not_equal_to(), value);
  if (change == calls.end()) return "";
  constexpr std::size_t shown = 5;
  std::string text = calls[0]->function->parameters[parameter] + " went ";
  for (std::size_t index = 0; index < std::min(shown, calls.size()); ++index) {
    text += shortened(printable(value(calls[index])), 24) + ", ";
  }
  text += "…";
  const std::string_view last = value(calls.back());
  if (calls.size() > shown && value(calls[calls.size() / 2]) == last &&
      value(calls[calls.size() - 2]) == last) {
    text += " and stayed at " + shortened(printable(last), 24);
  }
  return text;
}

/// "fact was called 10,000 deep; n went 3, 2, 1, 0, -1, …"
std::string runaway(const Stack& stack) {
  if (stack.empty()) return "the calls went too deep";
  const std::vector<const OpenCall*> calls = runaway_calls(stack);
  std::string text =
      fmt::format("{} was called {} deep", calls[0]->function->name, grouped(stack.size()));
  int changing = 0;
  for (std::size_t index = 0; index < calls[0]->arguments.size() && changing < 2; ++index) {
    const std::string course = course_of(index, calls);
    if (course.empty()) continue;
    text += "; " + course;
    ++changing;
  }
  return changing > 0 ? text : text + ", always as " + shortened(text_of(*calls[0]), 100);
}

std::string stopped(const Execution& execution, const Recording& recording,
                    const RunLimits& limits) {
  const std::string place = where(recording.stack);
  switch (execution.stop) {
    case Stop::depth:
      return runaway(recording.stack) +
             "\nIs a base case missing, or never reached? If it should go deeper, raise "
             "--max-depth.";
    case Stop::calls:
      return fmt::format(
          "the program was stopped after {} calls,{}\nGive it a smaller input, or raise "
          "--max-calls.",
          grouped(std::min(limits.calls, execution.header().calls.load())), place);
    case Stop::output:
      return fmt::format(
          "the program was stopped after printing {} MB,{}\nDoes a loop never end? If it should "
          "print more, raise --max-output.",
          grouped(limits.output_megabytes), place);
    case Stop::memory:
      return fmt::format(
          "the program was stopped on using {} MB of memory,{}\nDoes a loop never end? If it needs "
          "more, raise --max-memory.",
          grouped(limits.memory_megabytes), place);
    default:
      return fmt::format(
          "the program was stopped after {},{}\n{}", counted(limits.seconds, "second"), place,
          execution.was_reading ? "It was waiting for input; give it some, or raise --timeout."
                                : "Does a loop never end? If it needs longer, raise --timeout.");
  }
}

std::string crashed(int signal, const Recording& recording) {
  const std::string place = where(recording.stack);
  if (!recording.exception.empty()) {
    return fmt::format("the program threw {}{}, and nothing caught it", recording.exception, place);
  }
  const std::map<int, std::string_view> causes = {
      {SIGSEGV, "segmentation fault: a bad pointer or index, or a full stack"},
      {SIGFPE, "arithmetic error, such as division by zero"},
      {SIGABRT, "it aborted, as a failed assert does"}};
  const auto cause = causes.find(signal);
  std::string text = fmt::format("the program crashed{} ({})", place,
                                 cause == causes.end() ? strsignal(signal) : cause->second);
  constexpr std::size_t suspiciously_deep = 100;
  if (signal == SIGSEGV && recording.stack.size() >= suspiciously_deep) {
    text += "\n" + runaway(recording.stack);
  }
  return text;
}

}  // namespace

std::string diagnose(const Execution& execution, const Recording& recording, const Plan& plan,
                     const RunLimits& limits) {
  if (execution.stop != Stop::none) return stopped(execution, recording, limits);
  if (execution.status < 0) return crashed(-execution.status, recording);
  if (execution.status == 0 || (!plan.has_status && recording.stack.empty())) return "";
  return fmt::format("the program ended with status {}{}", execution.status,
                     recording.stack.empty() ? "" : where(recording.stack));
}

}  // namespace unfold::capture

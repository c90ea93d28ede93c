#include "unfold/program/runaway.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include <fmt/format.h>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

class ChainFinder : public Sink {
 public:
  explicit ChainFinder(Outcome outcome) : outcome_(outcome) {}

  Answer enter(const Call& call, const Position& at) override {
    chain_.resize(at.depth);
    if (call.outcome != outcome_) return Answer::skip;
    chain_.push_back(&call);
    return Answer::open;
  }
  void leave(const Call& /*call*/, const Position& at) override {
    if (at.depth == 0 && chain_.size() >= longest.size()) longest = chain_;
  }

  OpenCalls longest;

 private:
  Outcome outcome_;
  OpenCalls chain_;
};

/// The calls of the function that has the most on the stack, which must not be empty.
OpenCalls commonest_calls(const OpenCalls& stack) {
  std::map<const Function*, OpenCalls> by_function;
  const OpenCalls* most = nullptr;
  for (const Call* call : stack) {
    OpenCalls& calls = by_function[call->function];
    calls.push_back(call);
    if (most == nullptr || calls.size() > most->size()) most = &calls;
  }
  return *most;
}

/// "3, 2, 1, 0, -1, …, -9995, -9996", or nothing if they are all the same.
std::string course_of(const std::vector<std::string>& values) {
  if (std::ranges::adjacent_find(values, std::not_equal_to()) == values.end()) return "";
  constexpr std::ptrdiff_t first = 5;
  constexpr std::ptrdiff_t last = 2;
  const auto listed = [](auto begin, auto end) { return joined({begin, end}, ", "); };
  if (std::ssize(values) <= first + last) return listed(values.begin(), values.end());
  const bool stays = std::all_of(values.begin() + std::ssize(values) / 2, values.end(),
                                 [&](const std::string& value) { return value == values.back(); });
  return listed(values.begin(), values.begin() + first) +
         (stays ? ", … and stayed at " + values.back()
                : ", …, " + listed(values.end() - last, values.end()));
}

}  // namespace

OpenCalls open_calls(const Source& run, Outcome outcome) {
  ChainFinder finder(outcome);
  run.play(finder);
  return finder.longest;
}

std::string describe_runaway(const OpenCalls& stack, Dialect dialect) {
  if (stack.empty()) return "the calls went too deep";
  const OpenCalls calls = commonest_calls(stack);
  const Function& function = *calls[0]->function;
  std::vector<std::vector<std::string>> values(function.parameters.size());
  for (const Call* call : calls) {
    const std::vector<Value> arguments = arguments_of(*call);
    for (std::size_t index = 0; index < std::min(values.size(), arguments.size()); ++index) {
      values[index].push_back(spelled(arguments[index], dialect, 24));
    }
  }
  std::string text = fmt::format("{} was called {} deep", function.name, grouped(stack.size()));
  int changing = 0;
  for (std::size_t index = 0; index < values.size() && changing < 2; ++index) {
    const std::string course = course_of(values[index]);
    if (course.empty()) continue;
    text += fmt::format("; {} went {}", function.parameters[index], course);
    ++changing;
  }
  return changing > 0 ? text : text + ", always as " + shortened(calls[0]->text, 100);
}

std::optional<int> depth_of_runaway(const Source& run) {
  constexpr int shallowest = 100;
  constexpr int without_cycle = 12;
  OpenCalls stack = open_calls(run, Outcome::unfinished);
  if (stack.empty()) stack = open_calls(run, Outcome::threw);
  if (std::ssize(stack) < shallowest) return std::nullopt;
  std::unordered_map<std::string_view, int> seen;
  for (int depth = 0; depth < shallowest; ++depth) {
    if (++seen[stack[depth]->text] > 1) return depth + 1;
  }
  return without_cycle;
}

}  // namespace unfold

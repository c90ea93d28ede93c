#include "unfold/languages/capturing.hpp"

#include <algorithm>
#include <array>

#include "unfold/core/unicode.hpp"
#include "unfold/languages/diagnosis.hpp"

namespace unfold {
namespace {

Dialect dialect_asked(const ProgramRequest& request) {
  return static_cast<Dialect>(std::ranges::find(dialect_names, source_language(request.file)) -
                              dialect_names.begin());
}

}  // namespace

std::vector<std::string> recorder_words(const ProgramRequest& request) {
  constexpr std::array details = {"calls", "locals", "lines"};
  std::vector<std::string> words;
  const auto say = [&](std::string_view key, const auto& value) {
    words.push_back(fmt::format("{}={}", key, value));
  };
  say("detail", details.at(static_cast<int>(request.detail)));
  say("depth", request.limits.depth);
  say("calls", request.limits.calls);
  say("call", request.call);
  if (!request.traces) say("plain", true);
  if (request.loops) say("loops", true);
  for (const std::string& name : request.functions) say("function", name);
  for (const std::string& name : request.hidden_arguments) say("hide", name);
  for (const std::string& name : request.watched) say("watch", name);
  words.emplace_back("--");
  return words;
}

ProgramText text_to_show(const ProgramRequest& request, const std::string& source) {
  std::string code = decoded(source);
  std::erase(code, '\r');
  return {.file = request.file.filename(),
          .code = valid_utf8(code),
          .dialect = dialect_asked(request),
          .watched = request.watched,
          .splits_lines = request.detail == Detail::lines};
}

Captured captured_from(Recording recording, const Remains& remains, const ProgramRequest& request) {
  auto [end, failure] = diagnose(remains, recording, request.limits, dialect_asked(request));
  recording.run.failure = std::move(failure);
  return {.run = std::move(recording.run),
          .notes = std::move(recording.notes),
          .inventory = std::move(recording.inventory),
          .end = end,
          .output = std::string(remains.output),
          .is_traced = recording.is_traced};
}

}  // namespace unfold

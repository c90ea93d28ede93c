#include "unfold/languages/log_reader.hpp"

#include <algorithm>

#include "unfold/core/packing.hpp"
#include "unfold/core/words.hpp"
#include "unfold/languages/diagnosis.hpp"
#include "unfold/languages/log_plan.hpp"
#include "unfold/program/recorder.hpp"

namespace unfold {
namespace {

class LogReader {
 public:
  LogReader(const LogPlan& plan, std::string_view output)
      : plan_(plan), output_(output), recorder_(plan.text) {
    for (const LogPlan::Traced& traced : plan.functions) {
      declared_.push_back(traced.is_shown ? &recorder_.declare(traced.function) : nullptr);
    }
  }

  void read(LogLine line) {
    switch (line.kind) {
      case '[': return starts_.push_back(open_.size());
      case ']': return end_strand();
      case 'c': return enter(line);
      case 'v': return see(line);
      case 'r': return give_back(line);
      case 't': return unwind(line);
      case 'o': return print(line);
      case 'O': was_too_deep_ = true; return;
      case 's': recording_.stop = line.next() == "depth" ? Stop::depth : Stop::calls; return;
      case 'u':
        recording_.open_calls = unwound_[line.number()];
        recording_.exception = line.next();
        return;
      default: return;
    }
  }

  Recording finish() && {
    print_to(output_.size(), 0);
    if (was_too_deep_ && recording_.exception == "StackOverflowError") {
      recording_.stop = Stop::depth;
    } else if (was_too_deep_) {
      recording_.notes.emplace_back("the program got a StackOverflowError on reaching --max-depth");
    }
    if (is_output_mixed_) {
      recording_.notes.emplace_back(
          "generators or threads took turns to print, and each one's calls are shown together, so "
          "a printed line may be under the wrong call");
    }
    recording_.inventory = plan_.inventory;
    recording_.is_traced = plan_.is_whole;
    recording_.run = std::move(recorder_).finish();
    return std::move(recording_);
  }

 private:
  void enter(LogLine& line) {
    const std::uint64_t number = line.number();
    if (number >= declared_.size()) return;
    open_.push_back(declared_[number] != nullptr);
    if (!open_.back()) return;
    const int place = plan_.line(line.number());
    const std::string_view mark = line.next();
    arguments_.assign("[").append(line.rest()) += ']';
    std::ranges::replace(arguments_, '\t', ',');
    recorder_.enter(*declared_[number], arguments_, {.line = place, .sees_more = mark == "m"});
    if (mark == "h") recorder_.mark_hit();
  }

  void see(LogLine& line) {
    if (open_.empty() || !open_.back()) return;
    const auto* when = std::ranges::find(when_names, line.next());
    if (when == when_names.end()) return;
    const auto variables = [&] {
      const std::string_view object = line.next();
      return object == "{}" ? "" : object;
    };
    const int place = plan_.line(line.number());
    const std::string_view locals = variables();
    recorder_.see(static_cast<When>(when - when_names.begin()), place, locals, variables());
  }

  void give_back(LogLine& line) {
    const int place = plan_.line(line.number());
    const std::uint64_t expression = line.number();
    if (!close()) return;
    recorder_.leave(Outcome::returned, line.next(), place,
                    plan_.expressions[expression < plan_.expressions.size() ? expression : 0]);
  }

  void unwind(LogLine& line) {
    if (!close()) return;
    ++unwound_[line.number()];
    recorder_.leave(Outcome::threw, packed(Value::word(line.next())));
  }

  /// Ends the strand's innermost call, if it has one. Returns whether that call is shown.
  bool close() {
    if (starts_.empty() || open_.size() <= starts_.back()) return false;
    const bool is_shown = open_.back();
    open_.pop_back();
    return is_shown;
  }

  void end_strand() {
    if (starts_.empty()) return;
    while (open_.size() > starts_.back()) {
      if (close()) recorder_.leave(Outcome::unfinished);
    }
    starts_.pop_back();
  }

  /// The output keeps its order, whatever the order of the strands.
  void print(LogLine& line) {
    const int place = plan_.line(line.number());
    const std::uint64_t size = line.number();
    const std::uint64_t end = line.number();
    if (size > 0 && end <= printed_ && end < output_.size()) is_output_mixed_ = true;
    print_to(end - std::min(size, end), 0);
    print_to(end, place);
  }

  void print_to(std::uint64_t end, int line) {
    end = std::min<std::uint64_t>(end, output_.size());
    if (end <= printed_) return;
    recorder_.print(output_.substr(printed_, end - printed_), line);
    printed_ = end;
  }

  const LogPlan& plan_;
  std::string_view output_;
  ProgramRecorder recorder_;
  std::vector<const Function*> declared_;  ///< null for those that are not shown
  std::vector<bool> open_;                 ///< whether each open call is shown
  std::vector<std::size_t> starts_;        ///< how many were open as each open strand began
  std::unordered_map<std::uint64_t, std::size_t> unwound_;  ///< the calls that each exception left
  std::string arguments_;
  std::uint64_t printed_ = 0;
  bool is_output_mixed_ = false;
  bool was_too_deep_ = false;
  Recording recording_;
};

}  // namespace

Recording read_text_log(const Execution& execution, ProgramText text,
                        const ProgramRequest& request) {
  const TextLog log(execution.log.view());
  std::string_view output = execution.output.view();
  const std::size_t quiet = std::min<std::size_t>(log.printed_by_last_call(), output.size());
  // A flood may well run out of time first, since each of its lines is recorded.
  if (execution.stop == Stop::output ||
      (execution.stop == Stop::time && output.size() - quiet > megabyte / 10)) {
    output = output.substr(0, quiet + start_of_flood(output.substr(quiet)).size());
  }
  const LogPlan plan = read_log_plan(log, std::move(text), request);
  LogReader reader(plan, output);
  log.play([&](LogLine line) { reader.read(line); });
  Recording recording = std::move(reader).finish();
  constexpr std::size_t last_window = 20 * megabyte;
  if (execution.status != 0 && log.size() + last_window > execution.log.view().size()) {
    recording.stop = Stop::events;
  }
  return recording;
}

}  // namespace unfold

#include "unfold/languages/log_reader.hpp"

#include <algorithm>

#include "unfold/core/packing.hpp"
#include "unfold/core/words.hpp"
#include "unfold/languages/diagnosis.hpp"
#include "unfold/languages/log_plan.hpp"
#include "unfold/languages/memo_watcher.hpp"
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
      case 'd': was_too_deep_ = true; return;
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
  struct LoggedCall {
    std::uint64_t function;
    std::string_view arguments;  ///< with tabs between them
    bool has_called = false;
  };

  bool is_shown(const LoggedCall& call) const { return declared_[call.function] != nullptr; }

  std::string_view list_of(const LoggedCall& call) {
    arguments_.assign("[").append(call.arguments) += ']';
    std::ranges::replace(arguments_, '\t', ',');
    return arguments_;
  }

  void enter(LogLine& line) {
    const std::uint64_t number = line.number();
    if (number >= declared_.size()) return;
    const int place = plan_.line(line.number());
    const std::string_view mark = line.next();
    if (!open_.empty()) open_.back().has_called = true;
    open_.push_back({number, line.rest()});
    if (!is_shown(open_.back())) return;
    const bool sees_more =
        mark == "m" || plan_.functions[number].has_memo || plan_.functions[number].hides_arguments;
    if (sees_more) has_seen_more_[number] = true;
    recorder_.enter(*declared_[number], list_of(open_.back()),
                    {.line = place, .sees_more = mark == "h" ? has_seen_more_[number] : sees_more});
    if (mark == "h") recorder_.mark_hit();
  }

  void see(LogLine& line) {
    if (open_.empty() || !is_shown(open_.back())) return;
    const auto when = std::ranges::find(when_names, line.next());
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
    const std::optional<LoggedCall> call = close();
    if (!call) return;
    const int place = plan_.line(line.number());
    const std::uint64_t number = line.number();
    const auto& [text, recalls] = plan_.expressions[number < plan_.expressions.size() ? number : 0];
    const std::string_view value = line.next();
    if (plan_.functions[call->function].has_memo &&
        memos_.is_hit({static_cast<unsigned>(call->function), list_of(*call), value,
                       recalls && !call->has_called})) {
      recorder_.mark_hit();
    }
    recorder_.leave(Outcome::returned, value, place, text);
  }

  void unwind(LogLine& line) {
    if (!close()) return;
    ++unwound_[line.number()];
    recorder_.leave(Outcome::threw, packed(Value::word(line.next())));
  }

  /// Ends the strand's innermost call, if it has one. Returns that call, if it is shown.
  std::optional<LoggedCall> close() {
    if (starts_.empty() || open_.size() <= starts_.back()) return std::nullopt;
    const LoggedCall call = open_.back();
    open_.pop_back();
    return is_shown(call) ? std::optional(call) : std::nullopt;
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
  std::vector<bool> has_seen_more_ = std::vector<bool>(plan_.functions.size());
  std::vector<LoggedCall> open_;
  std::vector<std::size_t> starts_;  ///< how many were open as each open strand began
  std::unordered_map<std::uint64_t, std::size_t> unwound_;  ///< the calls that each exception left
  std::string arguments_;
  MemoWatcher memos_;
  std::uint64_t printed_ = 0;
  bool is_output_mixed_ = false;
  bool was_too_deep_ = false;
  Recording recording_;
};

}  // namespace

Recording read_text_log(const Remains& remains, ProgramText text, const ProgramRequest& request) {
  const TextLog log(remains.log);
  std::string_view output = remains.output;
  const std::size_t quiet = std::min<std::size_t>(log.printed_by_last_call(), output.size());
  // A flood may well run out of time first, since each of its lines is recorded.
  if (remains.stop == Stop::output ||
      (remains.stop == Stop::time && output.size() - quiet > megabyte / 10)) {
    output = output.substr(0, quiet + start_of_flood(output.substr(quiet)).size());
  }
  const LogPlan plan = read_log_plan(log, std::move(text), request);
  LogReader reader(plan, output);
  log.play([&](LogLine line) { reader.read(line); });
  Recording recording = std::move(reader).finish();
  constexpr std::size_t last_window = 20 * megabyte;
  if (remains.status != 0 && log.size() + last_window > remains.log_capacity) {
    recording.stop = Stop::events;
  }
  return recording;
}

}  // namespace unfold

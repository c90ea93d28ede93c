#include "unfold/languages/c/recording.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <cxxabi.h>

#include "unfold/core/packing.hpp"
#include "unfold/core/words.hpp"

namespace unfold::capture {
namespace {

using Role = Probed::Role;

/// The records of a log, which the program may have left half written, or scribbled on.
class Records {
 public:
  explicit Records(const Execution& execution)
      : log_(execution.log.view().substr(sizeof(LogHeader))) {}

  const Record* first() const { return at(0); }
  const Record* after(const Record& record) const {
    const auto offset = reinterpret_cast<const char*>(&record) - log_.data();
    return at(offset + Record::size_with(record.text_size));
  }

 private:
  const Record* at(std::size_t offset) const {
    if (offset + sizeof(Record) > log_.size()) return nullptr;
    const auto* record = reinterpret_cast<const Record*>(&log_[offset]);
    const bool fits = offset + Record::size_with(record->text_size) <= log_.size();
    return fits && record->event != Event::none ? record : nullptr;
  }

  std::string_view log_;
};

std::string_view text_of(const Record& record) {
  return {reinterpret_cast<const char*>(&record + 1), record.text_size};
}

Value as_word(std::string_view text) {
  const bool is_cut = text.find("…") != std::string_view::npos;
  return {is_cut ? Value::Kind::unknown : Value::Kind::word, std::string(text)};
}

void read_arguments(const Record& call, std::vector<std::string_view>& arguments) {
  arguments.clear();
  for (std::string_view rest = text_of(call); !rest.empty();) {
    arguments.push_back(rest.substr(0, rest.find('\0')));
    rest.remove_prefix(std::min(arguments.back().size() + 1, rest.size()));
  }
}

/// `out_of_range` for `St12out_of_range`.
std::string type_name(std::string_view mangled) {
  const std::unique_ptr<char, decltype(&std::free)> full(
      abi::__cxa_demangle(std::string(mangled).c_str(), nullptr, nullptr, nullptr), std::free);
  std::string_view name = full ? full.get() : "";
  name = name.substr(0, name.find('<'));
  name.remove_prefix(name.rfind(':') + 1);
  return name == "basic_string" ? "string" : std::string(name);
}

/// A suspected function is shown if its cycle recursed, or if there would be nothing else to show.
std::vector<bool> choose_shown(const Plan& plan, const LogHeader& header) {
  std::set<int> recursed;
  for (int number = 0; const Probed& function : plan.functions) {
    const bool reentered = header.reentered[number++];
    if (function.role == Role::traced || (function.role == Role::suspected && reentered)) {
      recursed.insert(function.cycle);
    }
  }
  std::vector<bool> shown;
  for (const Probed& function : plan.functions) {
    shown.push_back(recursed.empty() || recursed.contains(function.cycle));
  }
  return shown;
}

class Recorder {
 public:
  Recorder(const Execution& execution, const Plan& plan, ProgramText text)
      : execution_(execution),
        plan_(plan),
        records_(execution),
        shown_(choose_shown(plan, execution.header())),
        declared_(plan.functions.size()),
        builder_(std::move(text)) {}

  Recording run() && {
    // The threads whose calls overlap another's wait until the end, to be trees of their own.
    std::map<int, std::vector<const Record*>> waiting;
    int thread = 0;
    for (const Record* record = records_.first(); record; record = records_.after(*record)) {
      if (record->event == Event::printed) {
        const std::size_t kept = execution_.output.view().size();
        if (record->number > kept && execution_.stop == Stop::output) break;
        print_to(std::min<std::size_t>(record->number, kept));
      } else if (waiting.contains(record->thread) || (record->thread != thread && !open_.empty())) {
        waiting[record->thread].push_back(record);
      } else {
        thread = record->thread;
        read(*record);
      }
    }
    print_the_rest();
    end_thread();
    for (const auto& [number, records] : waiting) read_waiting(records);
    note_unseen_recursion();
    recording_.notes.assign(notes_.begin(), notes_.end());
    recording_.run = std::move(builder_).finish();
    return std::move(recording_);
  }

 private:
  struct Frame {
    const Record* call;
    std::string_view result;
  };

  void read(const Record& record) {
    switch (record.event) {
      case Event::call: return enter(record);
      case Event::result:
        if (!open_.empty()) open_.back().result = text_of(record);
        return;
      case Event::missing: return miss_result();
      case Event::leave: return leave_to(record.number, Outcome::returned);
      case Event::jump: return leave_to(record.number, Outcome::unfinished);
      case Event::caught:
        return leave_to(record.number, Outcome::threw, type_name(text_of(record)));
      case Event::unwind: return leave_to(record.number, Outcome::threw, exception_after(record));
      case Event::uncaught: recording_.exception = type_name(text_of(record)); return;
      default: return;
    }
  }

  void enter(const Record& call) {
    if (call.function >= plan_.functions.size()) return;
    open_.push_back({&call});
    if (!shown_[call.function]) return;
    read_arguments(call, arguments_);
    Value words = Value::list();
    for (const std::string_view argument : arguments_) words.add(as_word(argument));
    builder_.enter(function_of(call, arguments_.size()), packed(words),
                   {static_cast<int>(call.number)});
  }

  /// A function with a pack is declared once for each number of arguments.
  const Function& function_of(const Record& call, std::size_t arguments) {
    const Function*& function = declared_[call.function];
    if (function == nullptr || function->parameters.size() != arguments) {
      const Probed& probed = plan_.functions[call.function];
      std::vector<std::string> parameters = probed.parameters;
      parameters.resize(arguments, parameters.empty() ? "" : parameters.back());
      function = &builder_.declare({probed.name, std::move(parameters), probed.line});
    }
    return *function;
  }

  void leave_to(std::size_t depth, Outcome outcome, std::string_view exception = {}) {
    for (; open_.size() > depth; open_.pop_back()) {
      const auto [call, result] = open_.back();
      if (!shown_[call->function]) continue;
      const std::string_view text = outcome == Outcome::returned ? result : exception;
      builder_.leave(outcome, text.empty() ? "" : packed(as_word(text)));
    }
  }

  void miss_result() {
    if (open_.empty()) return;
    open_.back().result = "…";
    const int function = open_.back().call->function;
    if (!lacking_return_.insert(function).second) return;
    notes_.insert(fmt::format("{} reached its end without a return, so its result is undefined",
                              plan_.functions[function].name));
  }

  /// An exception's type is known only once it has been caught.
  const std::string& exception_after(const Record& unwind) {
    if (next_catch_ != nullptr && next_catch_ > &unwind) return next_exception_;
    next_exception_.clear();
    for (const Record* record = &unwind; record; record = records_.after(*record)) {
      next_catch_ = record + 1;
      const bool stops = record->event == Event::caught || record->event == Event::uncaught;
      if (!stops || record->thread != unwind.thread) continue;
      next_exception_ = type_name(text_of(*record));
      break;
    }
    return next_exception_;
  }

  void print_to(std::size_t end) {
    if (end <= printed_) return;
    builder_.print(execution_.output.view().substr(printed_, end - printed_));
    printed_ = end;
  }

  /// Of a flood that had to be stopped, the first lines say all there is to say.
  void print_the_rest() {
    const std::string_view output = execution_.output.view();
    if (execution_.stop != Stop::output) return print_to(output.size());
    constexpr std::size_t most_lines = 10;
    constexpr std::size_t longest = 1000;
    const std::string_view start = output.substr(printed_, longest);
    std::size_t end = 0;
    for (std::size_t line = 0; line < most_lines && end < start.size(); ++line) {
      end = std::min(start.find('\n', end), start.size() - 1) + 1;
    }
    print_to(printed_ + end);
  }

  void end_thread() {
    if (open_.size() > recording_.stack.size()) recording_.stack.clear();
    const bool is_deepest = recording_.stack.empty();
    for (const Frame& frame : open_) {
      if (!is_deepest || !shown_[frame.call->function]) continue;
      read_arguments(*frame.call, arguments_);
      recording_.stack.push_back({&function_of(*frame.call, arguments_.size()), arguments_});
    }
    const std::string& exception = recording_.exception;
    leave_to(0, exception.empty() ? Outcome::unfinished : Outcome::threw, exception);
  }

  void read_waiting(const std::vector<const Record*>& records) {
    next_catch_ = nullptr;
    for (const Record* record : records) {
      read(*record);
      if (record->event != Event::call || open_.size() != 1) continue;
      notes_.insert(fmt::format(
          "{} ran in several threads or processes at once, so each one's calls are a tree of their "
          "own, and a printed line may be under the wrong call",
          plan_.functions[open_.back().call->function].name));
    }
    end_thread();
  }

  void note_unseen_recursion() {
    for (int number = 0; const Probed& function : plan_.functions) {
      if (execution_.header().reentered[number++] && function.role == Role::watched) {
        notes_.insert(fmt::format(
            "{0} recursed by way of a library or template, and is not traced; add --function '{0}'",
            function.name));
      }
    }
  }

  const Execution& execution_;
  const Plan& plan_;
  Records records_;
  std::vector<bool> shown_;
  std::vector<const Function*> declared_;
  ProgramRecorder builder_;
  std::vector<Frame> open_;
  std::vector<std::string_view> arguments_;
  std::size_t printed_ = 0;
  const Record* next_catch_ = nullptr;
  std::string next_exception_;
  std::set<int> lacking_return_;
  std::set<std::string> notes_;
  Recording recording_;
};

}  // namespace

Recording record_events(const Execution& execution, const Plan& plan, ProgramText text) {
  return Recorder(execution, plan, std::move(text)).run();
}

}  // namespace unfold::capture

#include "unfold/languages/c/recording.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <cxxabi.h>

#include "unfold/core/packing.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/languages/c/recording_log.hpp"
#include "unfold/languages/diagnosis.hpp"
#include "unfold/languages/memo_watcher.hpp"
#include "unfold/program/recorder.hpp"

namespace unfold::capture {
namespace {

using Role = Probed::Role;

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

/// Adds them to the text, and returns what to add to the numbers of each file's lines.
std::vector<int> include_headers(const Plan& plan, ProgramText& text) {
  std::vector<int> offsets = {0};
  for (const auto& [file, bytes] : plan.headers) {
    std::string code = valid_utf8(decoded(bytes));
    std::erase(code, '\r');
    offsets.push_back(text.include(std::filesystem::path(file).filename(), code));
  }
  return offsets;
}

class Recorder {
 public:
  Recorder(const Execution& execution, const Plan& plan, ProgramText text)
      : execution_(execution),
        plan_(plan),
        records_(execution.log.view()),
        shown_(choose_shown(plan, records_.header())),
        declared_(plan.functions.size()),
        line_offsets_(include_headers(plan, text)),
        builder_(std::move(text)) {}

  Recording run() && {
    // The threads whose calls overlap another's wait until the end, to be trees of their own.
    std::map<int, std::vector<const Record*>> waiting;
    int thread = 0;
    const Record* end = is_flooded() ? start_of_last_prints() : nullptr;
    for (const Record* record = records_.first(); record != end; record = records_.after(*record)) {
      if (record->event == Event::printed) {
        print_to(record->number, line_of(record->line));
      } else if (waiting.contains(record->thread) || (record->thread != thread && !open_.empty())) {
        waiting[record->thread].push_back(record);
      } else {
        thread = record->thread;
        read(*record);
      }
    }
    const std::string_view rest = execution_.output.view().substr(printed_);
    print_to(printed_ + (is_flooded() ? start_of_flood(rest) : rest).size(), 0);
    end_thread();
    for (const auto& [number, records] : waiting) read_waiting(records);
    note_unseen_recursion();
    const Stop stop = records_.header().stop;
    return {.run = std::move(builder_).finish(),
            .open_calls = open_at_end_,
            .exception = uncaught_,
            .stop = stop <= Stop::events ? stop : Stop::none,
            .has_status = plan_.has_status,
            .notes = {notes_.begin(), notes_.end()}};
  }

 private:
  struct Frame {
    const Record* call;
    std::string_view result;
    const Record* last_variables = nullptr;  ///< held back, as its destructors may still print
    bool has_called = false;
  };

  /// Of the functions that may call each other.
  struct Cycle {
    std::size_t open = 0;
    std::size_t roots = 0;
  };

  bool is_flooded() const { return execution_.stop == Stop::output; }

  /// The first record after the last call or return that came before the limit on output.
  const Record* start_of_last_prints() const {
    const Record* start = records_.first();
    for (const Record* record = start; record; record = records_.after(*record)) {
      if (record->event == Event::printed && record->number > execution_.output.view().size())
        break;
      if (record->event < Event::printed) start = records_.after(*record);
    }
    return start;
  }

  int line_of(int planned) const {
    const auto file = static_cast<unsigned>(planned / lines_in_a_file);
    return planned > 0 && file < line_offsets_.size()
               ? line_offsets_[file] + planned % lines_in_a_file
               : 0;
  }

  void read(const Record& record) {
    const std::string_view text = records_.text_of(record);
    switch (record.event) {
      case Event::call:
      case Event::partial_call: return enter(record, text);
      case Event::result:
        if (!open_.empty()) open_.back().result = text;
        return;
      case Event::missing: return miss_result();
      case Event::variables: return see(record);
      case Event::leave:
        if (!text.empty() && open_.size() > record.number) open_.back().result = text;
        while (open_.size() > record.number)
          leave(open_.size() == record.number + 1 ? record.line : 0);
        return;
      case Event::jump: return abandon_to(record.number, Outcome::unfinished);
      case Event::caught: return abandon_to(record.number, Outcome::threw, type_name(text));
      case Event::unwind: return abandon_to(record.number, Outcome::threw, exception_after(record));
      case Event::uncaught: uncaught_ = type_name(text); return;
      default: return;
    }
  }

  void enter(const Record& call, std::string_view arguments) {
    if (call.number >= plan_.functions.size()) return;
    const Probed& probed = plan_.functions[call.number];
    if (!open_.empty()) open_.back().has_called = true;
    open_.push_back({&call});
    // Between two calls from outside, the program may have changed what they only read.
    Cycle* cycle = cycle_to_count(probed);
    if (cycle != nullptr && cycle->open++ == 0) ++cycle->roots;
    if (!shown_[call.number]) return;
    const bool sees_more = call.event == Event::partial_call ||
                           probed.sight >= Probed::Sight::more ||
                           (cycle != nullptr && cycle->roots > 1);
    const CallFacts facts{line_of(call.line), sees_more};
    if (probed.is_template) return enter_template(probed, arguments, facts);
    const Function*& function = declared_[call.number];
    if (function == nullptr)
      function = &builder_.declare({probed.name, probed.parameters, line_of(probed.line)});
    builder_.enter(*function, arguments, facts);
  }

  Cycle* cycle_to_count(const Probed& function) {
    return function.sight == Probed::Sight::settled ? &cycles_[function.cycle] : nullptr;
  }

  /// Its numbers are part of its name, and a pack may have any number of arguments.
  void enter_template(const Probed& probed, std::string_view values, CallFacts facts) {
    std::vector<std::string_view> arguments = items_of(values);
    Function function{probed.name, probed.parameters, line_of(probed.line)};
    const auto numbers = std::min<std::size_t>(probed.template_numbers, arguments.size());
    for (std::size_t index = 0; index < numbers; ++index) {
      function.name += (index == 0 ? "<" : ", ") + spelled(unpacked(arguments[index]));
    }
    if (numbers > 0) function.name += '>';
    arguments.erase(arguments.begin(), arguments.begin() + numbers);
    function.parameters.resize(arguments.size(),
                               probed.parameters.empty() ? "" : probed.parameters.back());
    builder_.enter(builder_.declare(std::move(function)), '[' + joined(arguments, ",") + ']',
                   facts);
  }

  void see(const Record& variables) {
    if (open_.empty() || !shown_[open_.back().call->number] ||
        variables.number >= when_names.size())
      return;
    const auto when = static_cast<When>(variables.number);
    if (when == When::exit) {
      open_.back().last_variables = &variables;
    } else {
      const int defined = plan_.functions[open_.back().call->number].line;
      show(variables, line_of(when == When::entry ? defined : variables.line));
    }
  }

  void show(const Record& variables, int line) {
    const std::string_view text = records_.text_of(variables);
    const std::size_t middle = text.find('\0');
    if (middle == std::string_view::npos) return;
    const auto unless_empty = [](std::string_view object) { return object == "{}" ? "" : object; };
    builder_.see(static_cast<When>(variables.number), line, unless_empty(text.substr(0, middle)),
                 unless_empty(text.substr(middle + 1)));
  }

  Frame close_frame() {
    const Frame frame = open_.back();
    open_.pop_back();
    if (Cycle* cycle = cycle_to_count(plan_.functions[frame.call->number])) --cycle->open;
    return frame;
  }

  void leave(std::size_t exit_number) {
    static const ExitPoint unknown_exit;
    const auto [call, result, variables, has_called] = close_frame();
    if (!shown_[call->number]) return;
    const ExitPoint& exit =
        exit_number - 1 < plan_.exits.size() ? plan_.exits[exit_number - 1] : unknown_exit;
    if (plan_.functions[call->number].sight == Probed::Sight::memo &&
        memos_.is_hit(
            {call->number, records_.text_of(*call), result, exit.recalls && !has_called})) {
      builder_.mark_hit();
    }
    if (variables != nullptr) show(*variables, line_of(exit.line));
    builder_.leave(Outcome::returned, result, line_of(exit.line), exit.expression);
  }

  void abandon_to(std::size_t depth, Outcome outcome, std::string_view exception = {}) {
    const std::string value = exception.empty() ? "" : packed(Value::word(exception));
    while (open_.size() > depth) {
      if (shown_[close_frame().call->number]) builder_.leave(outcome, value);
    }
  }

  void miss_result() {
    if (open_.empty()) return;
    open_.back().result = R"({"unknown":""})";
    const unsigned function = open_.back().call->number;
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
      next_exception_ = type_name(records_.text_of(*record));
      break;
    }
    return next_exception_;
  }

  void print_to(std::size_t end, int line) {
    const std::string_view output = execution_.output.view().substr(0, end);
    if (output.size() <= printed_) return;
    builder_.print(output.substr(printed_), line);
    printed_ = output.size();
  }

  void end_thread() {
    const auto is_shown = [&](const Frame& frame) { return shown_[frame.call->number]; };
    open_at_end_ = std::max<std::size_t>(open_at_end_, std::ranges::count_if(open_, is_shown));
    abandon_to(0, uncaught_.empty() ? Outcome::unfinished : Outcome::threw, uncaught_);
  }

  void read_waiting(const std::vector<const Record*>& records) {
    next_catch_ = nullptr;
    for (const Record* record : records) {
      read(*record);
      if (record->event > Event::partial_call || open_.size() != 1) continue;
      notes_.insert(fmt::format(
          "{} ran in several threads or processes at once, so each one's calls are a tree of their "
          "own, and a printed line may be under the wrong call",
          plan_.functions[open_.back().call->number].name));
    }
    end_thread();
  }

  void note_unseen_recursion() {
    for (int number = 0; const Probed& function : plan_.functions) {
      if (records_.header().reentered[number++] && function.role == Role::watched) {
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
  std::vector<int> line_offsets_;
  ProgramRecorder builder_;
  std::vector<Frame> open_;
  std::map<int, Cycle> cycles_;
  MemoWatcher memos_;
  std::size_t printed_ = 0;
  std::size_t open_at_end_ = 0;
  std::string uncaught_;
  const Record* next_catch_ = nullptr;
  std::string next_exception_;
  std::set<unsigned> lacking_return_;
  std::set<std::string> notes_;
};

}  // namespace

Recording record_events(const Execution& execution, const Plan& plan, ProgramText text) {
  return Recorder(execution, plan, std::move(text)).run();
}

}  // namespace unfold::capture

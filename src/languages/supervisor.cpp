#include "unfold/languages/supervisor.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/platform.hpp"
#include "unfold/host/usage.hpp"

namespace unfold {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_processes = 256;
constexpr std::size_t most_threads = 10'000;
constexpr std::size_t errors_portion = 64 << 10;

/// Keeps the lines and tabs, and spells out any other control code.
std::string safe_for_terminal(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t end = std::min(bytes.find_first_of("\n\t\r"), bytes.size());
    text += printable(bytes.substr(0, end));
    if (end < bytes.size() && bytes[end] != '\r') text += bytes[end];
    bytes.remove_prefix(std::min(end + 1, bytes.size()));
  }
  return text;
}

void show_safely(std::string_view bytes) { std::fputs(safe_for_terminal(bytes).c_str(), stderr); }

/// Without the zero byte that may follow it.
std::uint64_t printed_length(const Descriptor& output) {
  const std::uint64_t size = size_of(output);
  const std::uint64_t end = lseek(output.number(), 0, SEEK_CUR);
  return end % output_page == 0 && size == end + 1 ? end : size;
}

class Supervisor {
 public:
  Supervisor(Process& process, const Task& task, const Streams& streams, Execution& execution)
      : process_(process),
        task_(task),
        streams_(streams),
        execution_(execution),
        most_output_(task.limits.output_megabytes * megabyte) {}

  void run() {
    Stop stop = watch();
    execution_.was_reading = stop == Stop::time && awaits_input(process_.id());
    if (stop != Stop::none) end_gently();
    execution_.status = process_.wait();
    take_errors();
    pass_on_errors(errors_.size());

    if (execution_.status == -SIGXFSZ || has_written_too_much({})) stop = Stop::files;
    if (has_printed_too_much()) stop = Stop::output;
    execution_.stop = stop;
    execution_.output =
        Mapping(streams_.output, std::min(printed_length(streams_.output), most_output_));
  }

 private:
  using Clock = std::chrono::steady_clock;

  Stop watch() {
    for (Clock::duration since_census{}; !is_over();) {
      take_errors();
      if (has_printed_too_much()) return Stop::output;
      if (since_census >= 20ms) {
        const Stop stop = take_census(std::exchange(since_census, {}));
        if (stop != Stop::none) return stop;
      }
      streams_.input.feed(process_.id(), [&] { show_prompt(); });
      const Clock::time_point start = Clock::now();
      rest();
      // We may have been suspended.
      const auto slept = std::min<Clock::duration>(Clock::now() - start, 500ms);
      elapsed_ += slept;
      since_census += slept;
    }
    return Stop::none;
  }

  /// A program's standard error closes as it ends, so that is what wakes us.
  void rest() {
    if (errors_ended_) {
      std::this_thread::sleep_for(nap_ = std::min<Clock::duration>(2 * nap_, 2ms));
    } else {
      is_ready(streams_.errors.number(), streams_.input.needs_feeding() ? 1 : 10);
    }
  }

  /// The time that counts is what the program computes or sleeps, so a busy machine changes
  /// nothing.
  Stop take_census(Clock::duration interval) {
    const Usage usage = usage_of_group(process_.id());
    if (usage.processes.size() > most_processes || usage.threads > most_threads) {
      return Stop::processes;
    }
    if (usage.cpu > last_cpu_) {
      spent_ += usage.cpu - last_cpu_;
    } else if (std::ranges::none_of(usage.processes, is_busy)) {
      spent_ += interval;
    }
    last_cpu_ = usage.cpu;
    const std::chrono::seconds allowed(task_.limits.seconds);
    if (spent_ >= allowed || elapsed_ >= 20 * allowed + 60s) return Stop::time;
    const std::uint64_t ours = bytes_taken(streams_.log.number());
    if (usage.memory > task_.limits.memory_megabytes * megabyte + ours) return Stop::memory;
    return has_written_too_much(usage.processes) ? Stop::files : Stop::none;
  }

  bool has_printed_too_much() const {
    return printed_length(streams_.output) + error_count_ > most_output_;
  }

  bool has_written_too_much(const std::vector<pid_t>& processes) const {
    return bytes_held(task_.scratch, processes) > task_.bytes_given + most_output_;
  }

  /// How it ended, with `si_pid` 0 if it has not.
  siginfo_t ending() const {
    siginfo_t found{};
    if (waitid(P_PID, process_.id(), &found, WEXITED | WNOHANG | WNOWAIT) != 0) found.si_pid = -1;
    return found;
  }

  /// Its children may go on printing after it has ended well.
  bool is_over() const {
    const siginfo_t end = ending();
    return end.si_pid != 0 && (end.si_status != 0 ||
                               (errors_ended_ && usage_of_group(process_.id()).processes.empty()));
  }

  /// Lets it write out what it has printed, but does not wait long.
  void end_gently() const {
    kill(process_.id(), SIGTERM);
    for (int tries = 0; tries < 100 && ending().si_pid == 0; ++tries) {
      std::this_thread::sleep_for(2ms);
    }
    kill(process_.id(), SIGKILL);
  }

  /// Whole lines are passed on, so that no character is cut in two.
  void take_errors() {
    std::array<char, errors_portion> bytes;
    for (int portion = 0; portion < 16 && !errors_ended_ && is_ready(streams_.errors.number());
         ++portion) {
      const ssize_t count = read(streams_.errors.number(), bytes.data(), bytes.size());
      errors_ended_ = count <= 0;
      if (errors_ended_) return;
      error_count_ += count;
      errors_.append(bytes.data(), count);
      const std::size_t whole = errors_.rfind('\n') + 1;
      pass_on_errors(errors_.size() - whole > errors_portion ? errors_.size() : whole);
    }
  }

  void pass_on_errors(std::size_t count) {
    const std::string_view bytes = std::string_view(errors_).substr(0, count);
    if (task_.shows_errors) {
      show_safely(bytes);
    } else if (execution_.errors.size() < errors_portion) {
      execution_.errors += safe_for_terminal(bytes);
    }
    errors_.erase(0, count);
  }

  /// The program's output is going into the trace, so the user sees the end of it here.
  void show_prompt() {
    constexpr std::size_t longest = 2000;
    take_errors();
    pass_on_errors(errors_.size());
    const Mapping printed(streams_.output, printed_length(streams_.output));
    std::string_view prompt = printed.view().substr(std::min(shown_, printed.view().size()));
    if (prompt.size() > longest) prompt.remove_prefix(prompt.size() - longest);
    show_safely(prompt);
    shown_ = printed.view().size();
  }

  Process& process_;
  const Task& task_;
  const Streams& streams_;
  Execution& execution_;
  std::uint64_t most_output_;
  Clock::duration elapsed_{};  ///< without waits for the keyboard
  Clock::duration spent_{};
  Clock::duration nap_ = 50us;
  std::chrono::milliseconds last_cpu_{};
  std::string errors_;  ///< not yet passed on
  std::uint64_t error_count_ = 0;
  bool errors_ended_ = false;
  std::size_t shown_ = 0;
};

}  // namespace

void supervise(Process& process, const Task& task, const Streams& streams, Execution& execution) {
  Supervisor(process, task, streams, execution).run();
}

}  // namespace unfold

#include "unfold/languages/c/execution.hpp"

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <thread>

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "unfold/core/error.hpp"
#include "unfold/host/platform.hpp"
#include "unfold/host/process.hpp"
#include "unfold/languages/c/files.hpp"

namespace unfold::capture {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::uint64_t megabyte = 1'000'000;

/// Changes one of our limits for as long as it takes a child to inherit it.
class InheritedLimit {
 public:
  InheritedLimit(int resource, const std::function<rlim_t(rlim_t)>& change) : resource_(resource) {
    getrlimit(resource, &before_);
    const rlimit changed{std::min(change(before_.rlim_cur), before_.rlim_max), before_.rlim_max};
    setrlimit(resource, &changed);
  }
  InheritedLimit(const InheritedLimit&) = delete;
  InheritedLimit& operator=(const InheritedLimit&) = delete;
  ~InheritedLimit() { setrlimit(resource_, &before_); }

 private:
  int resource_;
  rlimit before_{};
};

/// Without the zero byte that may follow it.
std::uint64_t length_of(const Descriptor& output) {
  struct stat status {};
  fstat(output.number(), &status);
  const off_t end = lseek(output.number(), 0, SEEK_CUR);
  return end % output_page == 0 && status.st_size == end + 1 ? end : status.st_size;
}

/// How it ended, with `si_pid` 0 if it has not.
siginfo_t ending_of(const Process& process) {
  siginfo_t ending{};
  if (waitid(P_PID, process.id(), &ending, WEXITED | WNOHANG | WNOWAIT) != 0) ending.si_pid = -1;
  return ending;
}

bool has_ended(const Process& process) { return ending_of(process).si_pid != 0; }

/// The program's children may go on printing after it has ended well. Each holds the lifeline, a
/// pipe that is never written to.
bool is_over(const Process& process, const Descriptor& lifeline) {
  const siginfo_t ending = ending_of(process);
  return ending.si_pid != 0 && (ending.si_status != 0 || is_ready(lifeline.number()));
}

/// Lets it write out what it has printed, but does not wait long.
void end_gently(const Process& process) {
  kill(process.id(), SIGTERM);
  for (int tries = 0; tries < 100 && !has_ended(process); ++tries) std::this_thread::sleep_for(2ms);
  kill(process.id(), SIGKILL);
}

/// The program's output is going into the trace, so the user sees the end of it here.
void show_prompt(const Descriptor& output, std::uint64_t& shown) {
  constexpr std::size_t longest = 2000;
  const Mapping printed(output, length_of(output));
  std::string_view prompt = printed.view().substr(std::min(shown, printed.view().size()));
  if (prompt.size() > longest) prompt.remove_prefix(prompt.size() - longest);
  std::fwrite(prompt.data(), 1, prompt.size(), stderr);
  shown = printed.view().size();
}

/// Watches over the limits that the program cannot check for itself, and passes it its input.
Stop supervise(const Process& process, const Descriptor& lifeline, const Descriptor& output,
               ProgramInput& input, const RunLimits& limits) {
  std::uint64_t shown = 0;
  for (Clock::duration spent{}; !is_over(process, lifeline);) {
    if (spent >= std::chrono::seconds(limits.seconds)) return Stop::time;
    if (length_of(output) > limits.output_megabytes * megabyte) return Stop::output;
    if (resident_bytes(process.id()) > limits.memory_megabytes * megabyte) return Stop::memory;
    input.feed(process.id(), [&] { show_prompt(output, shown); });
    const Clock::time_point start = Clock::now();
    std::this_thread::sleep_for(std::min<Clock::duration>(200us + spent / 8, 4ms));
    spent += std::min<Clock::duration>(Clock::now() - start, 500ms);  // we may have been suspended
  }
  return Stop::none;
}

}  // namespace

Mapping::Mapping(const Descriptor& file, std::size_t size) : size_(size) {
  if (size == 0) return;
  void* bytes =
      mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_NORESERVE, file.number(), 0);
  if (bytes == MAP_FAILED) {
    fail("there is not enough memory to record the run; lower --max-calls or --max-output");
  }
  bytes_.reset(static_cast<char*>(bytes), [size](char* start) { munmap(start, size); });
}

Execution execute(const std::vector<std::string>& command, ProgramInput& input,
                  const RunLimits& limits) {
  // Only the part that is written takes memory.
  const std::uint64_t capacity = 64 * megabyte + 100 * limits.calls;
  const std::uint64_t most_output = limits.output_megabytes * megabyte;
  const Descriptor log_file = memory_file();
  const Descriptor output = memory_file();
  if (ftruncate(log_file.number(), static_cast<off_t>(sizeof(LogHeader) + capacity)) != 0 ||
      ftruncate(output.number(), 1) != 0) {
    fail("cannot make room to record the run: {}; lower --max-calls", std::strerror(errno));
  }
  const Mapping log(log_file, sizeof(LogHeader) + capacity);
  const LogHeader* header = new (log.data())
      LogHeader{capacity, limits.calls, most_output, limits.depth, input.is_keyboard()};

  auto [lifeline, held_end] = make_pipe();
  std::optional<Process> process;
  {
    constexpr rlim_t probe_frame = 512;
    const InheritedLimit stack(RLIMIT_STACK, [&](rlim_t usual) {
      return usual == RLIM_INFINITY ? usual : usual + megabyte + probe_frame * limits.depth;
    });
    const InheritedLimit no_core_file(RLIMIT_CORE, [](rlim_t) { return 0; });
    process.emplace(command,
                    std::vector<Process::Redirection>{{log_file.number(), log_descriptor},
                                                      {output.number(), output_descriptor},
                                                      {held_end.number(), lifeline_descriptor},
                                                      {input.begin(), STDIN_FILENO},
                                                      {output_descriptor, STDOUT_FILENO}});
  }
  held_end.close();
  Stop stop = supervise(*process, lifeline, output, input, limits);
  const bool was_reading = stop == Stop::time && awaits_input(process->id());
  if (stop != Stop::none) end_gently(*process);
  const int status = process->wait();
  process.reset();

  if (length_of(output) > most_output) stop = Stop::output;
  if (stop == Stop::none) stop = header->stop;
  return {log, Mapping(output, std::min(length_of(output), most_output)), status, stop,
          was_reading};
}

}  // namespace unfold::capture

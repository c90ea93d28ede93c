#include "unfold/languages/execution.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>

#include <sys/resource.h>
#include <unistd.h>

#include "unfold/core/words.hpp"
#include "unfold/host/platform.hpp"
#include "unfold/languages/supervisor.hpp"

namespace unfold {
namespace {

/// Each is a list of folders in which a compiler or the loader looks.
constexpr std::array search_settings = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH",
                                        "LIBRARY_PATH", "LD_LIBRARY_PATH"};

void pass_on(const char* name, Words& environment) {
  if (const char* value = std::getenv(name))
    environment.push_back(fmt::format("{}={}", name, value));
}

Words environment_of(const Task& task, bool confined) {
  Words environment = own_environment();
  if (confined) {
    environment = {"PATH=/usr/local/bin:/usr/bin:/bin", "TERM=dumb",
                   "HOME=" + task.scratch.string(), "TMPDIR=" + task.scratch.string(),
                   "ASAN_OPTIONS=detect_leaks=0"};  // finding leaks needs ptrace
    for (const char* name : {"LANG", "LC_ALL", "LC_CTYPE"}) pass_on(name, environment);
  }
  environment.append_range(task.environment);
  return environment;
}

/// The supervisor stops a program well before most of these, unless we ourselves are suspended.
std::vector<Launch::Limit> kernel_limits(const Task& task) {
  constexpr rlim_t probe_frame = 512;
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  if (stack.rlim_cur != RLIM_INFINITY) stack.rlim_cur += megabyte + probe_frame * task.limits.depth;
  return {{RLIMIT_STACK, stack.rlim_cur},
          {RLIMIT_CORE, 0},
          {RLIMIT_CPU, task.limits.seconds + 5},
          {RLIMIT_FSIZE, std::max(task.log_size, (task.limits.output_megabytes + 1) * megabyte)}};
}

Descriptor sparse_file(std::string_view start, std::size_t size) {
  Descriptor file = memory_file(start);
  if (ftruncate(file.number(), static_cast<off_t>(size)) != 0) {
    fail("cannot make room to record the run: {}; lower --max-calls", std::strerror(errno));
  }
  return file;
}

}  // namespace

void pass_on_folders(const char* name, Task& task) {
  const char* value = std::getenv(name);
  if (value == nullptr) return;
  pass_on(name, task.environment);
  for (const std::string_view folder : split(value, ':')) {
    if (folder.starts_with('/')) task.readable.emplace_back(folder);
  }
}

Execution execute(const Task& task, ProgramInput& input) {
  const Descriptor log = sparse_file(task.log_start, task.log_size);
  const Descriptor output = sparse_file("", 1);
  auto [errors, their_errors] = make_pipe();
  widen_pipe(errors.number());
  const int their_input = input.begin();

  std::optional<Confinement> confinement;
  if (task.confined && can_confine()) {
    Paths readable = task.readable;
    readable.emplace_back(fmt::format("/proc/self/fd/{}", their_input));  // as /dev/stdin
    confinement.emplace(readable, Paths{task.scratch});
  }
  Launch launch{.command = task.command,
                .environment = environment_of(task, confinement.has_value()),
                .redirections = {{their_input, STDIN_FILENO},
                                 {output.number(), STDOUT_FILENO},
                                 {their_errors.number(), STDERR_FILENO}},
                .limits = kernel_limits(task),
                .folder = task.folder,
                .confinement = confinement ? &*confinement : nullptr};
  if (task.log_size > 0) {
    launch.redirections.push_back({log.number(), log_descriptor});
    launch.redirections.push_back({output.number(), output_descriptor});
  }
  Execution execution{.log = Mapping(log, task.log_size)};
  Process process(launch);
  their_errors.close();
  supervise(process, task, {input, output, errors, log}, execution);
  return execution;
}

Finished run_build_step(const Words& command, const Paths& readable,
                        const std::filesystem::path& scratch, bool confined, ProgramInput input) {
  Task task{.command = command,
            .environment = {"TMPDIR=" + scratch.string(), "CCACHE_DISABLE=1"},
            .readable = readable,
            .scratch = scratch,
            .limits = {.output_megabytes = 1'000, .memory_megabytes = 4'000, .seconds = 60},
            .confined = confined};
  pass_on("PATH", task.environment);
  for (const char* name : search_settings) pass_on_folders(name, task);
  Execution done = execute(task, input);
  if (done.stop != Stop::none) {
    throw CompileError(fmt::format(
        "the compiler was stopped, as it needed more than {} seconds, {} MB of memory or {} MB of "
        "files",
        task.limits.seconds, grouped(task.limits.memory_megabytes),
        grouped(task.limits.output_megabytes)));
  }
  return {done.status, std::string(done.output.view()), std::move(done.errors)};
}

}  // namespace unfold

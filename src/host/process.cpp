#include "unfold/host/process.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <memory>

#include <fcntl.h>
#include <glib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/confinement.hpp"
#include "unfold/host/platform.hpp"
#include "unfold/host/scratch_file.hpp"

namespace unfold {
namespace {

std::vector<char*> pointers_to(const Words& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

Words last_of_each(const Words& settings) {
  Words kept;
  for (const std::string& setting : settings) {
    const std::string name = setting.substr(0, setting.find('=')) + '=';
    std::erase_if(kept, [&](const std::string& earlier) { return earlier.starts_with(name); });
    kept.push_back(setting);
  }
  return kept;
}

/// The child between vfork and exec. It shares our memory, so it allocates none.
class Child {
 public:
  Child(const Launch& launch, std::filesystem::path program)
      : launch_(launch),
        program_(std::move(program)),
        settings_(last_of_each(launch.environment)),
        words_(pointers_to(launch.command)),
        environment_(pointers_to(settings_)),
        copies_(launch.redirections.size()) {}

  /// Returns its id, or 0. If it never became the program, `error` says why.
  pid_t start() {
    const BlockedSignals blocked;
    const pid_t id = vfork();  // NOLINT(bugprone-unsafe-functions)
    if (id == 0) become_program();
    if (id < 0) error_ = errno;
    return std::max(id, 0);
  }
  int error() const { return error_; }

 private:
  [[noreturn, gnu::noinline]] void become_program() {
    for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    end_with_parent();
    set_limits();
    if (setpgid(0, 0) == 0 && (launch_.folder.empty() || chdir(launch_.folder.c_str()) == 0) &&
        (launch_.confinement == nullptr || confine()) && redirect()) {
      execve(program_.c_str(), words_.data(), environment_.data());
    }
    error_ = errno;
    _exit(EXIT_FAILURE);
  }

  void set_limits() const {
    for (const auto [resource, value] : launch_.limits) {
      rlimit limit{};
      getrlimit(resource, &limit);
      limit.rlim_cur = std::min<rlim_t>(value, limit.rlim_max);
      // Contest programs enlarge their own stacks.
      if (resource != RLIMIT_STACK) limit.rlim_max = limit.rlim_cur;
      setrlimit(resource, &limit);
    }
  }

  bool confine() const { return withhold_descriptors() && launch_.confinement->enter(); }

  /// By way of copies, as one's `theirs` may be another's `ours`.
  bool redirect() {
    int highest = 0;
    for (const auto& redirection : launch_.redirections)
      highest = std::max(highest, redirection.theirs);
    for (std::size_t index = 0; index < copies_.size(); ++index) {
      copies_[index] = fcntl(launch_.redirections[index].ours, F_DUPFD_CLOEXEC, highest + 1);
      if (copies_[index] < 0) errno = EMFILE;
      if (copies_[index] < 0) return false;
    }
    for (std::size_t index = 0; index < copies_.size(); ++index) {
      if (dup2(copies_[index], launch_.redirections[index].theirs) < 0) return false;
    }
    return true;
  }

  const Launch& launch_;
  std::filesystem::path program_;
  Words settings_;
  std::vector<char*> words_;
  std::vector<char*> environment_;
  std::vector<int> copies_;
  volatile int error_ = 0;
};

}  // namespace

std::filesystem::path find_program(const std::string& name) {
  const std::unique_ptr<gchar, decltype(&g_free)> found(g_find_program_in_path(name.c_str()),
                                                        g_free);
  return found ? std::filesystem::absolute(found.get()) : "";
}

Words own_environment() { return {environ, environ + g_strv_length(environ)}; }

Process::Process(const Launch& launch) {
  const std::string& name = launch.command[0];
  const std::filesystem::path found = find_program(name);
  Child child(launch, found.empty() && name.starts_with('/') ? name : found.string());
  id_ = child.start();
  if (child.error() != 0) {
    if (id_ != 0) wait();
    fail("cannot run {}: {}{}", in_quotes(name), std::strerror(child.error()),
         child.error() == EMFILE ? "; raise 'ulimit -n'" : "");
  }
  group_.emplace(id_);
}

Process::~Process() {
  group_.reset();
  if (id_ != 0) wait();
}

/// The group is killed before its leader is reaped, while its id cannot be another's.
int Process::wait() {
  siginfo_t ending{};
  while (waitid(P_PID, id_, &ending, WEXITED | WNOWAIT) < 0 && errno == EINTR) continue;
  group_.reset();
  waitpid(std::exchange(id_, 0), nullptr, 0);
  return ending.si_code == CLD_EXITED ? ending.si_status : -ending.si_status;
}

// Files, not pipes: neither side can then block the other.
Finished run_tool(const Words& command, std::string_view input, const Words& environment) {
  const TemporaryPath folder = TemporaryPath::folder();
  const Descriptor in = memory_file(input);
  const Descriptor out = create_file(folder.path() / "output");
  const Descriptor errors = create_file(folder.path() / "errors");
  Launch launch{
      command, own_environment(), {{in.number(), 0}, {out.number(), 1}, {errors.number(), 2}}};
  launch.environment.append_range(environment);
  const int status = Process(launch).wait();
  return {status, std::string(Mapping(out).view()), std::string(Mapping(errors).view())};
}

}  // namespace unfold

#include "unfold/host/cleanup.hpp"

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <vector>

#include <sched.h>
#include <unistd.h>

#include "unfold/core/error.hpp"
#include "unfold/host/janitor.hpp"

namespace unfold {
namespace {

std::vector<const char*> temporary_paths;
/// Not a mutex, as a signal handler takes it too.
std::atomic_flag paths_in_use;

void take_paths() {
  while (paths_in_use.test_and_set()) sched_yield();
}

/// Held while the list changes, so that a signal never finds it half changed.
class PathsGuard {
 public:
  PathsGuard() { take_paths(); }
  ~PathsGuard() { paths_in_use.clear(); }

 private:
  BlockedSignals blocked_;
};

void clean_up_and_end(int signal) {
  take_paths();
  for (const char* path : temporary_paths) unlink(path);
  dismiss_janitor();
  std::signal(signal, SIG_DFL);
  raise(signal);
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
}

}  // namespace

void handle_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU}) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // as under nohup
    action.sa_handler = clean_up_and_end;
    sigfillset(&action.sa_mask);
    sigaction(signal, &action, nullptr);
  }
}

BlockedSignals::BlockedSignals() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before_);
}

BlockedSignals::~BlockedSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

TemporaryPath::TemporaryPath(std::filesystem::path path) : path_(std::move(path)) {
  const PathsGuard guard;
  temporary_paths.push_back(path_.c_str());
}

TemporaryPath::~TemporaryPath() {
  std::error_code missing;
  const bool is_folder = is_directory(path_, missing);
  remove_tree(path_);
  if (is_folder) drop_chore(Chore::remove_folder, path_.native());
  const PathsGuard guard;
  std::erase(temporary_paths, path_.c_str());
}

TemporaryPath TemporaryPath::folder() {
  std::string path = absolute(std::filesystem::temp_directory_path()) / "unfold-XXXXXX";
  const BlockedSignals blocked;
  if (mkdtemp(path.data()) == nullptr) {
    fail("cannot make the temporary folder {}: {}", path, std::strerror(errno));
  }
  add_chore(Chore::remove_folder, path);
  return TemporaryPath(path);
}

TemporaryGroup::TemporaryGroup(pid_t leader) : leader_(leader) {
  add_chore(Chore::kill_group, std::to_string(leader));
}

TemporaryGroup::~TemporaryGroup() {
  kill(-leader_, SIGKILL);
  drop_chore(Chore::kill_group, std::to_string(leader_));
}

}  // namespace unfold

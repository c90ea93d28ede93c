#include "unfold/host/cleanup.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <vector>

#include <unistd.h>

#include "unfold/core/error.hpp"
#include "unfold/host/platform.hpp"

namespace unfold {
namespace {

std::vector<const char*> paths;
std::vector<pid_t> groups;

/// Held while the lists above change, so that a signal never finds them half changed.
class Guard {
 public:
  Guard() : lock_(mutex) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  ~Guard() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  inline static std::mutex mutex;
  std::scoped_lock<std::mutex> lock_;
  sigset_t before_{};
};

void clean_up_and_end(int signal) {
  for (const pid_t leader : groups) kill(-leader, SIGKILL);
  for (auto path = paths.rbegin(); path != paths.rend(); ++path) {
    if (unlink(*path) == 0) continue;
    remove_files_in(*path);
    rmdir(*path);
  }
  raise(signal);
}

}  // namespace

void handle_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // as under nohup
    action.sa_handler = clean_up_and_end;
    action.sa_flags = SA_RESETHAND;
    sigaction(signal, &action, nullptr);
  }
}

TemporaryPath::TemporaryPath(std::filesystem::path path) : path_(std::move(path)) {
  const Guard guard;
  paths.push_back(path_.c_str());
}

TemporaryPath::~TemporaryPath() {
  const Guard guard;
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
  std::erase(paths, path_.c_str());
}

TemporaryPath TemporaryPath::folder() {
  std::string path = std::filesystem::temp_directory_path() / "unfold-XXXXXX";
  if (mkdtemp(path.data()) == nullptr) {
    fail("cannot make the temporary folder {}: {}", path, std::strerror(errno));
  }
  return TemporaryPath(path);
}

TemporaryGroup::TemporaryGroup(pid_t leader) : leader_(leader) {
  const Guard guard;
  groups.push_back(leader);
}

TemporaryGroup::~TemporaryGroup() {
  const Guard guard;
  kill(-leader_, SIGKILL);
  std::erase(groups, leader_);
}

}  // namespace unfold

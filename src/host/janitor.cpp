#include "unfold/host/janitor.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <set>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "unfold/host/cleanup.hpp"
#include "unfold/host/platform.hpp"

namespace unfold {
namespace {

std::atomic<int> janitors_pipe = -1;
std::atomic<pid_t> janitors_id = 0;

/// Each message is + or -, the chore, its object and a NUL. The pipe ends when we do.
[[noreturn]] void serve_as_janitor() {
  std::set<std::string> chores;  // in order, so the killing comes first
  std::string message;
  for (char byte = 0; read(STDIN_FILENO, &byte, 1) == 1;) {
    message += byte;
    if (byte != '\0') continue;
    if (message[0] == '+') chores.insert(message.substr(1));
    if (message[0] == '-') chores.erase(message.substr(1));
    message.clear();
  }
  for (const std::string& chore : chores) {
    if (Chore{chore[0]} == Chore::kill_group) kill(-std::stoi(chore.substr(1)), SIGKILL);
    if (Chore{chore[0]} == Chore::remove_folder) remove_tree(&chore[1]);
  }
  _exit(EXIT_SUCCESS);
}

void start_janitor() {
  const auto [reader, writer] = make_pipe();
  const BlockedSignals blocked;  // and in the janitor they stay so
  const pid_t id = fork();
  if (id == 0) {
    detach("janitor", reader.number());
    serve_as_janitor();
  }
  if (id < 0) return;
  janitors_id = id;
  janitors_pipe = fcntl(writer.number(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  std::atexit(dismiss_janitor);
}

/// One write, so that the messages of threads do not mix.
void tell_janitor(char sign, Chore chore, std::string_view object) {
  static std::once_flag started;
  std::call_once(started, start_janitor);
  const std::string message = std::string{sign, static_cast<char>(chore)}.append(object);
  [[maybe_unused]] const ssize_t sent = write(janitors_pipe, message.c_str(), message.size() + 1);
}

void unlock(const std::filesystem::path& folder) {
  std::error_code ignored;
  if (!is_directory(symlink_status(folder, ignored))) return;
  fchmodat(AT_FDCWD, folder.c_str(), S_IRWXU, AT_SYMLINK_NOFOLLOW);
  for (std::filesystem::directory_iterator entry(folder, ignored), end; entry != end;
       entry.increment(ignored)) {
    unlock(*entry);
  }
}

}  // namespace

void add_chore(Chore chore, std::string_view object) { tell_janitor('+', chore, object); }
void drop_chore(Chore chore, std::string_view object) { tell_janitor('-', chore, object); }

void dismiss_janitor() {
  if (const int pipe = janitors_pipe.exchange(-1); pipe >= 0) close(pipe);
  if (janitors_id > 0) waitpid(janitors_id, nullptr, 0);
}

/// A program that has just been killed may still add a file, so this tries more than once.
void remove_tree(const std::filesystem::path& path) {
  for (int tries = 0; tries < 5; ++tries) {
    std::error_code error;
    remove_all(path, error);
    if (!error) return;
    usleep(10'000);
    unlock(path);
  }
}

}  // namespace unfold

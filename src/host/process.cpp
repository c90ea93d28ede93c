#include "unfold/host/process.hpp"

#include <cerrno>
#include <csignal>
#include <cstring>
#include <memory>

#include <fcntl.h>
#include <glib.h>
#include <spawn.h>
#include <sys/wait.h>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/input.hpp"
#include "unfold/host/output.hpp"

namespace unfold {
namespace {

auto environment_with(const std::vector<std::string>& settings) {
  gchar** environment = g_get_environ();
  for (const std::string& setting : settings) {
    const std::size_t equals = setting.find('=');
    environment = g_environ_setenv(environment, setting.substr(0, equals).c_str(),
                                   &setting[equals + 1], TRUE);
  }
  return std::unique_ptr<gchar*, decltype(&g_strfreev)>(environment, g_strfreev);
}

Descriptor open_temporary(const std::filesystem::path& file, int mode) {
  Descriptor opened(open(file.c_str(), mode | O_CREAT | O_CLOEXEC, 0600));
  if (!opened) fail("cannot make {}: {}", file.string(), std::strerror(errno));
  return opened;
}

}  // namespace

Process::Process(const std::vector<std::string>& command,
                 const std::vector<Redirection>& redirections,
                 const std::vector<std::string>& environment) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const auto [ours, theirs] : redirections) {
    posix_spawn_file_actions_adddup2(&actions, ours, theirs);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all_signals;
  sigfillset(&all_signals);
  posix_spawnattr_setsigdefault(&attributes, &all_signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  const int error = posix_spawnp(&id_, words[0], &actions, &attributes, words.data(),
                                 environment_with(environment).get());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) fail("cannot run {}: {}", in_quotes(command[0]), std::strerror(error));
  group_.emplace(id_);
}

Process::~Process() {
  group_.reset();
  if (id_ != 0) wait();
}

int Process::wait() {
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) continue;
  id_ = 0;
  return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

// Files, not pipes: neither side can then block the other.
Finished run_tool(const std::vector<std::string>& command, std::string_view input,
                  const std::vector<std::string>& environment) {
  const TemporaryPath folder = TemporaryPath::folder();
  const std::filesystem::path input_file = folder.path() / "input";
  const std::filesystem::path output_file = folder.path() / "output";
  const std::filesystem::path errors_file = folder.path() / "errors";
  FileOutput feed(input_file);
  feed << input;
  feed.commit();

  const Descriptor in = open_temporary(input_file, O_RDONLY);
  const Descriptor out = open_temporary(output_file, O_WRONLY);
  const Descriptor errors = open_temporary(errors_file, O_WRONLY);
  const int status =
      Process(command, {{in.number(), 0}, {out.number(), 1}, {errors.number(), 2}}, environment)
          .wait();
  return {status, read_file(output_file, SIZE_MAX), read_file(errors_file, SIZE_MAX)};
}

}  // namespace unfold

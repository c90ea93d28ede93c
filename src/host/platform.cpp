#include "unfold/host/platform.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <linux/close_range.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "unfold/core/error.hpp"

namespace unfold {

void widen_pipe(int descriptor) { fcntl(descriptor, F_SETPIPE_SZ, 1 << 20); }

void reserve_room(int descriptor, std::uint64_t bytes) {
  fallocate(descriptor, FALLOC_FL_KEEP_SIZE, 0, static_cast<off_t>(bytes));
}

std::filesystem::path own_executable() { return std::filesystem::read_symlink("/proc/self/exe"); }

Descriptor memory_file(std::string_view bytes) {
  Descriptor file(memfd_create("unfold", MFD_CLOEXEC | MFD_ALLOW_SEALING));
  if (!file || !file.write(bytes) || lseek(file.number(), 0, SEEK_SET) != 0 ||
      fcntl(file.number(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_SEAL) != 0) {
    fail("cannot make a file in memory: {}", std::strerror(errno));
  }
  return file;
}

std::pair<Descriptor, Descriptor> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail("cannot make a pipe: {}", std::strerror(errno));
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool is_ready(int descriptor, int milliseconds) {
  pollfd wanted{.fd = descriptor, .events = POLLIN};
  return poll(&wanted, 1, milliseconds) > 0;
}

void end_with_parent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }

bool withhold_descriptors() {
  return syscall(SYS_close_range, STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) == 0;
}

void detach(const char* name, int input) {
  setsid();
  prctl(PR_SET_NAME, name);
  dup2(input, STDIN_FILENO);
  closefrom(STDIN_FILENO + 1);
}

}  // namespace unfold

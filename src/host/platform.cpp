#include "unfold/host/platform.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include <dirent.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "unfold/core/error.hpp"

namespace unfold {

void widen_pipe(int descriptor) { fcntl(descriptor, F_SETPIPE_SZ, 1 << 20); }

void reserve_room(int descriptor, std::uint64_t bytes) {
  fallocate(descriptor, FALLOC_FL_KEEP_SIZE, 0, static_cast<off_t>(bytes));
}

void remove_files_in(const char* folder) {
  const Descriptor opened(open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW));
  alignas(dirent64) std::array<char, 4096> entries;
  for (ssize_t size = 0;
       (size = getdents64(opened.number(), entries.data(), entries.size())) > 0;) {
    for (ssize_t at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(&entries[at]);
      unlinkat(opened.number(), entry->d_name, 0);
      at += entry->d_reclen;
    }
  }
}

std::filesystem::path own_executable() { return std::filesystem::read_symlink("/proc/self/exe"); }

Descriptor memory_file() {
  Descriptor file(memfd_create("unfold", MFD_CLOEXEC));
  if (!file) fail("cannot make a file in memory: {}", std::strerror(errno));
  return file;
}

std::pair<Descriptor, Descriptor> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail("cannot make a pipe: {}", std::strerror(errno));
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool awaits_input(pid_t process) {
  std::error_code gone;
  for (std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", process), gone), end;
       thread != end; thread.increment(gone)) {
    long call = -1;
    std::string descriptor;
    std::ifstream(thread->path() / "syscall") >> call >> descriptor;
    if ((call == SYS_read || call == SYS_readv) && descriptor == "0x0") return true;
  }
  return false;
}

std::uint64_t resident_bytes(pid_t process) {
  std::uint64_t mapped = 0;
  std::uint64_t resident = 0;
  std::uint64_t shared = 0;
  std::ifstream(fmt::format("/proc/{}/statm", process)) >> mapped >> resident >> shared;
  return (resident - shared) * sysconf(_SC_PAGESIZE);
}

}  // namespace unfold

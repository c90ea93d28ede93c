#include "unfold/base/platform.hpp"

#include <array>

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include "unfold/base/descriptor.hpp"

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

}  // namespace unfold

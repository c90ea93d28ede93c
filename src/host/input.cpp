#include "unfold/host/input.hpp"

#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <unistd.h>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold {

std::size_t FileReader::read(std::span<char> buffer) {
  if (!file_) {
    file_ = Descriptor(name() == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                                     : open(name().c_str(), O_RDONLY | O_CLOEXEC));
    if (!file_) fail_to_read();
  }
  while (true) {
    const ssize_t count = ::read(file_.number(), buffer.data(), buffer.size());
    if (count >= 0) return count;
    if (errno != EINTR) fail_to_read();
  }
}

void FileReader::fail_to_read() const {
  const char* reason = std::strerror(errno);
  fail("cannot read {}: {}", name() == "-" ? "standard input" : in_quotes(name()), reason);
}

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  FileReader file(path);
  return read_all(file, limit);
}

}  // namespace unfold

#include "unfold/languages/c/files.hpp"

#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <poll.h>

#include "unfold/core/error.hpp"

namespace unfold::capture {

Descriptor create_file(const std::filesystem::path& path) {
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
  if (!file) fail("cannot make {}: {}", path.string(), std::strerror(errno));
  return file;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  Descriptor file = create_file(path);
  if (!file.write(bytes) || !file.close()) {
    fail("cannot write {}: {}", path.string(), std::strerror(errno));
  }
}

bool is_ready(int descriptor) {
  pollfd wanted{.fd = descriptor, .events = POLLIN};
  return poll(&wanted, 1, 0) > 0;
}

}  // namespace unfold::capture

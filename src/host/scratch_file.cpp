#include "unfold/host/scratch_file.hpp"

#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "unfold/core/error.hpp"

namespace unfold {

Descriptor create_file(const std::filesystem::path& path) {
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
  if (!file) fail("cannot make {}: {}", path.string(), std::strerror(errno));
  return file;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  Descriptor file = create_file(path);
  if (!file.write(bytes) || !file.close()) {
    fail("cannot write {}: {}", path.string(), std::strerror(errno));
  }
}

std::size_t size_of(const Descriptor& file) {
  struct stat status{};
  fstat(file.number(), &status);
  return status.st_size;
}

Mapping::Mapping(const Descriptor& file, std::size_t size) : size_(size) {
  if (size == 0) return;
  void* bytes =
      mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_NORESERVE, file.number(), 0);
  if (bytes == MAP_FAILED) {
    fail("there is not enough memory to record the run; lower --max-calls or --max-output");
  }
  bytes_.reset(static_cast<char*>(bytes), [size](char* start) { munmap(start, size); });
}

}  // namespace unfold

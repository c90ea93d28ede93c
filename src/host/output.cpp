#include "unfold/host/output.hpp"

#include <cerrno>
#include <cstdlib>
#include <optional>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/platform.hpp"

namespace unfold {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t largest_output = 1'000'000'000'000;

bool is_standard(const fs::path& path) {
  return path.empty() || path == "-" || path == "/dev/stdout";
}

bool terminal_wants_colour() {
  const auto setting = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return isatty(STDOUT_FILENO) != 0 && setting("NO_COLOR").empty() && setting("TERM") != "dumb";
}

mode_t permissions_for(const fs::path& path) {
  struct stat old{};
  if (stat(path.c_str(), &old) == 0) return old.st_mode & 0777;
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

/// Where a link leads, even if nothing is there yet.
fs::path followed(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

}  // namespace

FileOutput::FileOutput(const fs::path& path)
    : Output([this](std::string_view bytes) { deliver(bytes); },
             is_standard(path) && terminal_wants_colour()),
      name_(is_standard(path) ? "standard output" : in_quotes(path.string())) {
  std::error_code unreachable;
  const fs::file_type type = fs::status(path, unreachable).type();
  if (is_standard(path)) {
    file_ = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3));
  } else if (type == fs::file_type::regular || type == fs::file_type::not_found) {
    destination_ = followed(path);
    open_draft();
  } else {
    file_ = Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC));
  }
  if (!file_) fail_to_write();
  widen_pipe(file_.number());
}

void FileOutput::open_draft() {
  if (access(destination_.c_str(), W_OK) != 0 && errno != ENOENT) fail_to_write();
  std::string draft = destination_.parent_path() / ".unfold-XXXXXX";
  file_ = Descriptor(mkostemp(draft.data(), O_CLOEXEC));
  if (!file_) fail_to_write();
  draft_ = std::make_shared<TemporaryPath>(draft);
  fchmod(file_.number(), permissions_for(destination_));
}

void FileOutput::expect(const Count& bytes, std::string_view remedy) {
  if (isatty(file_.number()) != 0) return;
  struct stat file{};
  fstat(file_.number(), &file);
  if (S_ISFIFO(file.st_mode) || S_ISSOCK(file.st_mode)) return;
  if (bytes > largest_output) {
    fail("this would write about {}, and the limit is {}; {}", byte_size(bytes),
         byte_size(largest_output), remedy);
  }
  struct statvfs disk{};
  if (S_ISREG(file.st_mode) && fstatvfs(file_.number(), &disk) == 0 && disk.f_blocks > 0) {
    const Count room = Count(disk.f_bavail) * disk.f_frsize;
    if (bytes > room) {
      fail("this would write about {}, but the disk has {} free; {}", byte_size(bytes),
           byte_size(room), remedy);
    }
  }
  constexpr std::uint64_t most_reserved = 4'000'000'000;
  if (draft_) reserve_room(file_.number(), std::min(bytes.word(), most_reserved));
  progress_.start(bytes.word());
}

Output::Publisher FileOutput::finish() {
  flush();
  if (draft_ && ftruncate(file_.number(), lseek(file_.number(), 0, SEEK_CUR)) != 0) fail_to_write();
  if (!file_.close()) fail_to_write();
  return [draft = std::move(draft_), destination = destination_] {
    if (!draft || rename(draft->path().c_str(), destination.c_str()) == 0) return;
    fail("cannot write to {}: {}", in_quotes(destination.string()), std::strerror(errno));
  };
}

void FileOutput::deliver(std::string_view bytes) {
  if (!file_.write(bytes)) fail_to_write();
  progress_.advance(bytes.size());
}

void FileOutput::fail_to_write() const {
  if (errno == EPIPE) throw ClosedPipe();
  fail("cannot write to {}: {}", name_, std::strerror(errno));
}

bool lead_to_one_file(const fs::path& left, const fs::path& right) {
  const auto identity = [](const fs::path& path) {
    struct stat file{};
    const int status = is_standard(path) ? fstat(STDOUT_FILENO, &file) : stat(path.c_str(), &file);
    return status == 0 ? std::optional(std::pair(file.st_dev, file.st_ino)) : std::nullopt;
  };
  if (identity(left) || identity(right)) return identity(left) == identity(right);
  return weakly_canonical(absolute(followed(left))) == weakly_canonical(absolute(followed(right)));
}

}  // namespace unfold

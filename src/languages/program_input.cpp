#include "unfold/languages/program_input.hpp"

#include <array>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "unfold/host/platform.hpp"
#include "unfold/host/usage.hpp"

namespace unfold {
namespace {

/// As much as an empty pipe takes at once.
constexpr std::size_t input_portion = 64 << 10;

bool is_input_empty(const struct stat& status) {
  struct stat null{};
  if (S_ISCHR(status.st_mode))
    return stat("/dev/null", &null) == 0 && status.st_rdev == null.st_rdev;
  if (S_ISREG(status.st_mode)) return status.st_size == 0;
  int waiting = 0;
  return is_ready(STDIN_FILENO) && (ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0 || waiting == 0);
}

}  // namespace

ProgramInput ProgramInput::ours(bool shared) {
  struct stat status{};
  if (fstat(STDIN_FILENO, &status) != 0 || is_input_empty(status)) return of_bytes("");
  const bool is_read_only = (fcntl(STDIN_FILENO, F_GETFL) & O_ACCMODE) == O_RDONLY;
  const bool is_safe = S_ISREG(status.st_mode) || (S_ISFIFO(status.st_mode) && !shared);
  ProgramInput input(is_read_only && is_safe ? Way::inherited : Way::relayed);
  input.is_keyboard_ = isatty(STDIN_FILENO) != 0;
  input.start_ = lseek(STDIN_FILENO, 0, SEEK_CUR);
  return input;
}

ProgramInput ProgramInput::of_bytes(std::string_view bytes) {
  ProgramInput input(Way::given);
  input.so_far_ = bytes;
  return input;
}

ProgramInput ProgramInput::of_pipe(Descriptor reader) {
  ProgramInput input(Way::piped);
  input.reader_ = std::move(reader);
  return input;
}

int ProgramInput::begin() {
  if (way_ == Way::inherited) {
    if (start_ >= 0) lseek(STDIN_FILENO, start_, SEEK_SET);
    return STDIN_FILENO;
  }
  if (way_ == Way::given) {
    reader_ = memory_file(so_far_);
    const std::array<timespec, 2> never{};
    futimens(reader_.number(), never.data());
  } else if (way_ == Way::relayed) {
    std::tie(reader_, writer_) = make_pipe();
    passed_ = 0;
  }
  return reader_.number();
}

/// Even a read that finds nothing sets a file's time of last access.
bool ProgramInput::was_missed() const {
  if (way_ == Way::inherited || !so_far_.empty()) return false;
  if (way_ == Way::relayed) return is_keyboard_ && ended_;
  struct stat status{};
  return fstat(reader_.number(), &status) == 0 && status.st_atime != 0;
}

void ProgramInput::feed(pid_t program, const std::function<void()>& prompt) {
  if (!writer_ || is_ready(reader_.number())) return;
  if (passed_ == so_far_.size() && !ended_) {
    if (is_keyboard_ ? !awaits_input(program) : !is_ready(STDIN_FILENO)) return;
    if (is_keyboard_) prompt();
    read_more();
  }
  const std::string_view more = std::string_view(so_far_).substr(passed_, input_portion);
  passed_ += more.size();
  if (more.empty() || !writer_.write(more)) writer_.close();
}

void ProgramInput::read_more() {
  std::array<char, input_portion> bytes;
  const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
  ended_ = count <= 0;
  if (!ended_) so_far_.append(bytes.data(), count);
}

}  // namespace unfold

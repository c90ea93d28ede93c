#include "unfold/languages/c/program_input.hpp"

#include <array>

#include <unistd.h>

#include "unfold/host/platform.hpp"
#include "unfold/languages/c/files.hpp"

namespace unfold {
namespace {

/// As much as an empty pipe takes at once.
constexpr std::size_t portion = 64 << 10;

}  // namespace

ProgramInput::ProgramInput(bool shared)
    : is_keyboard_(isatty(STDIN_FILENO) != 0),
      start_(lseek(STDIN_FILENO, 0, SEEK_CUR)),
      is_relayed_(is_keyboard_ || (shared && start_ < 0)) {}

int ProgramInput::begin() {
  if (!is_relayed_) {
    if (start_ >= 0) lseek(STDIN_FILENO, start_, SEEK_SET);
    return STDIN_FILENO;
  }
  std::tie(reader_, writer_) = make_pipe();
  passed_ = 0;
  return reader_.number();
}

void ProgramInput::feed(pid_t program, const std::function<void()>& prompt) {
  if (!writer_ || capture::is_ready(reader_.number())) return;
  if (passed_ == so_far_.size() && !ended_) {
    if (is_keyboard_ ? !awaits_input(program) : !capture::is_ready(STDIN_FILENO)) return;
    if (is_keyboard_) prompt();
    read_more();
  }
  const std::string_view more = std::string_view(so_far_).substr(passed_, portion);
  passed_ += more.size();
  if (more.empty() || !writer_.write(more)) writer_.close();
}

void ProgramInput::read_more() {
  std::array<char, portion> bytes;
  const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
  ended_ = count <= 0;
  if (!ended_) so_far_.append(bytes.data(), count);
}

}  // namespace unfold

#pragma once

#include <functional>
#include <string>

#include <sys/types.h>

#include "unfold/host/descriptor.hpp"

namespace unfold {

/// Our standard input, for the programs that we run. A program in a process group of its own cannot
/// read a terminal, and a second one cannot read a pipe again, so those reach it through us.
class ProgramInput {
 public:
  /// If `shared`, each program gets the same input.
  explicit ProgramInput(bool shared);

  bool is_keyboard() const { return is_keyboard_; }

  /// The descriptor for the next program to read.
  int begin();
  /// If the program is waiting for input, passes it more; `prompt` comes before a wait for keys.
  void feed(pid_t program, const std::function<void()>& prompt);

 private:
  void read_more();

  bool is_keyboard_;
  off_t start_;  ///< negative unless it is a file
  bool is_relayed_;
  std::string so_far_;
  bool ended_ = false;
  std::size_t passed_ = 0;
  Descriptor reader_;
  Descriptor writer_;
};

}  // namespace unfold

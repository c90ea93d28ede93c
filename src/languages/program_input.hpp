#pragma once

#include <functional>
#include <string>

#include <sys/types.h>

#include "unfold/host/descriptor.hpp"

namespace unfold {

/// What a program reads as its standard input. One object serves one run at a time.
class ProgramInput {
 public:
  /// Our own standard input. If `shared`, each program gets all of it.
  static ProgramInput ours(bool shared);
  static ProgramInput of_bytes(std::string_view bytes);
  /// For one program, which may start before there is anything to read.
  static ProgramInput of_pipe(Descriptor reader);

  bool is_keyboard() const { return is_keyboard_; }
  bool needs_feeding() const { return static_cast<bool>(writer_); }

  /// The descriptor for the next program to read.
  int begin();
  /// If the program is waiting for input, passes it more; `prompt` comes before a wait for keys.
  void feed(pid_t program, const std::function<void()>& prompt);
  /// Whether the last program asked for input, and there was none at all.
  bool was_missed() const;

 private:
  /// A program in a process group of its own cannot read a terminal, a second one cannot read a
  /// pipe again, and a confined one must have no socket. So those are relayed through us.
  enum class Way { given, piped, inherited, relayed };

  explicit ProgramInput(Way way) : way_(way) {}
  void read_more();

  Way way_;
  bool is_keyboard_ = false;
  off_t start_ = -1;  ///< negative unless it is a file
  std::string so_far_;
  bool ended_ = false;
  std::size_t passed_ = 0;
  Descriptor reader_;
  Descriptor writer_;
};

}  // namespace unfold

// The runtime is linked into the traced program, which may be in C and may define its own `write`
// or `signal`. So it uses no C++ library and few C functions, takes nothing from the heap and keeps
// `errno`. This part writes the log, and outlasts bad addresses and crashes.
#pragma once

#include <cerrno>
#include <csetjmp>
#include <string_view>

#include "unfold/languages/c/runtime/event_log.hpp"

namespace unfold::capture {

class KeptErrno {
 public:
  ~KeptErrno() { errno = error_; }

 private:
  int error_ = errno;
};

/// What a thread has to tell the log.
struct Speaker {
  std::uint16_t number;  ///< from 1
  int line;              ///< of the statement that is running, or 0 if that is not known
  sigjmp_buf* recovery;
};
extern thread_local constinit Speaker speaker;

/// Runs `read`, and returns false if it meets a bad address.
template <typename Read>
bool survives(Read read) {
  sigjmp_buf recovery;
  sigjmp_buf* const outer = speaker.recovery;
  if (sigsetjmp(recovery, 0) != 0) {
    speaker.recovery = outer;
    return false;
  }
  speaker.recovery = &recovery;
  std::atomic_signal_fence(std::memory_order_seq_cst);
  read();
  std::atomic_signal_fence(std::memory_order_seq_cst);
  speaker.recovery = outer;
  return true;
}

/// Zeros that take memory only once they are written.
void* reserve(std::size_t bytes);

LogHeader& log_header();
void append(Event event, std::uint32_t number, int line = 0, std::string_view text = {});
[[noreturn]] void stop(Stop reason);

/// Logs what has been printed since the last time, as the work of the current line.
void note_output();
void move_to_line(int line);

unsigned exceptions_in_flight();
/// The mangled type of the one that is being handled, if any.
std::string_view current_exception();

}  // namespace unfold::capture

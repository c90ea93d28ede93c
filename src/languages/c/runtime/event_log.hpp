// The memory that a traced program shares with Unfold. What is written there survives any crash.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "unfold/languages/channel.hpp"

namespace unfold::capture {

constexpr int most_functions = 1 << 14;

enum class Event : std::uint8_t {
  none,      ///< the end of the log
  call,      ///< `number` is the line; the text is the arguments, each ended by a NUL
  result,    ///< the text is the result of the innermost call
  leave,     ///< the calls beyond depth `number` have returned
  unwind,    ///< an exception has left the calls beyond depth `number`
  caught,    ///< it has stopped at depth `number`; the text is its mangled type
  uncaught,  ///< it is ending the program; the text is its mangled type
  jump,      ///< a longjmp has left the calls beyond depth `number`
  missing,   ///< the innermost call has reached its end without a result
  printed,   ///< `number` bytes have been printed in all
};

/// Followed by its text.
struct Record {
  std::atomic<Event> event;  ///< written last
  std::uint16_t text_size;
  std::uint16_t function;
  std::uint16_t thread;
  std::uint32_t number;

  static constexpr std::size_t size_with(std::size_t text_size) {
    return (sizeof(Record) + text_size + alignof(Record) - 1) / alignof(Record) * alignof(Record);
  }
};

/// Followed by `capacity` bytes for records.
struct LogHeader {
  std::uint64_t capacity;
  std::uint64_t most_calls;
  std::uint64_t most_output;
  int most_depth;
  bool interactive;

  std::atomic<Stop> stop;
  std::atomic<std::uint16_t> threads;
  std::atomic<std::uint64_t> calls;
  std::atomic<std::uint64_t> used;
  /// Whether the function has been called while a call of it was open.
  std::atomic<bool> reentered[most_functions];
};

}  // namespace unfold::capture

// The memory that a traced program shares with Unfold. What is written there survives any crash.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "unfold/languages/channel.hpp"

namespace unfold::capture {

constexpr int most_functions = 1 << 14;

/// Values are the JSON of a saved trace.
enum class Event : std::uint8_t {
  none,          ///< the end of the log
  call,          ///< of function `number`; the text is the list of arguments
  partial_call,  ///< the same, with arguments that were not recorded whole
  result,        ///< the text is the innermost call's result, unless its `leave` has that
  leave,         ///< the calls beyond depth `number` have returned; `line` is the Plan's exit
  unwind,        ///< an exception has left the calls beyond depth `number`
  caught,        ///< it has stopped at depth `number`; the text is its mangled type
  uncaught,      ///< it is ending the program; the text is its mangled type
  jump,          ///< a longjmp has left the calls beyond depth `number`
  missing,       ///< the innermost call has reached its end without a result
  printed,       ///< `number` bytes have been printed in all
  variables,     ///< `number` is a Sighting; the text is the locals, a NUL and the globals
};

/// In the order of a History's When.
enum class Sighting : std::uint8_t { entry, line, pause, exit };

/// Followed by its text.
struct Record {
  std::atomic<Event> event;  ///< written last
  std::uint8_t shares_text;  ///< its own is then the 64-bit offset of the record that has it
  std::uint16_t thread;
  std::uint32_t number;
  std::int32_t line;
  std::uint32_t text_size;

  std::string_view own_text() const { return {reinterpret_cast<const char*>(this + 1), text_size}; }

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

// What Unfold and the recorder inside a program agree on, whatever the language.
#pragma once

#include <cstddef>
#include <cstdint>

namespace unfold {

/// The program inherits these, high enough to leave the numbers of its own files as they would be.
constexpr int log_descriptor = 61;     ///< a file to map. What is written there survives any crash
constexpr int output_descriptor = 62;  ///< standard output, a file

/// Output that fills its last page, or is empty, may have a zero byte after it until more is
/// written. So the place of the next byte can always be read through a mapping.
constexpr std::size_t output_page = 4096;

/// The limit at which a program was stopped. A recorder checks the first three.
enum class Stop : std::uint8_t {
  none,
  depth,
  calls,
  events,  ///< the log is full
  output,
  files,
  time,
  memory,
  processes,
};

}  // namespace unfold

#pragma once

#include <exception>
#include <functional>

#include "unfold/core/writer.hpp"

namespace unfold {

/// Thrown when the reader of a pipe has seen enough, as `head` does. It is no failure.
struct ClosedPipe : std::exception {};

/// Where a result goes. A file takes its place only at `commit`, so a failed or interrupted job
/// leaves the old one as it was.
class Output : public Writer {
 public:
  /// Puts a finished file in its place. If it is dropped uncalled, so is the file.
  using Publisher = std::function<void()>;

  using Writer::Writer;
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  virtual ~Output() = default;

  /// Announces about how much is coming. Refuses, naming `remedy`, what would not fit or finish.
  virtual void expect(const Count& bytes, std::string_view remedy) = 0;
  /// The first half of `commit`, for files that must all be written before any takes its place.
  [[nodiscard]] virtual Publisher finish() = 0;
  void commit() { finish()(); }
};

}  // namespace unfold

#pragma once

#include <filesystem>
#include <memory>

#include "unfold/core/writer.hpp"
#include "unfold/host/cleanup.hpp"
#include "unfold/host/descriptor.hpp"
#include "unfold/host/progress.hpp"

namespace unfold {

/// Thrown when the reader of a pipe has seen enough, as `head` does. It is no failure.
struct ClosedPipe : std::exception {};

/// A file written under a temporary name, which is removed unless it is published.
class Draft {
 public:
  Draft(std::filesystem::path path, std::filesystem::path destination)
      : file_(std::move(path)), destination_(std::move(destination)) {}

  const std::filesystem::path& destination() const { return destination_; }
  void publish() const;

 private:
  TemporaryPath file_;
  std::filesystem::path destination_;
};

/// Standard output or a file, with every write checked. A file is written under another name and
/// takes its place at `commit`, so a failed or interrupted run leaves the old one as it was.
class Output : public Writer {
 public:
  /// An empty path, or `-`, is standard output.
  explicit Output(const std::filesystem::path& path = {});
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  /// Announces about how much is coming, for the progress bar. Refuses, naming `remedy`, what would
  /// not fit or not finish; a pipe or terminal takes any amount, as its reader can stop.
  void expect(const Count& bytes, std::string_view remedy);
  void commit();
  /// The first half of `commit`, for files that must all be written before any takes its place.
  /// Null if the output is no regular file.
  std::unique_ptr<Draft> finish();

  /// Whether both would end up in one file, so that one would be lost.
  bool shares_file_with(const Output& other) const;

 private:
  void open_beside(const std::filesystem::path& path);
  void deliver(std::string_view bytes);
  [[noreturn]] void fail_to_write() const;

  std::string name_;
  std::unique_ptr<Draft> draft_;
  Descriptor file_;
  Progress progress_;
};

}  // namespace unfold

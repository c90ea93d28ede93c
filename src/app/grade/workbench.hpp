// What marking programs needs of a host, beyond its files. Any thread may use it.
#pragma once

#include <span>

#include "unfold/app/program.hpp"

namespace unfold {

/// A private folder, which is removed when the last of these is dropped.
using TemporaryFolder = std::shared_ptr<const std::filesystem::path>;

/// A file, and the relative path that its author gave it.
struct HandedFile {
  std::filesystem::path path;
  std::filesystem::path name;
};

/// The files are at fault: they are too large, or a zip is damaged or has a path that leads out.
struct BadFiles : Error {
  using Error::Error;
};

class Workbench {
 public:
  virtual ~Workbench() = default;

  /// Throws CompileError if the program is at fault.
  virtual std::unique_ptr<Runnable> build(const ProgramRequest& request) = 0;
  /// Calls `task` with each number below `count`, on all cores, and shows the progress.
  virtual void in_parallel(std::size_t count, const std::function<void(std::size_t)>& task) = 0;

  /// Both throw BadFiles, as for more than `most_bytes` in all.
  virtual TemporaryFolder gather(std::span<const HandedFile> files, std::uint64_t most_bytes) = 0;
  virtual TemporaryFolder unzip(const std::filesystem::path& zip, std::uint64_t most_bytes) = 0;
  virtual void make_folder(const std::filesystem::path& folder) = 0;
  virtual bool is_link(const std::filesystem::path& path) = 0;
};

}  // namespace unfold

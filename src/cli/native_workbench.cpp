#include "unfold/cli/native_workbench.hpp"

#include <atomic>
#include <future>
#include <mutex>

#include <sched.h>

#include "unfold/core/words.hpp"
#include "unfold/host/archive.hpp"
#include "unfold/host/cleanup.hpp"
#include "unfold/host/progress.hpp"
#include "unfold/languages/languages.hpp"

namespace unfold::cli {
namespace {

TemporaryFolder new_temporary_folder() {
  struct Owner {
    TemporaryPath folder = TemporaryPath::folder();
  };
  const auto owner = std::make_shared<Owner>();
  return {owner, &owner->folder.path()};
}

/// Those that we may use, as `taskset` or a container has set them.
std::size_t usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

std::unique_ptr<Runnable> NativeWorkbench::build(const ProgramRequest& request) {
  return build_program(request);
}

void NativeWorkbench::in_parallel(std::size_t count, const std::function<void(std::size_t)>& task) {
  Progress progress;
  progress.start(count);
  std::mutex drawing;
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        task(index);
        const std::scoped_lock lock(drawing);
        progress.advance(1);
      }
    } catch (...) {
      next = count;
      throw;
    }
  };
  // The spare one uses a core while another waits for its program.
  std::vector<std::future<void>> workers(std::min(count, usable_cores() + 1));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
}

TemporaryFolder NativeWorkbench::gather(std::span<const HandedFile> files,
                                        std::uint64_t most_bytes) {
  TemporaryFolder folder = new_temporary_folder();
  std::uint64_t bytes = 0;
  for (const auto& [path, name] : files) {
    std::error_code failed;
    bytes += file_size(path, failed);
    if (!failed && bytes > most_bytes)
      throw BadFiles("the files are larger than the limit of " + byte_size(most_bytes));
    if (!failed) create_directories((*folder / name).parent_path(), failed);
    if (!failed)
      copy_file(path, *folder / name, std::filesystem::copy_options::overwrite_existing, failed);
    if (failed) fail("cannot read {}: {}", in_quotes(path.string()), failed.message());
  }
  return folder;
}

TemporaryFolder NativeWorkbench::unzip(const std::filesystem::path& zip, std::uint64_t most_bytes) {
  TemporaryFolder folder = new_temporary_folder();
  unpack_zip(zip, *folder, most_bytes);
  return folder;
}

void NativeWorkbench::make_folder(const std::filesystem::path& folder) {
  std::error_code failed;
  create_directories(folder, failed);
  if (failed) fail("cannot make the folder {}: {}", in_quotes(folder.string()), failed.message());
}

bool NativeWorkbench::is_link(const std::filesystem::path& path) {
  std::error_code missing;
  return is_symlink(path, missing);
}

}  // namespace unfold::cli

#pragma once

#include "unfold/app/grade/workbench.hpp"

namespace unfold::cli {

/// This computer's compilers, cores and temporary files.
class NativeWorkbench : public Workbench {
 public:
  std::unique_ptr<Runnable> build(const ProgramRequest& request) override;
  void in_parallel(std::size_t count, const std::function<void(std::size_t)>& task) override;
  TemporaryFolder gather(std::span<const HandedFile> files, std::uint64_t most_bytes) override;
  TemporaryFolder unzip(const std::filesystem::path& zip, std::uint64_t most_bytes) override;
  void make_folder(const std::filesystem::path& folder) override;
  bool is_link(const std::filesystem::path& path) override;
};

}  // namespace unfold::cli

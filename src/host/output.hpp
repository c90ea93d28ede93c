#pragma once

#include <filesystem>
#include <memory>

#include "unfold/app/output.hpp"
#include "unfold/host/cleanup.hpp"
#include "unfold/host/descriptor.hpp"
#include "unfold/host/progress.hpp"

namespace unfold {

/// Standard output or a file, with every write checked. A file is first written as a draft, under
/// another name.
class FileOutput : public Output {
 public:
  /// An empty path, or `-`, is standard output.
  explicit FileOutput(const std::filesystem::path& path = {});

  /// Starts the progress bar. A pipe or terminal takes any amount, as its reader can stop.
  void expect(const Count& bytes, std::string_view remedy) override;
  Publisher finish() override;

 private:
  void open_draft();
  void deliver(std::string_view bytes);
  [[noreturn]] void fail_to_write() const;

  std::string name_;
  std::filesystem::path destination_;
  std::shared_ptr<TemporaryPath> draft_;
  Descriptor file_;
  Progress progress_;
};

/// Whether two paths, as FileOutput reads them, name one file. It need not exist yet.
bool lead_to_one_file(const std::filesystem::path& left, const std::filesystem::path& right);

}  // namespace unfold

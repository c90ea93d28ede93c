#pragma once

#include <filesystem>

#include "unfold/core/reader.hpp"
#include "unfold/host/descriptor.hpp"

namespace unfold {

/// A file, or standard input for `-`, with every read checked. It is opened at the first read.
class FileReader : public Reader {
 public:
  explicit FileReader(const std::filesystem::path& path) : Reader(path.string()) {}

  std::size_t read(std::span<char> buffer) override;

 private:
  [[noreturn]] void fail_to_read() const;

  Descriptor file_;
};

/// A whole file's bytes. Refuses a file of more than `limit`.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

}  // namespace unfold

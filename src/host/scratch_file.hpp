// Our own temporary files, which need none of Output's care.
#pragma once

#include <filesystem>
#include <memory>

#include "unfold/host/descriptor.hpp"

namespace unfold {

Descriptor create_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view bytes);

std::size_t size_of(const Descriptor& file);

/// The first bytes of a file, in memory. Copies share them.
class Mapping {
 public:
  Mapping() = default;
  explicit Mapping(const Descriptor& file) : Mapping(file, size_of(file)) {}
  Mapping(const Descriptor& file, std::size_t size);

  char* data() const { return bytes_.get(); }
  std::string_view view() const { return {data(), size_}; }

 private:
  std::shared_ptr<char> bytes_;
  std::size_t size_ = 0;
};

}  // namespace unfold

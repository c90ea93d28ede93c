#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "unfold/host/descriptor.hpp"

namespace unfold {

/// A file, or standard input for `-`, with every read checked.
class Input {
 public:
  explicit Input(const std::filesystem::path& path);

  /// Reads some bytes into `buffer` and returns how many: none only at the end.
  std::size_t read(std::span<char> buffer);

 private:
  std::string name_;
  Descriptor file_;
};

/// The lines of a text file, `decoded`, and without their line feeds.
class LineReader {
 public:
  /// A line of more than `longest` bytes is refused.
  LineReader(const std::filesystem::path& path, std::size_t longest);

  /// The line lasts until the next is asked for.
  std::optional<std::string_view> next();
  /// The last line's number, from 1.
  std::size_t number() const { return number_; }

 private:
  bool read_more();
  void decode_some();

  Input input_;
  std::size_t longest_;
  std::string buffer_;
  std::string undecoded_;  ///< in UTF-16: the byte-order mark, and any part of a character
  std::size_t start_ = 0;
  std::size_t number_ = 0;
};

/// A whole file's bytes. Refuses a file of more than `limit`.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

}  // namespace unfold

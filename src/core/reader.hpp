// Where bytes come from. Nothing below the host opens a file.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace unfold {

class Reader {
 public:
  explicit Reader(std::string name) : name_(std::move(name)) {}
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  virtual ~Reader() = default;

  /// What the user calls it, for messages. It may not be printable.
  const std::string& name() const { return name_; }
  /// Reads some bytes into `buffer` and returns how many: none only at the end.
  virtual std::size_t read(std::span<char> buffer) = 0;

 private:
  std::string name_;
};

class StringReader : public Reader {
 public:
  explicit StringReader(std::string bytes, std::string name = "text")
      : Reader(std::move(name)), bytes_(std::move(bytes)) {}

  std::size_t read(std::span<char> buffer) override;

 private:
  std::string bytes_;
  std::size_t taken_ = 0;
};

/// The next `count` bytes, or all that are left.
std::string read_some(Reader& reader, std::size_t count);
/// All the bytes that are left. Refuses more than `limit`.
std::string read_all(Reader& reader, std::size_t limit);

/// The lines of a text, `decoded`, and without their line feeds.
class LineReader {
 public:
  /// A line of more than `longest` bytes is refused. The reader must outlive this.
  LineReader(Reader& reader, std::size_t longest);

  /// The line lasts until the next is asked for.
  std::optional<std::string_view> next();
  /// The last line's number, from 1.
  std::size_t number() const { return number_; }

 private:
  bool read_more();
  void decode_some();

  Reader& reader_;
  std::size_t longest_;
  std::string buffer_;
  std::string undecoded_;  ///< in UTF-16: the byte-order mark, and any part of a character
  std::size_t start_ = 0;
  std::size_t number_ = 0;
};

}  // namespace unfold

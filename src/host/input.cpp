#include "unfold/host/input.hpp"

#include <array>
#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <unistd.h>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {

Input::Input(const std::filesystem::path& path)
    : name_(path == "-" ? "standard input" : in_quotes(path.string())),
      file_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                        : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (!file_) fail("cannot read {}: {}", name_, std::strerror(errno));
}

std::size_t Input::read(std::span<char> buffer) {
  while (true) {
    const ssize_t count = ::read(file_.number(), buffer.data(), buffer.size());
    if (count >= 0) return count;
    if (errno != EINTR) fail("cannot read {}: {}", name_, std::strerror(errno));
  }
}

LineReader::LineReader(const std::filesystem::path& path, std::size_t longest)
    : input_(path), longest_(longest) {
  while (buffer_.size() < 3 && read_more()) continue;
  if (is_utf16(buffer_)) {
    undecoded_ = std::exchange(buffer_, "");
    decode_some();
  } else {
    buffer_ = decoded(std::move(buffer_));
  }
}

std::optional<std::string_view> LineReader::next() {
  std::size_t end = buffer_.find('\n', start_);
  while (end == std::string::npos) {
    buffer_.erase(0, std::exchange(start_, 0));
    const std::size_t searched = buffer_.size();
    if (searched > longest_) {
      fail("line {} is longer than the limit of {}", number_ + 1, byte_size(longest_));
    }
    if (!read_more()) {
      if (buffer_.empty()) return std::nullopt;
      buffer_ += '\n';
    }
    end = buffer_.find('\n', searched);
  }
  ++number_;
  const std::size_t start = std::exchange(start_, end + 1);
  return std::string_view(buffer_).substr(start, end - start);
}

bool LineReader::read_more() {
  std::array<char, 64 << 10> more;
  const std::size_t count = input_.read(more);
  if (undecoded_.empty()) {
    buffer_.append(more.data(), count);
  } else {
    undecoded_.append(more.data(), count);
    decode_some();
    if (count == 0) decoded(undecoded_);  // Refuses a file that ends inside a character.
  }
  return count > 0;
}

void LineReader::decode_some() {
  std::size_t used = 0;
  buffer_ += from_utf16(undecoded_, &used);
  undecoded_.erase(2, used - 2);
}

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  Input input(path);
  std::string bytes;
  std::array<char, 64 << 10> buffer;
  while (const std::size_t count = input.read(buffer)) {
    bytes.append(buffer.data(), count);
    if (bytes.size() > limit) {
      fail("{} is larger than the limit of {}", in_quotes(path.string()), byte_size(limit));
    }
  }
  return bytes;
}

}  // namespace unfold

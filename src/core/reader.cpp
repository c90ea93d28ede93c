#include "unfold/core/reader.hpp"

#include <algorithm>
#include <array>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

using ReadBuffer = std::array<char, 64 << 10>;

}  // namespace

std::size_t StringReader::read(std::span<char> buffer) {
  const std::size_t count = bytes_.copy(buffer.data(), buffer.size(), taken_);
  taken_ += count;
  return count;
}

std::string read_some(Reader& reader, std::size_t count) {
  std::string bytes;
  ReadBuffer buffer;
  while (bytes.size() < count) {
    const std::size_t more =
        reader.read({buffer.data(), std::min(buffer.size(), count - bytes.size())});
    if (more == 0) break;
    bytes.append(buffer.data(), more);
  }
  return bytes;
}

std::string read_all(Reader& reader, std::size_t limit) {
  std::string bytes = read_some(reader, limit);
  if (bytes.size() == limit && !read_some(reader, 1).empty()) {
    fail("{} is larger than the limit of {}", in_quotes(reader.name()), byte_size(limit));
  }
  return bytes;
}

LineReader::LineReader(Reader& reader, std::size_t longest) : reader_(reader), longest_(longest) {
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
  ReadBuffer more;
  const std::size_t count = reader_.read(more);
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

}  // namespace unfold

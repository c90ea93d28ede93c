#include "unfold/core/writer.hpp"

#include <array>
#include <utility>

namespace unfold {

Writer::Writer(Drain drain, bool colour)
    : drain_(std::move(drain)),
      colour_(colour),
      buffer_(std::make_unique_for_overwrite<char[]>(capacity + 1)) {}

Writer::Writer(std::string& text, bool colour)
    : Writer([&text](std::string_view more) { text += more; }, colour) {}

Writer& Writer::operator<<(const Count& count) {
  return count.is_word() ? *this << count.word() : *this << count.text();
}

Writer& Writer::spaces(int count) {
  static const std::string blank(128, ' ');
  for (; count > 0; count -= 128) *this << std::string_view(blank).substr(0, count);
  return *this;
}

void Writer::print_values(fmt::string_view format, fmt::format_args values) {
  fmt::memory_buffer text;
  fmt::vformat_to(fmt::appender(text), format, values);
  *this << std::string_view(text.data(), text.size());
}

void Writer::flush() {
  if (used_ > 0) drain_({buffer_.get(), std::exchange(used_, 0)});
}

Writer::Drain Writer::divert(Drain drain) {
  flush();
  return std::exchange(drain_, std::move(drain));
}

std::string_view Writer::escape_code(Ink ink) {
  constexpr std::array codes = {"\033[0m",  "\033[1m",  "\033[2m",
                                "\033[36m", "\033[32m", "\033[31m"};
  return codes[static_cast<int>(ink)];
}

// Drains only whole buffers: writes that line up with pages are the quickest.
Writer& Writer::overflow(std::string_view text) {
  while (text.size() > capacity - used_) {
    text.remove_prefix(text.copy(&buffer_[used_], capacity - used_));
    used_ = capacity;
    flush();
  }
  used_ += text.copy(&buffer_[used_], text.size());
  return *this;
}

std::string written(const std::function<void(Writer&)>& write) {
  std::string text;
  Writer out(text);
  write(out);
  out.flush();
  return text;
}

}  // namespace unfold

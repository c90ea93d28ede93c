#pragma once

#include <cstring>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "unfold/core/count.hpp"

namespace unfold {

/// Terminal colours, by what they mark.
enum class Ink { plain, strong, muted, move, good, bad };

/// A buffer in front of wherever text goes. Nothing is sure to have arrived before `flush`.
class Writer {
 public:
  using Drain = std::function<void(std::string_view)>;

  explicit Writer(Drain drain, bool colour = false);
  /// Appends to `text`.
  explicit Writer(std::string& text, bool colour = false);

  Writer& operator<<(std::string_view text) {
    if (text.size() > capacity - used_) return overflow(text);
    std::char_traits<char>::copy(&buffer_[used_], text.data(), text.size());
    used_ += text.size();
    return *this;
  }
  Writer& operator<<(char letter) { return *this << std::string_view(&letter, 1); }
  Writer& operator<<(const Count& count);
  template <std::integral Integer>
  Writer& operator<<(Integer number) {
    const fmt::format_int digits(number);
    return *this << std::string_view(digits.data(), digits.size());
  }
  /// Changes the colour, if there is colour.
  Writer& operator<<(Ink ink) { return colour_ ? *this << escape_code(ink) : *this; }

  template <typename... Values>
  void print(fmt::format_string<Values...> format, Values&&... values) {
    print_values(format, fmt::make_format_args(values...));
  }
  Writer& spaces(int count);

  void forgo_colour() { colour_ = false; }
  void flush();
  /// Sends what is written from now on to `drain`, and returns the drain that it replaces.
  Drain divert(Drain drain);

 private:
  static constexpr std::size_t capacity = 256 << 10;
  static std::string_view escape_code(Ink ink);
  Writer& overflow(std::string_view text);
  /// Not inline, or each caller would compile the whole of fmt.
  void print_values(fmt::string_view format, fmt::format_args values);

  Drain drain_;
  bool colour_;
  std::unique_ptr<char[]> buffer_;
  std::size_t used_ = 0;
};

/// What `write` writes, as a string.
std::string written(const std::function<void(Writer&)>& write);

}  // namespace unfold

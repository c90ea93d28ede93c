#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace unfold {

/// An exact natural number. It is a machine word until it outgrows one, and only then one of
/// Boost.Multiprecision's, so counting is cheap in a run that is small enough to walk through.
class Count {
 public:
  Count() = default;
  template <std::integral Integer>
  Count(Integer value) : word_(static_cast<std::uint64_t>(value)) {}

  static Count power_of_two(int exponent);
  /// Reads decimal digits, and nothing else.
  static std::optional<Count> parse(std::string_view digits);

  bool is_word() const { return !big_; }
  /// The value, or the largest word if it is larger than that.
  std::uint64_t word() const { return big_ ? UINT64_MAX : word_; }
  bool bit(int position) const;
  std::string text() const;

  [[gnu::always_inline]] Count& operator+=(const Count& other) {
    if (big_ || other.big_ || word_ + other.word_ < word_) return add_big(other);
    word_ += other.word_;
    return *this;
  }
  Count& operator++() { return *this += 1; }
  friend Count operator+(Count left, const Count& right) { return left += right; }
  /// `right` must not be larger than `left`.
  friend Count operator-(const Count& left, const Count& right) {
    return left.big_ ? left.big_difference(right) : Count(left.word_ - right.word_);
  }
  friend Count operator*(const Count& left, const Count& right);
  friend Count operator/(const Count& left, const Count& right);
  friend Count operator%(const Count& left, const Count& right);

  friend std::strong_ordering operator<=>(const Count& left, const Count& right) {
    return left.big_ || right.big_ ? left.big_order(right) : left.word_ <=> right.word_;
  }
  friend bool operator==(const Count& left, const Count& right) {
    return std::is_eq(left <=> right);
  }

 private:
  struct Big;
  Count& add_big(const Count& other);
  Count big_difference(const Count& other) const;
  std::strong_ordering big_order(const Count& other) const;

  std::uint64_t word_ = 0;
  std::shared_ptr<const Big> big_;
};

}  // namespace unfold

template <>
struct fmt::formatter<unfold::Count> : fmt::formatter<fmt::string_view> {
  template <typename Context>
  auto format(const unfold::Count& count, Context& context) const {
    return fmt::formatter<fmt::string_view>::format(count.text(), context);
  }
};

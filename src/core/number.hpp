#pragma once

#include "unfold/core/count.hpp"

namespace unfold {

/// An exact fraction or, once something irrational has gone into it, an approximation. Arithmetic
/// refuses what has no value, and results of more than `most_digits`.
class Number {
 public:
  static constexpr int most_digits = 4000;

  Number() = default;
  Number(Count whole) : top_(std::move(whole)) {}
  template <std::integral Integer>
  Number(Integer whole) : top_(whole > 0 ? Count(whole) : Count(0ULL - whole)) {
    if constexpr (std::signed_integral<Integer>) negative_ = whole < 0;
  }
  static Number about(long double value);
  /// Reads `12`, `-0.75` or `1e18`.
  static std::optional<Number> parse(std::string_view text);

  bool is_exact() const { return exact_; }
  bool is_whole() const { return exact_ && bottom_ == 1; }
  /// Of an exact number, in lowest terms and without its sign.
  const Count& numerator() const { return top_; }
  const Count& denominator() const { return bottom_; }
  long double approximation() const;

  /// `80`, `-7/2` or `6.92820323`
  std::string text() const;
  /// The same, but `≈ 6.92820323`.
  std::string marked() const { return (exact_ ? "" : "≈ ") + text(); }

  Number operator-() const;
  Number& operator+=(const Number& other) { return *this = *this + other; }
  friend Number operator+(const Number& left, const Number& right);
  friend Number operator-(const Number& left, const Number& right) { return left + -right; }
  friend Number operator*(const Number& left, const Number& right);
  friend Number operator/(const Number& left, const Number& right);
  friend std::weak_ordering operator<=>(const Number& left, const Number& right);
  friend bool operator==(const Number& left, const Number& right) {
    return std::is_eq(left <=> right);
  }

  /// An approximation gives an exact result if it is not too near a whole number.
  Number floor() const;
  Number to_the(const Number& exponent) const;
  Number logarithm(const Number& base) const;
  /// Of a number that is exact and not negative: its `degree`th root, rounded down.
  Number floor_of_root(int degree) const;

 private:
  static Number fraction(bool negative, Count top, Count bottom);

  Count top_;
  Count bottom_ = 1;
  long double approximation_ = 0;  ///< only if it is not exact
  bool negative_ = false;
  bool exact_ = true;
};

}  // namespace unfold

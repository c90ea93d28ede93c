#include "unfold/core/number.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

[[noreturn]] void refuse_size() {
  fail("a number has more than {} digits, which is the limit", grouped(Number::most_digits));
}

Count common_divisor(Count one, Count other) {
  while (other != 0) {
    if (one.is_word() && other.is_word()) return std::gcd(one.word(), other.word());
    one = std::exchange(other, one % other);
  }
  return one;
}

// Most numbers are whole, and so spared the arithmetic of long ones.
Count times(const Count& one, const Count& other) {
  if (one == 1 || other == 1) return one == 1 ? other : one;
  return one * other;
}

Count over(const Count& one, const Count& other) { return other == 1 ? one : one / other; }

Count raised(Count base, std::uint64_t exponent) {
  Count result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = result * base;
    if (exponent > 1) base = base * base;
  }
  return result;
}

long double nearest_to(const Count& count) {
  return count.is_word() ? static_cast<long double>(count.word()) : std::stold(count.text());
}

/// Rounded down, by Newton's method from just above.
Count whole_root(const Count& number, std::uint64_t degree) {
  if (number < 2 || degree == 1) return number;
  const long double bits = std::log2(nearest_to(number)) / static_cast<long double>(degree);
  if (bits < 0.99L) return 1;
  Count root = Count::power_of_two(static_cast<int>(bits + 1.01L));
  while (true) {
    const Count next = (root * (degree - 1) + number / raised(root, degree - 1)) / degree;
    if (next >= root) return root;
    root = next;
  }
}

}  // namespace

Number Number::fraction(bool negative, Count top, Count bottom) {
  static const Count too_large = raised(10, most_digits);
  if (top >= too_large || bottom >= too_large) refuse_size();
  Number number;
  if (top == 0) return number;
  number.negative_ = negative;
  number.top_ = std::move(top);
  number.bottom_ = std::move(bottom);
  return number;
}

Number Number::about(long double value) {
  if (!std::isfinite(value)) refuse_size();
  Number number;
  number.exact_ = false;
  number.approximation_ = value;
  return number;
}

std::optional<Number> Number::parse(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
  std::string digits(text.substr(0, mark));
  Number exponent = 0;
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    exponent = -Number(digits.erase(point, 1).size() - point);
  }
  const auto whole = Count::parse(digits);
  const std::string_view power = text.substr(std::min(mark + 1, text.size()));
  const auto shift =
      Count::parse(power.substr(power.starts_with('-') || power.starts_with('+') ? 1 : 0));
  if (!whole || (mark < text.size() && !shift)) return {};
  exponent += fraction(power.starts_with('-'), shift.value_or(0), 1);
  return fraction(negative, *whole, 1) * Number(10).to_the(exponent);
}

long double Number::approximation() const {
  return exact_ ? (negative_ ? -1 : 1) * nearest_to(top_) / nearest_to(bottom_) : approximation_;
}

std::string Number::text() const {
  if (!exact_) return fmt::format("{:.9g}", approximation_);
  return (negative_ ? "-" : "") + top_.text() + (bottom_ == 1 ? "" : "/" + bottom_.text());
}

Number Number::operator-() const {
  return exact_ ? fraction(!negative_, top_, bottom_) : about(-approximation_);
}

// As in Knuth, so that the divisors that are sought stay small.
Number operator+(const Number& left, const Number& right) {
  if (!left.exact_ || !right.exact_)
    return Number::about(left.approximation() + right.approximation());
  const Count shared = common_divisor(left.bottom_, right.bottom_);
  const Count one = times(left.top_, over(right.bottom_, shared));
  const Count other = times(right.top_, over(left.bottom_, shared));
  const auto& [less, more] = std::minmax(one, other);
  const Count top = left.negative_ == right.negative_ ? one + other : more - less;
  const Count common = shared == 1 ? shared : common_divisor(top, shared);
  return Number::fraction(one > other ? left.negative_ : right.negative_, over(top, common),
                          times(over(left.bottom_, shared), over(right.bottom_, common)));
}

Number operator*(const Number& left, const Number& right) {
  if ((left.exact_ && left.top_ == 0) || (right.exact_ && right.top_ == 0)) return 0;
  if (!left.exact_ || !right.exact_)
    return Number::about(left.approximation() * right.approximation());
  const Count one = right.bottom_ == 1 ? 1 : common_divisor(left.top_, right.bottom_);
  const Count other = left.bottom_ == 1 ? 1 : common_divisor(right.top_, left.bottom_);
  return Number::fraction(left.negative_ != right.negative_,
                          times(over(left.top_, one), over(right.top_, other)),
                          times(over(left.bottom_, other), over(right.bottom_, one)));
}

Number operator/(const Number& left, const Number& right) {
  if (right == 0) fail("it divides by zero");
  return left * (right.exact_ ? Number::fraction(right.negative_, right.bottom_, right.top_)
                              : Number::about(1 / right.approximation_));
}

std::weak_ordering operator<=>(const Number& left, const Number& right) {
  if (!left.exact_ || !right.exact_) {
    const long double difference = left.approximation() - right.approximation();
    return (difference > 0) <=> (difference < 0);
  }
  if (left.negative_ != right.negative_) return right.negative_ <=> left.negative_;
  const auto order = left.bottom_ == right.bottom_
                         ? left.top_ <=> right.top_
                         : times(left.top_, right.bottom_) <=> times(right.top_, left.bottom_);
  return left.negative_ ? 0 <=> order : order;
}

Number Number::floor() const {
  if (is_whole()) return *this;
  if (exact_) return fraction(negative_, top_ / bottom_ + (negative_ ? 1 : 0), 1);
  const long double doubt = 1e-14L * std::max(std::abs(approximation_), 1.0L);
  const long double below = std::floor(approximation_ - doubt);
  if (below != std::floor(approximation_ + doubt)) return about(std::floor(approximation_));
  return static_cast<std::int64_t>(below);
}

Number Number::to_the(const Number& exponent) const {
  if (exponent < 0) return 1 / to_the(-exponent);
  if (*this < 0 && !exponent.is_whole()) fail("it takes a root of {}", text());
  if (exact_ && bottom_ == 1 && top_ <= 1) {
    return exponent == 0 || (negative_ && !exponent.top_.bit(0)) ? 1 : *this;
  }
  if (exact_ && exponent.exact_ && exponent.bottom_.is_word()) {
    const std::uint64_t degree = exponent.bottom_.word();
    const Count top = whole_root(top_, degree);
    const Count bottom = whole_root(bottom_, degree);
    if (raised(top, degree) == top_ && raised(bottom, degree) == bottom_) {
      if (std::log10(nearest_to(std::max(top, bottom))) * nearest_to(exponent.top_) > most_digits) {
        refuse_size();
      }
      const std::uint64_t power = exponent.top_.word();
      return fraction(negative_ && power % 2 == 1, raised(top, power), raised(bottom, power));
    }
  }
  return about(std::pow(approximation(), exponent.approximation()));
}

Number Number::logarithm(const Number& base) const {
  constexpr int largest_denominator = 64;
  if (*this <= 0) fail("it takes the logarithm of {}", text());
  if (base <= 0 || base == 1) fail("a logarithm cannot have the base {}", base.text());
  if (exact_ && *this == 1) return 0;
  const long double value = std::log(approximation()) / std::log(base.approximation());
  for (int bottom = 1;
       exact_ && base.exact_ && std::abs(value) < 1e6 && bottom <= largest_denominator; ++bottom) {
    const long double top = std::round(value * bottom);
    if (std::abs(value * bottom - top) > 1e-12L) continue;
    Number guess = Number(static_cast<int>(top)) / bottom;
    if (const Number power = base.to_the(guess); power.exact_ && power == *this) return guess;
    break;
  }
  return about(value);
}

Number Number::floor_of_root(int degree) const { return whole_root(top_ / bottom_, degree); }

}  // namespace unfold

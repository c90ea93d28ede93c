#include "unfold/core/count.hpp"

#include <array>
#include <charconv>
#include <functional>
#include <span>
#include <vector>

#include <boost/multiprecision/cpp_int.hpp>

namespace unfold {

namespace multiprecision = boost::multiprecision;
using Integer = multiprecision::number<multiprecision::cpp_int_backend<>, multiprecision::et_off>;

struct Count::Big {
  Integer value;

  /// Copies no big number.
  template <typename Operation>
  static Count apply(const Count& left, Operation operation, const Count& right) {
    const Integer left_word = left.word_;
    const Integer right_word = right.word_;
    return to_count(operation(left.big_ ? left.big_->value : left_word,
                              right.big_ ? right.big_->value : right_word));
  }

  static Count to_count(Integer value) {
    if (value <= UINT64_MAX) return static_cast<std::uint64_t>(value);
    Count count;
    count.big_ = std::make_shared<const Big>(Big{std::move(value)});
    return count;
  }
};

Count Count::power_of_two(int exponent) {
  Integer power;
  return Big::to_count(bit_set(power, exponent));
}

std::optional<Count> Count::parse(std::string_view digits) {
  constexpr std::size_t longest = 10'000;  // Reading takes quadratic time.
  if (digits.empty() || digits.size() > longest) return std::nullopt;
  if (digits.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  std::uint64_t word = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), word).ec == std::errc())
    return word;
  // To Boost, a leading zero means octal.
  return Big::to_count(Integer(std::string(digits.substr(digits.find_first_not_of('0')))));
}

bool Count::bit(int position) const {
  if (big_) return bit_test(big_->value, position);
  return position < 64 && (word_ >> position & 1) != 0;
}

// Boost's own `str` divides 128 bits at a time, which is slower.
std::string Count::text() const {
  if (!big_) return fmt::to_string(word_);
  constexpr std::uint64_t billion = 1'000'000'000;
  std::vector<std::uint32_t> limbs;
  export_bits(big_->value, std::back_inserter(limbs), 32);
  std::string digits;
  for (std::span left(limbs); !left.empty();) {
    // Three divisions in one pass, since the processor can overlap them.
    std::array<std::uint64_t, 3> rests{};
    for (std::uint32_t& limb : left) {
#pragma GCC unroll 3
      for (std::uint64_t& rest : rests) {
        rest = rest << 32 | limb;
        limb = static_cast<std::uint32_t>(rest / billion);
        rest %= billion;
      }
    }
    for (std::uint64_t rest : rests) {
      for (int place = 0; place < 9; ++place, rest /= 10)
        digits += static_cast<char>('0' + rest % 10);
    }
    while (!left.empty() && left[0] == 0) left = left.subspan(1);
  }
  digits.erase(digits.find_last_not_of('0') + 1);
  return {digits.rbegin(), digits.rend()};
}

Count& Count::add_big(const Count& other) {
  if (other == 0) return *this;
  return *this = *this == 0 ? other : Big::apply(*this, std::plus(), other);
}

Count Count::big_difference(const Count& other) const {
  return Big::apply(*this, std::minus(), other);
}

std::strong_ordering Count::big_order(const Count& other) const {
  if (!big_ || !other.big_) return other.is_word() <=> is_word();
  return big_->value.compare(other.big_->value) <=> 0;
}

Count operator*(const Count& left, const Count& right) {
  return Count::Big::apply(left, std::multiplies(), right);
}

Count operator/(const Count& left, const Count& right) {
  return Count::Big::apply(left, std::divides(), right);
}

Count operator%(const Count& left, const Count& right) {
  return Count::Big::apply(left, std::modulus(), right);
}

}  // namespace unfold

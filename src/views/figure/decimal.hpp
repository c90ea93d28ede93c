#pragma once

#include <cmath>

#include "unfold/core/writer.hpp"

namespace unfold {

/// A length, written to two places without trailing zeros. Most of a large SVG is these.
struct Decimal {
  double value;
};

inline Writer& operator<<(Writer& out, Decimal decimal) {
  const auto hundredths = std::llrint(std::abs(decimal.value) * 100);
  if (decimal.value < 0 && hundredths > 0) out << '-';
  out << hundredths / 100;
  if (hundredths % 100 != 0) out << '.' << static_cast<char>('0' + hundredths / 10 % 10);
  if (hundredths % 10 != 0) out << static_cast<char>('0' + hundredths % 10);
  return out;
}

}  // namespace unfold

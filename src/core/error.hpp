#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace unfold {

/// A job that cannot be done. The message is one sentence with the bad value and what is valid,
/// in lower case and without a full stop.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

[[noreturn]] void throw_error(fmt::string_view message, fmt::format_args values);

template <typename... Values>
[[noreturn]] void fail(fmt::format_string<Values...> message, Values&&... values) {
  throw_error(message, fmt::make_format_args(values...));
}

}  // namespace unfold

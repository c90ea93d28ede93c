#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace unfold {

enum class Placeholder { none, disk, from, to, step };

/// Some literal text, and the placeholder after it.
struct FormatPart {
  std::string literal;
  Placeholder placeholder = Placeholder::none;
};

/// Reads a format such as `{step}. {from} -> {to}`, in which `{{` and `}}` are braces. Only the
/// last part has no placeholder.
std::vector<FormatPart> parse_move_format(std::string_view format);

}  // namespace unfold

#pragma once

#include <string>
#include <string_view>

namespace unfold {

bool is_utf8(std::string_view bytes);
/// With U+FFFD for each bad byte.
std::string valid_utf8(std::string_view bytes);

/// Whether `bytes` is UTF-8 without control characters.
bool is_printable(std::string_view bytes);

/// One line of valid text: bad bytes become U+FFFD, and control characters escapes such as `\n`.
std::string printable(std::string_view bytes);

/// The columns that printable text takes in a fixed-width font; `左` takes two.
int display_width(std::string_view text);

/// Printable text cut to `width` columns, ending in `…` if anything was cut.
std::string shortened(std::string_view text, int width);

/// Whether the bytes start with UTF-16's byte-order mark.
bool is_utf16(std::string_view bytes);

/// Converts UTF-16 that starts with its mark. With `used`, it stops before an incomplete last
/// character, and says how many bytes it took.
std::string from_utf16(std::string_view bytes, std::size_t* used = nullptr);

/// A text file's bytes as UTF-8, without a byte-order mark.
std::string decoded(std::string bytes);

}  // namespace unfold

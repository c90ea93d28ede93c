// Hebrew and Arabic names, in text that runs from left to right.
#pragma once

#include <string>
#include <string_view>

namespace unfold {

/// For a browser or a typesetter. They would take such names with only punctuation between them for
/// one phrase, and show the last first. This puts an invisible mark after each name, so that
/// arguments stay in the order that they were written.
std::string in_written_order(std::string_view text);

/// For TeX, which sets every character from left to right: each such name is turned round.
std::string in_visual_order(std::string_view text);

}  // namespace unfold

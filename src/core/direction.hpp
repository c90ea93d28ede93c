#pragma once

#include <string>
#include <string_view>

namespace unfold {

/// For text that a browser or a typesetter will lay out. They would take Hebrew or Arabic names
/// with only punctuation between them for one phrase, and show the last first. This puts an
/// invisible mark after each such name, so that arguments stay in the order that they were written.
std::string in_written_order(std::string_view text);

}  // namespace unfold

// Hebrew and Arabic names, in text that runs from left to right.
#pragma once

#include <string>
#include <string_view>

namespace unfold {

/// For a browser or a typesetter. They would take such names with only punctuation between them for
/// one phrase, and show the last first. This puts invisible marks round each name, so that
/// arguments stay in the order that they were written.
std::string in_written_order(std::string_view text);

}  // namespace unfold

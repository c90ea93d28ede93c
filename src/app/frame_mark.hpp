// A frame holds a checksum of its picture and its number. So a later run can tell it from any other
// file, and from a frame that somebody has edited.
#pragma once

#include <string>
#include <string_view>

#include "unfold/core/format.hpp"

namespace unfold::app {

/// `picture` is a whole SVG or PNG file.
std::string with_frame_mark(std::string picture, Format format, std::string_view number);
bool has_frame_mark(const std::string& file, Format format, std::string_view number);

}  // namespace unfold::app

#include "unfold/views/sheets/syllabus.hpp"

#include "unfold/core/unicode.hpp"

namespace unfold::worksheet {

void widen(int& room, std::string_view text) {
  room = std::max(room, std::min(display_width(text), Room::widest));
}

}  // namespace unfold::worksheet

#pragma once

#include "unfold/views/sheets/syllabus.hpp"

namespace unfold {

/// A few calls of each size that can be followed by hand, and named without doubt.
struct ProgramTopics {
  std::vector<worksheet::Topic> topics;
  worksheet::Room room{8, 8, 4};
  const Call* first_call = nullptr;  ///< of the whole run
};

/// Refuses a run that has none, or of which only a part was saved.
ProgramTopics topics_of(const Run& run);

/// Whether a student can arrive at this text: no part of it is cut or unknown.
inline bool can_be_worked_out(std::string_view text) { return !text.contains("…"); }

}  // namespace unfold

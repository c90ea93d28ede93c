// Where among a function's statements a probe can stand, and what it should tell of there.
#pragma once

#include "unfold/languages/c/instrument/survey.hpp"

namespace unfold::capture {

/// The place in front of a statement or a condition, if the child is one.
std::optional<Mark> mark_for(CXCursor parent, CXCursor child, bool is_last);
bool is_loop(CXCursor statement);
/// Whether it does something itself. A `for` is a step at its condition, and not again before that.
bool is_step(CXCursor parent, const std::vector<CXCursor>& siblings, const CXCursor& child);
/// `s->items`, where it is not just subscripted.
bool is_member_array_as_pointer(CXCursor parent, CXCursor child);
/// Adds the variables that the child declares, if any. A loop's own are told of at the start of its
/// body, which is the `last` child.
void note_declaration(CXCursor parent, CXCursor child, CXCursor last, unsigned scope_end,
                      Definition& function);

}  // namespace unfold::capture

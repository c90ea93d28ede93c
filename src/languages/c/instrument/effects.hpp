// What a function's own code reads and changes. Where that is in doubt, it is taken to do so.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "unfold/languages/c/instrument/syntax.hpp"

namespace unfold::capture {

/// The same for all declarations of a variable or field.
unsigned key_of(CXCursor variable);

struct Effects {
  std::map<unsigned, CXCursor> used;  ///< variables, and fields of `this`
  std::set<unsigned> changed;         ///< themselves, or what they lead to
  std::set<unsigned> lent;            ///< by address or reference, to the user's own code
  bool writes_indirectly = false;     ///< through a pointer, a reference or an iterator
  bool uses_world = false;  ///< input, the clock, random numbers, or code that is not here
};

Effects effects_of(CXCursor code);

/// The table that an expression takes an entry from, as `memo[n]` and `found->second` do.
std::optional<CXCursor> table_read_by(CXCursor expression);

/// Whether a function of the library, with this name, prints.
bool is_printer(std::string_view name);

}  // namespace unfold::capture

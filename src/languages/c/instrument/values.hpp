// Writes the code that shows a value. C++ has the probe's templates for most of this; C has none.
#pragma once

#include <string>

#include "unfold/languages/c/instrument/syntax.hpp"

namespace unfold::capture {

/// Whether it is a number, a character, an enumerator or a pointer.
bool is_scalar(CXType type);
bool is_char_pointer(CXType type);

/// A string literal for `unfold_put_enumerator`, or nothing if the type is no enumeration.
std::string enumerators_of(CXType type);

/// An expression that puts the value of a variable, or of a parameter, which is never an array.
std::string put_value(const std::string& variable, CXType type, Language language);

/// The members that let the probe show a C++ class.
std::string showing_members(CXCursor definition);

}  // namespace unfold::capture

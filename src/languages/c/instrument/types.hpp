// Describes types to the runtime: by a table at the end of the program, or in C++, for all but the
// plainest, by the probe's templates.
#pragma once

#include <map>
#include <string>

#include "unfold/languages/c/instrument/syntax.hpp"

namespace unfold::capture {

/// Whether it is a number, a character, an enumerator or a pointer.
bool is_scalar(CXType type);
bool is_array(CXType type);
bool is_reference(CXType type);
/// The canonical type, without its reference.
CXType referred_type(CXType type);
/// What an array or a pointer leads to; invalid for any other type.
CXType element_of(CXType type);

class Types {
 public:
  Types(const Preprocessed& source, Language language);

  /// An expression for the `unfold_type` of a value.
  std::string describe(const std::string& value, CXType type);
  /// The same for a parameter, which is a pointer even if it is written as an array.
  std::string describe_parameter(const std::string& value, CXType type);
  /// How a variable or field is used within `code`, as the runtime's hints.
  int hints(CXCursor variable, std::string_view code) const;

  /// The members that let the probe show a C++ class.
  std::string showing_members(CXCursor definition);
  /// The table, once every type has been described.
  std::string definitions() const;

 private:
  bool is_in_table(CXType type) const;
  std::string entry_for(CXType type);
  std::string added(std::string entry);
  std::string struct_entry(CXType type, std::size_t place);
  std::string showing_member(CXCursor member);

  const Preprocessed& source_;
  Language language_;
  std::string code_;  ///< all of the user's
  std::map<const void*, std::size_t> places_;
  std::vector<std::string> entries_;
  std::string fields_;
};

}  // namespace unfold::capture

// Writes variables, and what they point to, as JSON.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#ifndef UNFOLD_VALUES_ONLY
#define UNFOLD_DECLARATIONS_ONLY
#endif
#include "unfold/probe.h"
// The hooks build on the probe.
#include "unfold/languages/c/runtime/hooks.h"

namespace unfold::capture {

struct Variable {
  enum class Role : std::uint8_t { parameter, local, shared };

  const char* name;
  const void* address;
  const unfold_type* type;  ///< null if it cannot be shown
  int hints;
  Role role;
  bool has_identity;  ///< whether a parameter led to something that the call could change
  unsigned from, to;  ///< a local's scope
  /// The end of the array that it last pointed into. Another array may start there.
  std::uintptr_t array_end;
  unfold_type shapes[2];  ///< for a type whose size only the run knows
};

/// The text of one event.
class EventText {
 public:
  /// `parameters` give the indexes around which a long sequence is kept.
  void begin(std::span<const Variable> parameters);
  void add(std::string_view text);
  void add(char letter) { add({&letter, 1}); }
  /// `array_end` is where the same variable's array ended in the call before.
  void add_value(Variable& variable, std::uintptr_t array_end = 0);
  /// Adds `"name":value` to an object, unless there is nothing to show.
  void add_member(Variable& variable);

  std::string_view view() const { return {bytes_, size_}; }
  bool is_partial() const;

 private:
  void add_with_objects(std::string_view text);

  std::size_t size_;
  char bytes_[1 << 20];
};

/// Counts towards the point at which less of each value is kept.
void note_progress(std::uint64_t calls);

}  // namespace unfold::capture

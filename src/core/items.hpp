// Reaches a list's items by their indexes, though some may have been cut.
#pragma once

#include "unfold/core/value.hpp"

namespace unfold {

struct Item {
  std::int64_t index;  ///< in the whole list; of a cut, its first item's
  const Value* value;
};

/// They end at a cut of unknown length, past which no index is known.
std::vector<Item> items_of(const Value& list);
std::int64_t length_of(const Value& list);
/// Null if there is none, or it was cut.
const Value* item_at(const Value& list, std::int64_t index);

/// Items `first` to `end`, without `end`, of a list or of ASCII text.
Value slice(const Value& value, std::int64_t first, std::int64_t end);
/// ASCII text as a list of characters, and anything else as it is.
Value with_letters_apart(const Value& value);
/// If it has more than `most` items, a list with all but its ends and what is near `places` cut.
Value cut_around(const Value& list, const std::vector<std::int64_t>& places, std::int64_t most);

}  // namespace unfold

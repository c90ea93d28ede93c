// Questions that suit any recursion, for a domain to put in its syllabus.
#pragma once

#include "unfold/views/sheets/syllabus.hpp"

namespace unfold::worksheet {

Draft ask_tree(const Setting& setting);
Draft ask_trace(const Setting& setting);
Draft ask_leaves(const Setting& setting);
Draft ask_leaf(const Setting& setting);
Draft ask_stack(const Setting& setting);

/// What a careless student might write in place of a leaf. With none, the listing's other lines.
using Slips = std::function<std::vector<std::string>(const Leaf& right, const Count& number)>;
Draft ask_mistake(const Setting& setting, const Slips& slips);

/// A form with a blank, and a mark, for each count. The first is always that of the calls.
Draft ask_counts(const Setting& setting, const std::vector<std::pair<std::string, Count>>& others);

/// A leaf to ask about or, in a topic that has none, a call.
struct Spot {
  Count number;
  int depth;
};

/// Picks one, and keeps the inside of the topic from being shown. Nothing if a question of this
/// kind has the spot already.
std::optional<Spot> claim_spot(const Setting& setting, std::string_view kind);

/// In digits, in powers of two, or both, as a person would want it.
std::string readable(const Count& number);

/// Whether `text` holds `part`, and not just inside a longer word or number.
bool mentions(std::string_view text, std::string_view part);

}  // namespace unfold::worksheet

#pragma once

#include "unfold/core/format.hpp"
#include "unfold/core/run.hpp"
#include "unfold/core/writer.hpp"

namespace unfold {

/// Tells a sink of the leaves to show, in place of the run's own source.
using LeafFeed = std::function<void(Sink& sink)>;

/// Lists a range of the numbered leaves, one a line, as text, CSV or JSON Lines.
void write_moves(const Run& run, const Range& range, Format format, Writer& out,
                 const LeafFeed& feed = {});

/// The leaf's fields, after a `move` field with its number.
Value leaf_record(const Domain& domain, const Leaf& leaf, std::string_view number);
/// JSON for such a record, with Leaf::number_mark where that was its number.
std::string json_pattern(const Value& record);

}  // namespace unfold

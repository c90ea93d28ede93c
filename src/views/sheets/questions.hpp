// Each kind of question is a function. It enters what it asks for and shows in the ledger, and
// gives nothing if the topic does not suit it or the ledger objects.
#pragma once

#include "unfold/views/sheets/ledger.hpp"
#include "unfold/views/sheets/random.hpp"
#include "unfold/views/sheets/sheet.hpp"
#include "unfold/views/sheets/topics.hpp"

namespace unfold::worksheet {

struct Setting {
  const Run& course;  ///< the subject, of which the topic is a variant or a part
  const Topic& topic;
  const Window& window;
  const Room& room;
  Ledger& ledger;
  Random& random;

  const Run& run() const { return topic.run; }
  const Source& source() const { return *topic.run.source; }
  const Call& call() const { return *topic.call; }
};

using Draft = std::optional<Sheet::Question>;

Draft ask_tree(const Setting& setting);
Draft ask_trace(const Setting& setting);
Draft ask_moves(const Setting& setting);
Draft ask_mistake(const Setting& setting);
Draft ask_move(const Setting& setting);
Draft ask_pegs(const Setting& setting);
Draft ask_stack(const Setting& setting);
Draft ask_count(const Setting& setting);

}  // namespace unfold::worksheet

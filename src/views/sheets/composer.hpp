#pragma once

#include "unfold/views/sheets/syllabus.hpp"

namespace unfold::worksheet {

using Kinds = std::vector<const QuestionKind*>;

/// The questions of one sheet, and the topic of each.
struct Paper {
  std::vector<Sheet::Question> questions;
  std::vector<const Topic*> topics;
};

/// Draws up sheets by trial, each time from a clean ledger.
class Composer {
 public:
  /// With a model, each question is as hard as the model's: its topic is as large, and it has as
  /// many steps and marks.
  Composer(const Syllabus& syllabus, const Window& window, std::uint64_t seed,
           const Paper* model = nullptr)
      : syllabus_(syllabus), window_(window), model_(model), random_(seed) {}

  /// Questions that were asked for by name are worth having on lesser topics.
  void settle_for_less() { settles_ = true; }

  /// For when the best sheets have all been made.
  void stop_being_choosy() { is_ever_choosy_ = false; }

  /// With `own_first`, the first question is about the subject's own call.
  std::optional<Paper> compose(const Kinds& kinds, bool own_first = false);

 private:
  std::optional<Paper> try_once(const Kinds& kinds, bool own_first);
  bool ask(const QuestionKind& kind, const Topic& topic, std::size_t place, Ledger& ledger,
           Paper& paper);
  std::vector<const Topic*> topics_for(const QuestionKind& kind, std::size_t place);

  const Syllabus& syllabus_;
  const Window& window_;
  const Paper* model_;
  Random random_;
  bool settles_ = false;
  bool is_ever_choosy_ = true;
  bool is_choosy_ = true;
};

}  // namespace unfold::worksheet

#include "unfold/views/sheets/composer.hpp"

#include <algorithm>
#include <numeric>

namespace unfold::worksheet {

std::optional<Paper> Composer::compose(const Kinds& kinds, bool own_first) {
  constexpr int attempts = 80;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    is_choosy_ = is_ever_choosy_ && (attempt < attempts / 4 || !settles_);
    if (auto paper = try_once(kinds, own_first)) return paper;
  }
  return {};
}

std::optional<Paper> Composer::try_once(const Kinds& kinds, bool own_first) {
  std::vector<std::size_t> places(kinds.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, {}, [&](std::size_t place) { return kinds[place]->turn; });

  Ledger ledger = syllabus_.ledger;
  Paper paper{std::vector<Sheet::Question>(kinds.size()), std::vector<const Topic*>(kinds.size())};
  for (const std::size_t place : places) {
    const QuestionKind& kind = *kinds[place];
    std::vector<const Topic*> topics = topics_for(kind, place);
    if (own_first && place == 0) {
      std::erase_if(topics, [&](const Topic* topic) { return topic != kind.topics.data(); });
    }
    const auto suits = [&](const Topic* topic) { return ask(kind, *topic, place, ledger, paper); };
    if (std::ranges::none_of(topics, suits)) return {};
  }
  return paper;
}

bool Composer::ask(const QuestionKind& kind, const Topic& topic, std::size_t place, Ledger& ledger,
                   Paper& paper) {
  // A question may fail on a good topic by the luck of its draw.
  constexpr int draws = 6;
  const Sheet::Question* model = model_ != nullptr ? &model_->questions[place] : nullptr;
  for (int draw = 0; draw < draws; ++draw) {
    Ledger trial = ledger;
    if (!trial.name(*topic.call)) return false;
    Draft draft = kind.ask({syllabus_, topic, window_, model, is_choosy_, trial, random_});
    if (!draft) continue;
    if (model != nullptr && (draft->steps != model->steps || draft->marks != model->marks))
      continue;
    ledger = std::move(trial);
    paper.questions[place] = std::move(*draft);
    paper.topics[place] = &topic;
    return true;
  }
  return false;
}

/// The best first.
std::vector<const Topic*> Composer::topics_for(const QuestionKind& kind, std::size_t place) {
  std::vector<const Topic*> topics;
  for (const Topic& topic : kind.topics) {
    if (model_ == nullptr || topic.call->size == model_->topics[place]->call->size) {
      topics.push_back(&topic);
    }
  }
  random_.shuffle(topics);
  if (!is_choosy_ || topics.empty()) return topics;
  const auto rank = [&](const Topic* topic) {
    const Count nodes = topic->nodes();
    return nodes > kind.largest ? nodes : kind.largest - nodes;
  };
  std::ranges::stable_sort(topics, {}, rank);
  // Each call that is asked about is one that no tree may open, so the rest keep to their best.
  if (kind.turn < QuestionKind::late) {
    topics.erase(std::ranges::upper_bound(topics, rank(topics.front()), {}, rank), topics.end());
  }
  return topics;
}

}  // namespace unfold::worksheet

#include "unfold/views/steps/practice.hpp"

#include <algorithm>

namespace unfold {
namespace {

constexpr std::size_t most_choices = 4;
constexpr int farthest_choice = 60;  ///< in scenes

bool is_event(const Scene& scene) {
  using enum Step::Kind;
  return scene.step.kind != start && scene.step.kind != line && scene.step.kind != end;
}

std::string_view result_in(const Scene& scene) {
  const bool returns = scene.step.kind == Step::Kind::leave && scene.call != nullptr &&
                       scene.call->outcome == Outcome::returned;
  return returns ? scene.call->result : "";
}

/// What `words_of` gives for the scene and then for its neighbours, the nearest first, each once.
template <typename Words>
std::vector<std::string> choices_near(const Storyboard& board, int scene, const Words& words_of) {
  std::vector<std::string> choices;
  for (int turn = 0; turn < 2 * farthest_choice && choices.size() < most_choices; ++turn) {
    const int other = scene + (turn % 2 == 1 ? (turn + 1) / 2 : -turn / 2);
    if (other < 0 || other >= std::ssize(board.scenes) || !is_event(board.scenes[other])) continue;
    std::string words(words_of(board.scenes[other]));
    if (words.empty() || std::ranges::contains(choices, words)) continue;
    choices.push_back(std::move(words));
  }
  return choices;
}

std::optional<PracticeQuestion> question_of(std::string prompt, std::vector<std::string> choices) {
  if (choices.size() < 2) return std::nullopt;
  std::string answer = choices.front();
  std::ranges::sort(choices);
  return PracticeQuestion{std::move(prompt), std::move(answer), std::move(choices)};
}

}  // namespace

std::optional<PracticeQuestion> question_about(const Storyboard& board, int scene) {
  const Scene& asked = board.scenes[scene];
  if (!board.tree || !is_event(asked) || asked.told.headline.empty()) return std::nullopt;
  if (!result_in(asked).empty()) {
    auto question = question_of(fmt::format("What does {} return?", asked.call->text),
                                choices_near(board, scene, result_in));
    if (question) return question;
  }
  // Where a move shows its number, every choice has the next one.
  const Count next_leaf = asked.step.moves + (asked.step.leaf != nullptr ? 0 : 1);
  bool are_leaves = true;
  auto choices = choices_near(board, scene, [&](const Scene& other) {
    if (&other + 1 == &asked) return std::string();  // That one is on the screen.
    const Leaf* leaf = other.step.leaf;
    are_leaves = are_leaves && leaf != nullptr;
    return leaf != nullptr && leaf->shows_number() ? leaf->text(next_leaf) : other.told.headline;
  });
  return question_of(are_leaves ? fmt::format("Which {} comes next?", board.run.leaf_noun())
                                : "What happens next?",
                     std::move(choices));
}

}  // namespace unfold

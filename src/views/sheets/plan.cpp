#include "unfold/views/sheets/plan.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/sheets/preface.hpp"
#include "unfold/views/sheets/questions.hpp"

namespace unfold::worksheet {
namespace {

using Questions = std::vector<Sheet::Question>;

struct Recipe {
  Exercise exercise;
  Draft (*ask)(const Setting&);
  int largest;             ///< the nodes of the largest call of a program that it prefers
  std::string_view needs;  ///< of a program
};

/// In the order that they are drawn up. Trees and traces come last, as they can blank whatever the
/// others ask for.
constexpr std::array<Recipe, 8> recipes = {{
    {Exercise::mistake, ask_mistake, 48, "a call that prints different lines"},
    {Exercise::moves, ask_moves, 48, "a call that prints several lines"},
    {Exercise::move, ask_move, 128, "a call that prints"},
    {Exercise::pegs, ask_pegs, 0, "the puzzle: a number of disks or a written call"},
    {Exercise::stack, ask_stack, 128, "nested calls whose arguments can be worked out"},
    {Exercise::count, ask_count, 128, "a call that makes calls"},
    {Exercise::tree, ask_tree, usual_nodes, "nested calls with values that can be worked out"},
    {Exercise::trace, ask_trace, usual_nodes, "nested calls with values that can be worked out"},
}};

/// How often to try for a sheet before giving up, and for one that is unlike those before it.
constexpr int attempts = 80;
constexpr int attempts_at_novelty = 300;

class Composer {
 public:
  Composer(const WorksheetPlan& plan, const Syllabus& syllabus, std::uint64_t seed)
      : plan_(plan), syllabus_(syllabus), random_(seed) {}

  /// With `own_first`, the first question is about the subject's own call.
  std::optional<Questions> compose(const std::vector<Exercise>& exercises, bool own_first = false) {
    own_first_ = own_first;
    for (int attempt = 0; attempt < attempts; ++attempt) {
      // Questions that were asked for by name are worth having on lesser calls.
      is_choosy_ = attempt < attempts / 4 || plan_.exercises.empty();
      if (auto questions = try_once(exercises)) return questions;
    }
    return {};
  }

 private:
  std::optional<Questions> try_once(const std::vector<Exercise>& exercises) {
    Ledger ledger;
    Questions questions(exercises.size());
    for (const Recipe& recipe : recipes) {
      for (std::size_t place = 0; place < exercises.size(); ++place) {
        if (exercises[place] != recipe.exercise) continue;
        Draft draft = ask(recipe, topics_for(recipe, own_first_ && place == 0), ledger);
        if (!draft) return {};
        questions[place] = std::move(*draft);
      }
    }
    return questions;
  }

  Draft ask(const Recipe& recipe, const std::vector<const Topic*>& topics, Ledger& ledger) {
    // A question may fail on a good topic by the luck of its draw.
    constexpr int draws = 6;
    for (const Topic* topic : topics) {
      for (int draw = 0; draw < draws; ++draw) {
        Ledger trial = ledger;
        Draft draft = recipe.ask({plan_.run, *topic, plan_.window, syllabus_.room, trial, random_});
        if (!draft) continue;
        ledger = std::move(trial);
        return draft;
      }
    }
    return {};
  }

  /// The best first: for a program, the largest that are not too large.
  std::vector<const Topic*> topics_for(const Recipe& recipe, bool own) {
    const auto& all = recipe.exercise == Exercise::count ? syllabus_.counted : syllabus_.topics;
    if (own) return {&all.front()};
    if (recipe.exercise == Exercise::pegs && !plan_.run.hanoi) return {};
    std::vector<const Topic*> topics(all.size());
    std::ranges::transform(all, topics.begin(), [](const Topic& topic) { return &topic; });
    random_.shuffle(topics);
    if (plan_.run.hanoi || !is_choosy_) return topics;
    const auto rank = [&](const Topic* topic) {
      const int nodes = static_cast<int>(topic->nodes());
      return nodes > recipe.largest ? nodes : -nodes;
    };
    std::ranges::stable_sort(topics, {}, rank);
    // Each call that is asked about is one that no tree may open, so the rest keep to their best.
    if (recipe.exercise != Exercise::tree && recipe.exercise != Exercise::trace) {
      topics.erase(std::ranges::upper_bound(topics, rank(topics.front()), {}, rank), topics.end());
    }
    return topics;
  }

  const WorksheetPlan& plan_;
  const Syllabus& syllabus_;
  Random random_;
  bool own_first_ = false;
  bool is_choosy_ = true;
};

std::string_view name_of(Exercise exercise) { return exercise_names[static_cast<int>(exercise)]; }

[[noreturn]] void refuse(Exercise exercise, const Run& run, bool possible_alone) {
  if (possible_alone) {
    fail("no {} question is left that would not repeat or give away another; ask fewer questions{}",
         name_of(exercise), run.hanoi ? "" : ", or run the program on a larger input");
  }
  if (run.hanoi) {
    fail(
        "a {} question about {} would have nothing to tell apart; use a --move-format that names "
        "the pegs",
        name_of(exercise), run.title());
  }
  fail("{} is no subject for a {} question, which needs {}", run.title(), name_of(exercise),
       std::ranges::find(recipes, exercise, &Recipe::exercise)->needs);
}

/// Those that were chosen, if they go together; or else as many as do. The seed has no say in it.
std::vector<Exercise> settle_exercises(const WorksheetPlan& plan, const Syllabus& syllabus) {
  using enum Exercise;
  Composer composer(plan, syllabus, 0);
  const bool chosen = !plan.exercises.empty();
  // A small run has room for a tree or a trace, but seldom both.
  std::vector<Exercise> settled = {tree, stack, moves, count, move, pegs, mistake, trace};
  if (chosen) settled = plan.exercises;
  if (!composer.compose(settled)) {
    for (const Exercise exercise : std::exchange(settled, {})) {
      settled.push_back(exercise);
      if (composer.compose(settled)) continue;
      if (chosen) refuse(exercise, plan.run, composer.compose({exercise}).has_value());
      settled.pop_back();
    }
  }
  const bool shapes_tree = plan.window.depth || plan.window.hide_base;
  if (!chosen && (settled.empty() || (shapes_tree && settled.front() != tree))) {
    refuse(tree, plan.run, false);
  }
  if (!chosen) std::ranges::sort(settled);
  return settled;
}

void check_window(const WorksheetPlan& plan) {
  const Window& window = plan.window;
  if (window.depth == 0) fail("--depth 0 leaves no blanks to fill in; use 1 or more");
  if (!plan.run.hanoi && (window.focus || window.range)) {
    fail(
        "--{} counts in a program's whole run, but its questions are about parts of it; use "
        "--depth, or a smaller input",
        window.focus ? "focus" : "range");
  }
}

/// Of what the student sees. It is FNV-1a, since `std::hash` differs between platforms.
std::uint64_t fingerprint(const Questions& questions) {
  std::uint64_t hash = 0xCBF29CE484222325;
  const auto add = [&](std::string_view text) {
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  };
  for (const Sheet::Question& question : questions) {
    add(question.prompt);
    for (const Sheet::Line& line : question.lines) {
      for (const Sheet::Piece& piece : line.pieces) add(piece.is_blank() ? "\n" : piece.text);
    }
  }
  return hash;
}

}  // namespace
}  // namespace unfold::worksheet

namespace unfold {

std::vector<Sheet> make_keys(const WorksheetPlan& plan) {
  using namespace worksheet;
  check_window(plan);
  Syllabus syllabus = syllabus_of(plan.run);
  if (plan.exercises.empty()) syllabus = weightiest(std::move(syllabus));
  Sheet blank = preface(plan.run, syllabus);
  if (!plan.title.empty()) blank.title = plan.title;
  const std::vector<Exercise> exercises = settle_exercises(plan, syllabus);

  Composer composer(plan, syllabus, plan.seed);
  std::vector<Sheet> keys;
  std::set<std::uint64_t> fingerprints;
  bool own_first = plan.seed == 0 && plan.run.hanoi;
  for (int failures = 0; std::ssize(keys) < plan.copies;) {
    auto questions = composer.compose(exercises, std::exchange(own_first, false));
    if (questions && fingerprints.insert(fingerprint(*questions)).second) {
      Sheet& key = keys.emplace_back(blank);
      key.number = fmt::format("{} ({:04X})", keys.size(), fingerprint(*questions) % 0xFFFF);
      key.questions = std::move(*questions);
      failures = 0;
    } else if (++failures == attempts_at_novelty) {
      fail("these questions about {} make only {}, not {}; ask for fewer copies or more questions",
           plan.run.title(), counted(keys.size(), "different sheet"), plan.copies);
    }
  }
  return keys;
}

}  // namespace unfold

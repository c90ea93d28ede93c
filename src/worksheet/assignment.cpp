#include "unfold/worksheet/assignment.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "unfold/base/error.hpp"
#include "unfold/base/words.hpp"
#include "unfold/worksheet/printing.hpp"
#include "worksheet/preface.hpp"
#include "worksheet/questions.hpp"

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

/// How often to try for a sheet, or for one that is new, before giving up.
constexpr int attempts = 300;

class Composer {
 public:
  Composer(const Assignment& assignment, const Syllabus& syllabus, std::uint64_t seed)
      : assignment_(assignment), syllabus_(syllabus), random_(seed) {}

  /// With `own_first`, the first question is about the subject's own call.
  std::optional<Questions> compose(const std::vector<Exercise>& exercises, bool own_first = false) {
    for (int attempt = 0; attempt < attempts; ++attempt) {
      if (auto questions = try_once(exercises, own_first)) return questions;
    }
    return {};
  }

 private:
  std::optional<Questions> try_once(const std::vector<Exercise>& exercises, bool own_first) {
    Ledger ledger;
    Questions questions(exercises.size());
    for (const Recipe& recipe : recipes) {
      for (std::size_t place = 0; place < exercises.size(); ++place) {
        if (exercises[place] != recipe.exercise) continue;
        Draft draft = ask(recipe, topics_for(recipe, own_first && place == 0), ledger);
        if (!draft) return {};
        questions[place] = std::move(*draft);
      }
    }
    return questions;
  }

  Draft ask(const Recipe& recipe, const std::vector<const Topic*>& topics, Ledger& ledger) {
    // A question may fail on a good topic by the luck of its draw.
    constexpr int draws = 3;
    for (const Topic* topic : topics) {
      for (int draw = 0; draw < draws; ++draw) {
        Ledger trial = ledger;
        Draft draft = recipe.ask(
            {assignment_.run, *topic, assignment_.window, syllabus_.room, trial, random_});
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
    if (recipe.exercise == Exercise::pegs && !assignment_.run.hanoi) return {};
    std::vector<const Topic*> topics(all.size());
    std::ranges::transform(all, topics.begin(), [](const Topic& topic) { return &topic; });
    random_.shuffle(topics);
    if (assignment_.run.hanoi) return topics;
    std::ranges::stable_sort(topics, {}, [&](const Topic* topic) {
      const std::uint64_t nodes = (topic->call->size.calls + topic->call->size.moves).word();
      const int size = static_cast<int>(std::bit_width(nodes));
      return std::cmp_greater(nodes, recipe.largest) ? size : -size;
    });
    return topics;
  }

  const Assignment& assignment_;
  const Syllabus& syllabus_;
  Random random_;
};

std::string_view name_of(Exercise exercise) { return exercise_names[static_cast<int>(exercise)]; }

[[noreturn]] void refuse(Exercise exercise, const Run& run, bool possible_alone) {
  if (possible_alone) {
    fail("no {} question is left that would not repeat or give away another; ask fewer questions{}",
         name_of(exercise), run.hanoi ? "" : ", or run the program on a larger input");
  }
  if (run.hanoi) {
    fail("the {} of {} has no blanks to fill in; show more of it", name_of(exercise), run.title());
  }
  fail("{} is no subject for a {} question, which needs {}", run.title(), name_of(exercise),
       std::ranges::find(recipes, exercise, &Recipe::exercise)->needs);
}

/// Those that were chosen, if they go together; or else all that do. The seed has no say in it.
std::vector<Exercise> settle_exercises(const Assignment& assignment, const Syllabus& syllabus) {
  Composer composer(assignment, syllabus, 0);
  const bool chosen = !assignment.exercises.empty();
  std::vector<Exercise> wanted = assignment.exercises;
  for (std::size_t kind = 0; !chosen && kind < exercise_names.size(); ++kind) {
    wanted.push_back(static_cast<Exercise>(kind));
  }
  if (composer.compose(wanted)) return wanted;
  std::vector<Exercise> settled;
  for (const Exercise exercise : wanted) {
    settled.push_back(exercise);
    if (composer.compose(settled)) continue;
    if (chosen) refuse(exercise, assignment.run, composer.compose({exercise}).has_value());
    settled.pop_back();
  }
  if (settled.empty()) refuse(wanted.front(), assignment.run, false);
  return settled;
}

/// FNV-1a of what the student sees, since `std::hash` differs between platforms.
std::uint64_t fingerprint(const Sheet& key) {
  const Sheet sheet = without_answers(key);
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : written([&](Writer& out) {
         write_sheets({&sheet, 1}, Format::text, out);
       })) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  }
  return hash;
}

}  // namespace
}  // namespace unfold::worksheet

namespace unfold {

std::vector<Sheet> make_keys(const Assignment& assignment) {
  using namespace worksheet;
  const Syllabus syllabus = syllabus_of(assignment.run);
  Sheet blank = preface(assignment.run, syllabus);
  if (!assignment.title.empty()) blank.title = assignment.title;
  const std::vector<Exercise> exercises = settle_exercises(assignment, syllabus);

  Composer composer(assignment, syllabus, assignment.seed);
  std::vector<Sheet> keys;
  std::set<std::uint64_t> fingerprints;
  bool own_first = assignment.seed == 0 && assignment.run.hanoi;
  for (int failures = 0; std::ssize(keys) < assignment.copies;) {
    auto questions = composer.compose(exercises, std::exchange(own_first, false));
    Sheet key = blank;
    if (questions) key.questions = std::move(*questions);
    const std::uint64_t mark = fingerprint(key);
    if (questions && fingerprints.insert(mark).second) {
      key.number = fmt::format("{} ({:04X})", keys.size() + 1, mark % 0xFFFF);
      keys.push_back(std::move(key));
      failures = 0;
    } else if (++failures == attempts) {
      fail("these questions about {} make only {}, not {}; ask for fewer copies or more questions",
           assignment.run.title(), counted(keys.size(), "different sheet"), assignment.copies);
    }
  }
  return keys;
}

}  // namespace unfold

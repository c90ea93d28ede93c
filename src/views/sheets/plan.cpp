#include "unfold/views/sheets/plan.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/sheets/composer.hpp"

namespace unfold::worksheet {
namespace {

const QuestionKind& kind_named(std::string_view name, const Syllabus& syllabus, const Run& run) {
  std::vector<std::string_view> names;
  for (const QuestionKind& kind : syllabus.kinds) {
    if (kind.name == name) return kind;
    names.push_back(kind.name);
  }
  fail("{} has no kind of question called {}; use {}, joined by commas{}", run.title(),
       in_quotes(name), one_of(names), suggestion(name, names));
}

void drop_slight_topics(QuestionKind& kind) {
  Count best = 0;
  for (const Topic& topic : kind.topics) best = std::max(best, topic.nodes());
  best = std::min<Count>(best, usual_nodes);
  std::erase_if(kind.topics, [&](const Topic& topic) { return topic.nodes() * 4 < best; });
}

[[noreturn]] void refuse(const QuestionKind& kind, const Run& run) {
  fail("{} is no subject for a {} question, which needs {}", run.title(), kind.name, kind.needs);
}

/// The kinds of question, and the sheet that every copy must be as hard as.
struct Pattern {
  Kinds kinds;
  Paper model;
};

Pattern chosen_pattern(const WorksheetPlan& plan, const Syllabus& syllabus) {
  Composer composer(syllabus, plan.window, 0);
  composer.settle_for_less();
  Kinds kinds;
  for (const std::string& name : plan.kinds) kinds.push_back(&kind_named(name, syllabus, plan.run));
  if (auto paper = composer.compose(kinds)) return {kinds, std::move(*paper)};

  Pattern pattern;
  for (const QuestionKind* kind : kinds) {
    pattern.kinds.push_back(kind);
    auto paper = composer.compose(pattern.kinds);
    if (!paper && !composer.compose({kind})) refuse(*kind, plan.run);
    if (!paper) {
      fail(
          "no {} question is left that would not repeat or give away another; ask fewer "
          "questions{}",
          kind->name, syllabus.remedy);
    }
    pattern.model = std::move(*paper);
  }
  return pattern;
}

/// As many of the usual kinds as go together, and leave the first question most of its size.
Pattern usual_pattern(const WorksheetPlan& plan, const Syllabus& syllabus) {
  Composer composer(syllabus, plan.window, 0);
  Pattern pattern;
  Count first_alone;
  const bool shapes_tree = plan.window.depth || plan.window.hide_base;
  for (const std::string_view name : syllabus.usual) {
    const QuestionKind& kind = kind_named(name, syllabus, plan.run);
    Kinds kinds = pattern.kinds;
    kinds.insert(std::ranges::upper_bound(kinds, &kind), &kind);
    auto paper = composer.compose(kinds);
    if (paper && pattern.kinds.empty()) first_alone = paper->topics.front()->nodes();
    if (paper && paper->topics.front()->nodes() * 5 >= first_alone * 2) {
      pattern = {kinds, std::move(*paper)};
    } else if (shapes_tree && name == "tree") {
      refuse(kind, plan.run);
    }
  }
  if (pattern.kinds.empty()) refuse(syllabus.kinds.front(), plan.run);
  return pattern;
}

/// Of what the student sees. It is FNV-1a, since `std::hash` differs between platforms.
std::uint64_t fingerprint(const Paper& paper) {
  std::uint64_t hash = 0xCBF29CE484222325;
  const auto add = [&](std::string_view text) {
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  };
  for (const Sheet::Question& question : paper.questions) {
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
  constexpr int attempts_at_novelty = 300;
  if (plan.window.depth == 0) fail("--depth 0 leaves no blanks to fill in; use 1 or more");
  const std::shared_ptr<Syllabus> offered = plan.run.domain->syllabus(plan.run, plan.window);
  if (!offered) fail("there are no questions to ask about {}", plan.run.title());
  Syllabus& syllabus = *offered;
  if (!plan.title.empty()) syllabus.preface.title = plan.title;
  if (plan.kinds.empty() && !syllabus.has_subject) {
    std::ranges::for_each(syllabus.kinds, drop_slight_topics);
  }
  const auto [kinds, model] = (plan.kinds.empty() ? usual_pattern : chosen_pattern)(plan, syllabus);

  Composer composer(syllabus, plan.window, plan.seed, &model);
  if (!plan.kinds.empty()) composer.settle_for_less();
  std::vector<Sheet> keys;
  std::set<std::uint64_t> fingerprints;
  bool own_first = plan.seed == 0 && syllabus.has_subject;
  for (int failures = 0; std::ssize(keys) < plan.copies;) {
    const bool is_own = std::exchange(own_first, false);
    auto paper = composer.compose(kinds, is_own);
    if (!paper && !is_own) paper = model;
    if (paper && fingerprints.insert(fingerprint(*paper)).second) {
      Sheet& key = keys.emplace_back(syllabus.preface);
      key.copy = static_cast<int>(keys.size());
      key.stamp = fmt::format("{:04X}", fingerprint(*paper) % 0xFFFF);
      key.questions = std::move(paper->questions);
      failures = 0;
    } else if (++failures == attempts_at_novelty / 3) {
      composer.stop_being_choosy();
    } else if (failures == attempts_at_novelty) {
      fail(
          "these questions about {} make only {} of equal difficulty, not {}; ask for fewer copies "
          "or more questions",
          plan.run.title(), counted(keys.size(), "different sheet"), plan.copies);
    }
  }
  return keys;
}

}  // namespace unfold

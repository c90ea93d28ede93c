#include "unfold/recurrence/questions.hpp"

#include <algorithm>
#include <numeric>

#include "unfold/core/error.hpp"
#include "unfold/recurrence/sketching.hpp"
#include "unfold/views/text/levels.hpp"

namespace unfold::recurrence {
namespace {

using namespace worksheet;

constexpr int answer_room = 30;

/// All that can be asked. An empty answer is not known.
struct Answers {
  std::vector<TreeSketch::Row> rows;  ///< from level 1
  std::string height;
  std::string total;
};

Answers answers_in_numbers(const Run& run, const Subproblem& top) {
  constexpr std::size_t deepest_asked = 8;
  Answers answers{.height = std::to_string(top.size.depth), .total = top.value.marked()};
  const std::vector<Level> levels = levels_of(run).rows;
  for (std::size_t level = 1; level < levels.size() && level <= deepest_asked; ++level) {
    answers.rows.push_back(
        {std::to_string(level), levels[level].calls.text(), "", levels[level].cost.marked()});
  }
  return answers;
}

/// A level with calls of several sizes soon gets too long to write.
Answers answers_in_letters(const Recurrence& recurrence) {
  constexpr int deepest_asked = 8;
  const TreeSketch sketch = sketch_of(recurrence);
  Answers answers{.height = sketch.leaves.level, .total = sketch.total};
  for (int level = 1; level <= deepest_asked; ++level) {
    const TreeSketch::Row row = row_at(recurrence, level);
    if (level > 2 && row.sum.size() > answer_room) break;
    answers.rows.push_back(row);
  }
  return answers;
}

bool claim_kind(const Setting& setting, const std::string& kind) {
  return setting.ledger.claim({"", Fact::Aspect::question, kind});
}

Draft ask_levels(const Setting& setting, const std::vector<TreeSketch::Row>& rows,
                 const std::string& subject) {
  constexpr std::size_t most_asked = 3;
  if (rows.empty() || !claim_kind(setting, "levels")) return {};
  std::vector<std::size_t> picked(rows.size());
  std::iota(picked.begin(), picked.end(), 0);
  setting.random.shuffle(picked);
  picked.resize(std::min(picked.size(), most_asked));
  std::ranges::sort(picked);
  Sheet::Question question{
      .prompt = fmt::format("In the recursion tree of {}, how many calls are on each of these "
                            "levels, and what is the sum of their own costs?",
                            subject),
      .marks = 2 * static_cast<int>(picked.size())};
  for (const std::size_t place : picked) {
    const TreeSketch::Row& row = rows[place];
    question.lines.push_back({{{"Level " + row.level + ":  calls "},
                               {row.calls, 8},
                               {"  sum "},
                               {row.sum, answer_room}}});
  }
  return question;
}

QuestionKind one_answer(std::string_view name, const std::string& prompt, const std::string& answer,
                        std::string_view needs) {
  const auto ask = [=](const Setting& setting) -> Draft {
    if (answer.empty() || !claim_kind(setting, std::string(name))) return {};
    return Sheet::Question{.prompt = prompt, .lines = {{{{answer, answer_room}}}}, .marks = 2};
  };
  return {name, ask, needs};
}

}  // namespace

Syllabus recurrence_syllabus(const Run& run, const Study& study, const Window& window) {
  if (window != Window{})
    fail(
        "a recurrence's questions are about its whole tree; leave out --depth, --hide-base, "
        "--focus and --range");
  const bool in_numbers = study.top != nullptr;
  const Answers answers =
      in_numbers ? answers_in_numbers(run, *study.top) : answers_in_letters(study.recurrence);
  const std::string subject = run.domain->title();
  Syllabus syllabus{
      .preface =
          {.title = "Recursion trees",
           .code = study.recurrence.lines,
           .notes =
               {study.assumed(),
                "The first call is on level 0. A call's own cost leaves out the calls that it "
                "makes, and a base case costs its value.",
                in_numbers
                    ? ""
                    : fmt::format(
                          "Answer in terms of {}. Take it to be large, and leave rounding out.",
                          study.recurrence.variable)}},
      .kinds = {{"levels",
                 [=](const Setting& setting) { return ask_levels(setting, answers.rows, subject); },
                 "a call that makes calls"},
                one_answer("height",
                           "What is the height of the tree: on which level are its deepest calls?",
                           answers.height,
                           "calls that all divide the size, or all subtract from it"),
                one_answer(
                    "total",
                    in_numbers
                        ? fmt::format("Add up all the levels. What is {}?", subject)
                        : fmt::format("Add up all the levels. What is the order of growth of {}?",
                                      subject),
                    answers.total, "a growth that a theorem settles")},
      .usual = {"levels", "height", "total"},
      .has_subject = true};
  std::erase(syllabus.preface.notes, "");
  // The questions are about the whole tree, and so need no call of their own.
  static const Call no_call;
  for (QuestionKind& kind : syllabus.kinds) kind.topics = {{run, &no_call}};
  return syllabus;
}

}  // namespace unfold::recurrence

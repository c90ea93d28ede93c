#include "unfold/program/questions.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/program/comments.hpp"
#include "unfold/program/data_question.hpp"
#include "unfold/program/topics.hpp"
#include "unfold/views/sheets/questions.hpp"

namespace unfold {
namespace {

using namespace worksheet;

void check_fit_for_questions(const Run& run, const Window& window) {
  if (window.focus || window.range) {
    fail(
        "--{} counts in a program's whole run, but its questions are about parts of it; use "
        "--depth, or a smaller input",
        window.focus ? "focus" : "range");
  }
  if (!run.failure.empty()) {
    fail("a worksheet needs a run that ends well, but {}", split(run.failure, '\n').front());
  }
  if (run.domain->code().empty()) {
    fail("a worksheet shows the code, and this saved trace holds none; give the source file");
  }
}

/// Any comment could tell an answer.
Sheet program_preface(const Run& run, Dialect dialect, const Call& first_call) {
  constexpr std::size_t most_lines = 500;
  const std::vector<std::string> lines = run.domain->code();
  const std::string code = without_comments(joined({lines.begin(), lines.end()}, "\n"), dialect);
  Sheet sheet{.title = "Tracing recursion"};
  for (const std::string_view line : split(trimmed(code), '\n')) {
    sheet.code.emplace_back(line.substr(0, line.find_last_not_of(' ') + 1));
  }
  if (sheet.code.size() > most_lines) {
    fail("{} has {}, and a sheet shows at most {}; use a shorter program", run.title(),
         counted(sheet.code.size(), "line"), most_lines);
  }
  sheet.notes = {fmt::format("In this run of the program, the first call is {}.",
                             shortened(first_call.text, 200)),
                 "If the call in a question is made more than once, the first time is meant."};
  if (const std::string caption = run.domain->caption(); !caption.empty()) {
    sheet.notes.push_back("Calls are written in a short form. " + caption + ".");
  }
  if (!first_call.result.empty()) sheet.notes.emplace_back("A call's result is written after =.");
  if (run.source->size().moves > 0) {
    sheet.notes.emplace_back(
        "A call's lines include those of the calls that it makes, and are counted from 1. A line "
        "also ends where a call begins or returns.");
  }
  return sheet;
}

std::string without_spaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

/// The results that the code states, as `assert(fact(4) == 24)` does.
struct StatedResults : Sink {
  explicit StatedResults(const std::vector<std::string>& lines) : code(lines) {
    for (const std::string& line : code) packed.push_back(without_spaces(line));
  }

  Answer enter(const Call& call, const Position& /*at*/) override {
    const std::string text = without_spaces(std::string(call.text));
    for (std::size_t line = 0; line < code.size() && !call.result.empty(); ++line) {
      if (packed[line].contains(text) && mentions(code[line], call.result)) {
        ledger.show(Fact::result_of(call));
      }
    }
    return Answer::open;
  }

  const std::vector<std::string>& code;
  std::vector<std::string> packed;
  Ledger ledger;
};

Draft ask_program_counts(const Setting& setting, bool prints) {
  const Size& size = setting.call().size;
  std::vector<std::pair<std::string, Count>> counts;
  if (prints) counts.emplace_back("Lines printed:", size.moves);
  counts.emplace_back("Most calls open at once:", size.depth + 1);
  return ask_counts(setting, counts);
}

}  // namespace

Syllabus program_syllabus(const Run& run, Dialect dialect, const Window& window) {
  check_fit_for_questions(run, window);
  const auto [topics, room, first_call] = topics_of(run);
  const Sheet preface = program_preface(run, dialect, *first_call);
  StatedResults stated(preface.code);
  for (const Topic& topic : topics) topic.run.source->play(stated);

  const auto counts = [prints = run.source->size().moves > 0](const Setting& setting) {
    return ask_program_counts(setting, prints);
  };
  const auto mistake = [](const Setting& setting) { return ask_mistake(setting, nullptr); };
  constexpr std::string_view nested = "nested calls with values that can be worked out";
  constexpr int late = QuestionKind::late;
  return {.preface = preface,
          .kinds = {{"tree", ask_tree, nested, topics, usual_nodes, late},
                    {"trace", ask_trace, nested, topics, usual_nodes, late},
                    {"moves", ask_leaves, "a call that prints several lines", topics, 48, 1},
                    {"move", ask_leaf, "a call that prints", topics, 128, 2},
                    {"stack", ask_stack, "nested calls whose arguments can be worked out", topics,
                     128, 3},
                    {"data", ask_data, "calls that change a small array, grid or linked structure",
                     topics, 128, 3},
                    {"count", counts, "a call that makes calls", topics, 128, 4},
                    {"mistake", mistake, "a call that prints different lines", topics, 48, 0}},
          .usual = {"tree", "data", "stack", "moves", "count", "move", "mistake", "trace"},
          .phrases = {"the lines that {0} prints", "lines {1} to {2} of what {0} prints",
                      "line {1} of what {0} prints", "as {0} prints its line {1}"},
          .room = room,
          .ledger = stated.ledger,
          .remedy = ", or run the program on a larger input",
          .can_be_asked = can_be_worked_out};
}

}  // namespace unfold

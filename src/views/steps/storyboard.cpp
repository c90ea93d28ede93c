#include "unfold/views/steps/storyboard.hpp"

#include <algorithm>
#include <map>

#include "unfold/views/steps/narrator.hpp"
#include "unfold/views/steps/output_pile.hpp"
#include "unfold/views/steps/source_code.hpp"

namespace unfold {
namespace {

/// Keeps a pile like the call stack, in time that does not grow with the depth.
class StackFollower {
 public:
  explicit StackFollower(const Narrator& narrator) : narrator_(narrator) {}

  void follow(const Step& step) {
    const auto is_as_it_was = [&](std::size_t callee) {
      return callee < step.stack.size() && paused_.back().calls == step.stack[callee].at.calls;
    };
    while (!paused_.empty() && !is_as_it_was(paused_.size())) paused_.pop_back();
    int top = paused_.empty() ? Pile::no_row : paused_.back().row;
    for (std::size_t level = paused_.size(); level < step.stack.size(); ++level) {
      const bool is_paused = level + 1 < step.stack.size();
      top = pile.add(is_paused ? std::string(step.stack[level].call->text) : Narrator::top_of(step),
                     top, narrator_.detail_of(step, level));
      if (is_paused) paused_.push_back({step.stack[level + 1].at.calls, top});
    }
    pile.tops.push_back(top);
  }

  Pile pile{Pile::Kind::stack, "Call stack"};

 private:
  /// A frame stays the same for as long as it waits for one call.
  struct PausedFrame {
    Count calls;  ///< before that one
    int row;
  };

  const Narrator& narrator_;
  std::vector<PausedFrame> paused_;
};

/// Each traced function's first line, and its last; or every block's, if the run does not say.
std::map<int, int> functions_in(const Run& run, const std::vector<std::string>& lines) {
  const int count = static_cast<int>(lines.size());
  std::map<int, int> functions;
  const auto catalog = run.source->catalog();
  for (std::uint32_t id = 0; id < catalog->call_count(); ++id) {
    const int line = catalog->call(id).function->line;
    if (line < 1 || line > count || functions.contains(line)) continue;
    functions[line] = block_end(lines, line);
  }
  if (!functions.empty()) return functions;
  for (int line = 1; line <= count; ++line) {
    if (lines[line - 1].empty()) continue;
    functions[line] = block_end(lines, line);
    line = functions[line];
  }
  return functions;
}

MarkedCode marked_code(const Storyboard& board, const std::vector<std::string>& lines) {
  const int count = static_cast<int>(lines.size());
  MarkedCode code{board.run.file.empty() ? "Code" : board.title, lines, count, 0};
  for (int line = 1; line <= count; ++line) {
    const int number = board.run.domain->line_number(line);
    code.numbers.push_back(number == 0 ? "" : std::to_string(number));
  }
  const std::map<int, int> functions = functions_in(board.run, lines);
  for (const Scene& scene : board.scenes) {
    LineMarks& marks = code.marks.emplace_back(LineMarks{scene.told.line, scene.told.paused_line});
    const auto next = functions.upper_bound(marks.line);
    if (next == functions.begin() || std::prev(next)->second < marks.line) continue;
    const auto [first, last] = *std::prev(next);
    marks.heading = first;
    code.first = std::min(code.first, first);
    code.last = std::max(code.last, last);
    code.longest = std::max(code.longest, last - first + 1);
  }
  if (code.last == 0) {
    code.first = 1;
    code.last = count;
  }
  if (code.marks.front().line == 0) code.marks.front().heading = code.first;
  return code;
}

}  // namespace

Storyboard storyboard_of(const Run& run, const StepPlan& plan) {
  const Narrator narrator(run, plan);
  Storyboard board{.run = run, .title = run.title(), .caption = run.domain->caption()};
  if (run.source->size().calls > 0) board.tree = plan.window;
  StackFollower stack(narrator);
  OutputPile output(run);
  const auto add_scene = [&](const Step& step, Narration told) {
    stack.follow(step);
    output.follow(step);
    board.scenes.push_back({step, std::move(told), step.instant(),
                            step.stack.empty() ? Count(0) : step.stack.back().at.calls + 1,
                            static_cast<int>(step.stack.size()) - (step.ends_call() ? 1 : 0),
                            output.printed()});
    board.scenes.back().step.stack = {};
    if (!step.stack.empty()) board.scenes.back().call = &step.running();
  };
  for_each_step(run, plan, [&](const Step& step) { add_scene(step, narrator.tell(step)); });

  const bool is_over = !plan.window.range || plan.window.range->last == run.source->size().units();
  if (plan.closes && is_over && run.failure.empty() && board.scenes.back().level > 0) {
    const Size& size = run.source->size();
    add_scene({Step::Kind::end, board.scenes.back().step.number + 1, size.calls, size.moves},
              narrator.closing());
  }

  if (has_stack(run)) board.piles.push_back(std::move(stack.pile));
  if (!output.pile.rows.empty()) board.piles.push_back(std::move(output.pile));
  board.output = std::move(output.text);
  if (!narrator.code().empty()) board.codes.push_back(marked_code(board, narrator.code()));
  return board;
}

}  // namespace unfold

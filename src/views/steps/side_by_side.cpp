#include "unfold/views/steps/side_by_side.hpp"

#include <algorithm>
#include <map>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/text/table.hpp"

namespace unfold {
namespace {

/// A scene of each run.
using ScenePair = std::array<std::size_t, 2>;

/// A pile for each stack, queue or vector of a call that makes no calls, and so is a loop.
std::vector<Pile> loop_piles(const Storyboard& board, const StepPlan& plan) {
  const Run& run = board.run;
  std::map<std::string, Pile> piles;
  std::size_t scenes = 0;
  for_each_step(run, plan, [&](const Step& step) {
    if (step.stack.size() == 1 && step.running().is_base()) {
      const FrameNote note = run.domain->note(step.stack.back(), step.instant());
      for (const Value& held : note.variables) {
        if (held.kind != Value::Kind::list) continue;
        const bool is_stack = lower_case(held.text).find("queue") == std::string::npos;
        const std::string title = held.name + (is_stack ? ", last on top" : ", front first");
        Pile& pile =
            piles.try_emplace(title, Pile{is_stack ? Pile::Kind::stack : Pile::Kind::note, title})
                .first->second;
        std::vector<std::string> items;
        for (const Value& item : held.parts) items.push_back(item.text);
        pile.tops.resize(scenes, Pile::no_row);
        pile.add_scene(items);
      }
    }
    ++scenes;
  });
  std::vector<Pile> kept;
  for (auto& [name, pile] : piles) {
    pile.tops.resize(board.scenes.size(), Pile::no_row);
    if (!pile.rows.empty()) kept.push_back(std::move(pile));
  }
  return kept;
}

/// Two runs may divide their output differently, and put their spaces before or after.
std::vector<std::size_t> marks_printed(const Storyboard& board) {
  std::vector<std::size_t> counts;
  std::size_t count = 0;
  std::size_t read = 0;
  for (const Scene& scene : board.scenes) {
    for (; read < scene.printed; ++read) {
      if (static_cast<unsigned char>(board.output[read]) > ' ') ++count;
    }
    counts.push_back(count);
  }
  return counts;
}

/// A run prints only when the other has printed as much, or is about to. Their ends are left out.
std::vector<ScenePair> aligned(const std::array<Storyboard, 2>& boards) {
  const std::array printed = {marks_printed(boards[0]), marks_printed(boards[1])};
  std::vector<ScenePair> pairs;
  for (ScenePair now{};;) {
    pairs.push_back(now);
    const auto next_output = [&](int side) -> std::size_t {
      const std::size_t next = now[side] + 1;
      const std::vector<Scene>& scenes = boards[side].scenes;
      if (next == scenes.size() || scenes[next].step.kind == Step::Kind::end) return SIZE_MAX;
      return scenes[next].step.leaf == nullptr ? 0 : printed[side][next];
    };
    const std::array next = {next_output(0), next_output(1)};
    if (next[0] == SIZE_MAX && next[1] == SIZE_MAX) return pairs;
    for (const int side : {0, 1}) now[side] += next[side] <= next[1 - side] ? 1 : 0;
  }
}

class SideBySide {
 public:
  SideBySide(const std::array<Run, 2>& runs, const std::array<StepPlan, 2>& plans)
      : boards_{storyboard_of(runs[0], plans[0]), storyboard_of(runs[1], plans[1])},
        pairs_(aligned(boards_)),
        agree_(boards_[0].output == boards_[1].output),
        board_{.run = runs[0],
               .title = boards_[0].title + " and " + boards_[1].title,
               .shows_state = false} {
    for (std::size_t place = 0; place < pairs_.size(); ++place) add_scene(tell(place));
    add_scene({"End", verdict(), cost(0) + " " + cost(1)});
    pairs_.push_back({boards_[0].scenes.size() - 1, boards_[1].scenes.size() - 1});
    board_.run.failure = failures();
    for (const int side : {0, 1}) {
      std::vector<Pile>& piles = boards_[side].piles;
      add_pile(side, std::move(piles[0]));
      for (Pile& pile : loop_piles(boards_[side], plans[side])) add_pile(side, std::move(pile));
      if (piles.size() > 1 && (!agree_ || side == 1)) add_pile(side, std::move(piles[1]));
      for (MarkedCode& code : boards_[side].codes) {
        code.marks = in_step(side, code.marks);
        board_.codes.push_back(std::move(code));
      }
    }
  }

  LockstepStoryboard lockstep() && { return {std::move(board_), agree_}; }

 private:
  void add_scene(Narration told) {
    board_.scenes.push_back({{.number = board_.scenes.size()}, std::move(told)});
  }

  /// From one item for each of a run's own scenes to one for each of the pairs.
  template <typename Item>
  std::vector<Item> in_step(int side, const std::vector<Item>& items) const {
    std::vector<Item> paired;
    for (const ScenePair& pair : pairs_) paired.push_back(items[pair[side]]);
    return paired;
  }

  void add_pile(int side, Pile pile) {
    const bool is_shared = agree_ && pile.title == "Output";
    if (!is_shared) pile.title = boards_[side].title + ": " + pile.title;
    pile.tops = in_step(side, pile.tops);
    board_.piles.push_back(std::move(pile));
  }

  Narration tell(std::size_t place) const {
    if (place == 0) {
      return {
          "Start", board_.title,
          "The two runs keep in step by what they print. " + joined(split(failures(), '\n'), " ")};
    }
    Narration told{fmt::format("Step {} of {}", grouped(place), grouped(pairs_.size() - 1))};
    std::vector<std::string_view> headlines;
    for (const int side : {0, 1}) {
      const Scene& scene = boards_[side].scenes[pairs_[place][side]];
      const bool waits = pairs_[place][side] == pairs_[place - 1][side];
      told.sentence += fmt::format("{}{}{}", side == 0 ? "" : " ", boards_[side].title,
                                   waits ? " waits." : ": " + scene.told.sentence);
      if (!waits) headlines.push_back(trimmed(scene.told.headline));
    }
    headlines.erase(std::unique(headlines.begin(), headlines.end()), headlines.end());
    told.headline = joined(headlines, "  |  ");
    return told;
  }

  std::string verdict() const {
    if (agree_) return "The outputs agree";
    const std::string& text = boards_[0].output;
    const auto difference = std::ranges::mismatch(text, boards_[1].output).in1;
    return fmt::format("The outputs differ, first at output line {}",
                       1 + std::count(text.begin(), difference, '\n'));
  }

  std::string failures() const {
    std::string text;
    for (const Storyboard& board : boards_) {
      if (board.run.failure.empty()) continue;
      text += fmt::format("{}{}: {}", text.empty() ? "" : "\n", board.title, board.run.failure);
    }
    return text;
  }

  std::string cost(int side) const {
    const Size& size = boards_[side].run.source->size();
    return fmt::format("{} makes {}, with at most {} open at once.", boards_[side].title,
                       counted(size.calls, "traced call"), size.calls == 0 ? 0 : size.depth + 1);
  }

  std::array<Storyboard, 2> boards_;
  std::vector<ScenePair> pairs_;
  bool agree_;
  Storyboard board_;
};

/// From the top of a stack, or the front of a queue.
std::string pile_cell(const Pile& pile, int scene) {
  constexpr std::size_t most_rows = 12;
  std::vector<int> rows = pile.rows_in(scene);
  if (pile.kind != Pile::Kind::stack) std::ranges::reverse(rows);
  std::string cell;
  for (std::size_t place = 0; place < rows.size(); ++place) {
    if (place > 0) cell += '\n';
    if (place == most_rows) return cell + "… " + grouped(rows.size() - place) + " more";
    const Pile::Row& row = pile.rows[rows[place]];
    cell += row.detail.empty() ? row.text : row.text + "  " + row.detail;
  }
  return cell;
}

}  // namespace

std::array<StepPlan, 2> plans_side_by_side(const std::array<Run, 2>& runs,
                                           const std::optional<Range>& range) {
  const bool both_print = runs[0].source->size().moves > 0 && runs[1].source->size().moves > 0;
  std::array<StepPlan, 2> plans;
  for (const int side : {0, 1}) {
    if (!both_print) plans[side].by = runs[side].source->size().depth > 0 ? Pace::call : Pace::line;
    plans[side].closes = true;
    const Count units = runs[side].source->size().units();
    if (!range || units == 0) continue;
    plans[side].window.range = {std::min(range->first, units), std::min(range->last, units)};
  }
  return plans;
}

LockstepStoryboard side_by_side(const std::array<Run, 2>& runs,
                                const std::array<StepPlan, 2>& plans) {
  return SideBySide(runs, plans).lockstep();
}

void write_stacks_table(const Storyboard& board, Document& document) {
  std::vector<Column> columns = {{"Step"}};
  std::vector<std::vector<std::string>> rows;
  for (const Scene& scene : std::span(board.scenes).subspan(1, board.scenes.size() - 2)) {
    rows.push_back({shortened(scene.told.headline, 50)});
  }
  for (const Pile& pile : board.piles) {
    if (pile.kind == Pile::Kind::log) continue;
    columns.push_back({pile.title});
    for (int scene = 0; auto& row : rows) row.push_back(pile_cell(pile, ++scene));
  }
  if (!rows.empty()) write_table(document, columns, rows);
}

}  // namespace unfold

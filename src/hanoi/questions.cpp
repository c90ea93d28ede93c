#include "unfold/hanoi/questions.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/puzzle_domain.hpp"
#include "unfold/hanoi/wording.hpp"
#include "unfold/views/figure/pegs_picture.hpp"
#include "unfold/views/sheets/questions.hpp"
#include "unfold/views/text/peg_art.hpp"

namespace unfold {
namespace {

using namespace worksheet;

/// The course's wording with no move in it, since an example could be an answer.
std::string move_in_general(const Conventions& conventions) {
  constexpr std::array<std::string_view, 5> names = {"", "<disk>", "<from>", "<to>", "<number>"};
  std::string text;
  for (const auto& [literal, placeholder] : parse_move_format(conventions.move_format)) {
    text.append(literal).append(names[static_cast<int>(placeholder)]);
  }
  return text;
}

Sheet puzzle_preface(const Run& run, const PuzzleSource& source) {
  const Conventions& conventions = source.puzzle().conventions;
  const std::vector<std::string>& pegs = conventions.pegs;
  std::string stand = fmt::format(
      "The pegs are {} and {}{}. ", joined({pegs.begin(), pegs.end() - 1}, ", "), pegs.back(),
      conventions.takes_via() ? "" : ", and other() gives the third of them");
  stand +=
      source.rules().moves_a_tower()
          ? "In each question, all the disks start on the peg that the first call moves them from."
          : fmt::format("From the bottom up, the disks start as {} and end as {}.",
                        position_text(source.rules().start, conventions),
                        position_text(source.rules().goal, conventions));
  Sheet sheet{
      .title = "The Towers of Hanoi",
      .code = run.domain->code(),
      .notes = {stand, ways_in_words(source.puzzle()),
                fmt::format("Disk 1 is the {}, and moves are counted from 1. Write a move as:",
                            conventions.get("disk-one")),
                move_in_general(conventions)}};
  std::erase(sheet.notes, "");
  return sheet;
}

Topic topic_of(const Puzzle& puzzle) {
  const auto source = std::make_shared<const PuzzleSource>(puzzle);
  return {run_of(source), source->root()};
}

/// The pegs' names turned round and mirrored, as far as that leaves the rules as they are. The
/// course's own order is first.
std::vector<Topic> in_other_orders(const PuzzleSource& course) {
  const Rules& rules = course.rules();
  if (!rules.moves_a_tower()) return {topic_of(course.puzzle())};
  std::vector<Topic> topics;
  Puzzle puzzle = course.puzzle();
  std::vector<std::string>& names = puzzle.conventions.pegs;
  for (int side = 0; side < (rules.ways == Ways::cyclic ? 1 : 2); ++side) {
    for (int turn = 0; turn < rules.pegs; ++turn) {
      if (turn == 0 || rules.ways != Ways::adjacent) topics.push_back(topic_of(puzzle));
      std::rotate(names.begin(), names.begin() + 1, names.end());
    }
    std::ranges::reverse(names);
  }
  return topics;
}

/// A tree tells the counts of its own size, so those that are asked for may be of another.
std::vector<Topic> in_other_sizes(Puzzle puzzle) {
  const int sizes = puzzle.variant.disks() ? 1 : 4;
  const int step = puzzle.disks + sizes <= most_disks ? 1 : -1;
  std::vector<Topic> topics;
  for (int size = 0; size < sizes; ++size, puzzle.disks += step) topics.push_back(topic_of(puzzle));
  return topics;
}

const PuzzleSource& source_in(const Setting& setting) { return *puzzle_of(setting.topic.run); }

Draft ask_wrong_move(const Setting& setting) {
  return ask_mistake(setting, [&](const Leaf& right, const Count& number) {
    const Puzzle& puzzle = source_in(setting).puzzle();
    const auto [disk, from, to] = right.move;
    const int other_disk = disk == 1 ? std::min(2, puzzle.disks) : disk - 1;
    std::vector<std::string> slips = {puzzle.move_text({disk, to, from}, number),
                                      puzzle.move_text({other_disk, from, to}, number)};
    for (Peg other = 0; other < puzzle.peg_count(); ++other) {
      if (other == from || other == to) continue;
      slips.push_back(puzzle.move_text({disk, from, other}, number));
      slips.push_back(puzzle.move_text({disk, other, to}, number));
    }
    return slips;
  });
}

/// For too many disks to draw: a peg's disks as numbers, on as many lines as any peg might need.
std::vector<Sheet::Line> peg_lists(const Towers& towers, std::size_t rows) {
  constexpr int room = 48;
  const Font font{.face = Face::mono};
  std::vector<Sheet::Line> lines;
  const std::vector<std::string> lists = draw_pegs(towers);
  for (std::size_t peg = 0; peg < towers.pegs.size(); ++peg) {
    const std::string name = towers.stand->names[peg] + ": ";
    const std::string_view disks = trimmed(std::string_view(lists[peg]).substr(name.size() - 1));
    auto parts = wrapped(disks.empty() ? "none" : disks, font, room * text_width("0", font));
    parts.resize(std::max(rows, parts.size()));
    for (std::size_t row = 0; row < parts.size(); ++row) {
      lines.push_back({{{row == 0 ? name : std::string(display_width(name), ' ')},
                        {std::string(parts[row]), room}}});
    }
  }
  return lines;
}

Sheet::Drawing drawing_of(const Towers& towers) {
  const int disks = towers.stand->disks();
  return {describe(towers),
          draw_pegs(towers),
          {(110 + 5.0 * disks) * static_cast<double>(towers.pegs.size()), 65 + 13.0 * disks},
          [=](Canvas& canvas, const Theme& theme, const Box& box) {
            PegsPicture(towers.stand, theme, box).draw(canvas, towers);
          }};
}

/// `bare` is the course's own stand, on which every question's disks are drawn.
Draft ask_pegs(const Setting& setting, const Towers& bare) {
  constexpr int most_drawn = 12;
  const auto spot = claim_spot(setting, "pegs");
  if (!spot || !setting.ledger.ask(Fact::about(setting.call(), Fact::Aspect::all_leaves)))
    return {};
  const Stand& stand = *bare.stand;
  const Towers found =
      setting.topic.run.domain->state({{.moves = spot->number}}).towers.value_or(bare);
  Towers towers = bare;
  for (std::size_t peg = 0; peg < found.pegs.size(); ++peg) {
    towers.pegs[std::ranges::find(stand.names, found.stand->names[peg]) - stand.names.begin()] =
        found.pegs[peg];
  }
  const std::string when =
      fmt::format("after move {} of {}", readable(spot->number), setting.call().text);
  Sheet::Question question{.marks = 3, .steps = spot->depth};
  if (stand.disks() <= most_drawn) {
    question.prompt = "Draw the disks, with their numbers, " + when + ".";
    question.drawing = drawing_of(towers);
    question.outline = drawing_of(bare);
  } else {
    question.prompt =
        fmt::format("List the disks on each peg, bottom first, {}. Write {} for a run of disks.",
                    when, stand.label(1) == 1 ? "9..5" : "5..9");
    const bool is_picked = setting.window.focus || setting.window.range;
    question.lines = peg_lists(towers, is_picked ? 1 + stand.disks() / 9 : 1);
  }
  return question;
}

/// The largest disk is left out, as it is too easy.
Draft ask_move_counts(const Setting& setting) {
  const PuzzleSource& source = source_in(setting);
  const int disk =
      1 + static_cast<int>(setting.random.below(std::max(source.puzzle().disks - 1, 1)));
  return ask_counts(setting, {{"Moves:", setting.call().size.moves},
                              {fmt::format("Moves of disk {}:", source.puzzle().disk_label(disk)),
                               source.moves_of_disks()[disk - 1]}});
}

}  // namespace

Syllabus puzzle_syllabus(const Run& run, const PuzzleSource& source) {
  const Puzzle& puzzle = source.puzzle();
  if (puzzle.disks == 0) fail("0 disks make no moves to ask about; give 1 disk or more");
  if (source.size().moves == 0) fail("the start is the goal, so there are no moves to ask about");
  const std::vector<Topic> topics = in_other_orders(source);
  Room room;
  for (const Topic& topic : topics) {
    room.call = std::max(room.call, std::min(widest_call(*topic.run.source), Room::widest));
    widen(room.leaf,
          puzzle_of(topic.run)->puzzle().move_text({puzzle.disks, 0, 1}, source.size().moves));
  }
  Towers bare = run.domain->state({}).towers.value_or(Towers{});
  bare.pegs.assign(bare.pegs.size(), {});
  const auto pegs = [bare](const Setting& setting) { return ask_pegs(setting, bare); };
  constexpr std::string_view moves =
      "moves that can be told apart, by a --move-format that names the pegs";
  constexpr int late = QuestionKind::late;
  return {.preface = puzzle_preface(run, source),
          .kinds = {{"tree", ask_tree, moves, topics, 0, late},
                    {"trace", ask_trace, moves, topics, 0, late},
                    {"moves", ask_leaves, moves, topics, 0, 1},
                    {"move", ask_leaf, moves, topics, 0, 2},
                    {"pegs", pegs, moves, topics, 0, 3},
                    {"stack", ask_stack, moves, topics, 0, 4},
                    {"count", ask_move_counts, moves, in_other_sizes(puzzle), topics[0].nodes(),
                     late + 1},
                    {"mistake", ask_wrong_move, moves, topics, 0, 0}},
          .usual = {"tree", "stack", "moves", "count", "move", "pegs", "mistake", "trace"},
          .phrases = {"the moves of {0}", "moves {1} to {2} of {0}", "move {1} of {0}",
                      "as move {1} of {0} is made"},
          .room = room,
          .ledger = Ledger(true),
          .has_subject = true};
}

}  // namespace unfold

#include "unfold/web/by_hand.hpp"

#include "unfold/check/replay.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/guide.hpp"
#include "unfold/hanoi/wording.hpp"
#include "unfold/views/figure/backends.hpp"
#include "unfold/views/figure/pegs_picture.hpp"

namespace unfold::web {
namespace {

struct Game {
  Pegs pegs;
  Arrangement position;
  std::size_t moves = 0;
  std::optional<Move> last;
  std::string refusal;  ///< the rule that the move after these breaks
};

Game game_of(const PuzzleSource& source, std::string_view digits) {
  const Rules& rules = source.rules();
  Game game{Pegs(rules.start, rules.pegs), rules.start};
  for (; digits.size() >= 2; digits.remove_prefix(2)) {
    const Peg from = digits[0] - '0';
    const Peg to = digits[1] - '0';
    if (std::min(from, to) < 0 || std::max(from, to) >= rules.pegs) break;
    const Move move{game.pegs.top(from), from, to};
    if (!game.pegs.allows(from, to) || !rules.allows(from, to)) {
      game.refusal = check::broken_rule(move, game.pegs, source.puzzle());
      break;
    }
    game.pegs.move(from, to);
    game.position[move.disk - 1] = to;
    game.last = move;
    ++game.moves;
  }
  return game;
}

struct Advice {
  std::string headline;
  std::string sentence;
  Value stack = Value::list();  ///< outermost first
};

/// For one who has made so many of this recursion's moves.
Advice advice_within(const PuzzleSource& source, Count made, Hint hint, const Count& number) {
  Advice advice;
  const Call* maker = nullptr;
  int place = 0;
  for (const Call* call = source.root(); call != nullptr; call = source.parts(*call)[place].call) {
    maker = call;
    place = source.part_holding(*call, made);
    advice.stack.add(Value::record({{"call", call->text}, {"task", task_in_words(source, *call)}}));
  }
  if (hint == Hint::move) {
    advice.headline =
        "Next: " + source.puzzle().move_text(source.parts(*maker)[place].move, number);
    advice.sentence = move_in_words(source, *maker, place);
  } else {
    advice.headline = fmt::format("You are in {}", maker->text);
    advice.sentence = fmt::format("Its task is to {}.", task_in_words(source, *maker));
  }
  return advice;
}

/// How many of the recursion's own moves lead to this position, if it ever comes there.
std::optional<Count> place_on_the_way(const PuzzleSource& source, const Game& game,
                                      const std::optional<Count>& left) {
  const Count& all = source.size().moves;
  const Count made = left ? all - std::min(all, *left) : std::min<Count>(game.moves, all);
  return source.arrangement_after(made) == game.position ? std::optional(made) : std::nullopt;
}

Advice advice_for(const PuzzleSource& source, const Game& game, Hint hint) {
  const std::optional<Count> left = source.rules().distance(game.position);
  if (const auto made = place_on_the_way(source, game, left)) {
    return advice_within(source, *made, hint, game.moves + 1);
  }
  Advice advice{"You have left the recursion's way", "Undo some moves to come back to it."};
  if (!left) return advice;
  const std::string distance =
      fmt::format("From here the goal is {} away.", counted(*left, "move"));
  if (source.rules().pegs == 3) {
    Puzzle from_here = source.puzzle();
    from_here.variant.start = Variant::Pose{.disks = game.position};
    advice = advice_within(PuzzleSource(from_here), 0, hint, game.moves + 1);
    advice.sentence += " You have left the first plan, so this is a new one. " + distance;
    return advice;
  }
  advice.sentence = distance;
  if (hint == Hint::move) {
    Rules from_here = source.rules();
    from_here.start = game.position;
    advice.headline =
        "Next: " + source.puzzle().move_text(Guide(from_here).advice(), game.moves + 1);
  }
  return advice;
}

Advice words_for(const PuzzleSource& source, const Game& game, Hint hint) {
  const Rules& rules = source.rules();
  if (!game.refusal.empty()) return {"That move is not allowed", "The rule: " + game.refusal + "."};
  if (game.position == rules.goal) {
    const std::string_view best = rules.is_proven() ? "shortest" : "best known";
    return {"Solved in " + counted(game.moves, "move"),
            rules.fewest_moves() < game.moves
                ? fmt::format("The {} solution has {}. Can you find it?", best,
                              counted(rules.fewest_moves(), "move"))
                : fmt::format("That is as good as the {} solution.", best)};
  }
  if (hint != Hint::none) return advice_for(source, game, hint);
  const Puzzle& puzzle = source.puzzle();
  const std::string goal = tower_peg(rules.goal)
                               ? "Bring every disk to " + puzzle.peg_name(rules.goal.front())
                               : "Reach " + position_text(rules.goal, puzzle.conventions);
  return {
      game.last ? puzzle.move_text(*game.last, game.moves) : "Solve it by hand",
      fmt::format("{}, and never put a disk on a smaller one. {}", goal, ways_in_words(puzzle))};
}

std::string picture_of(const Puzzle& puzzle, const Game& game, const Theme& theme) {
  const std::shared_ptr<const Stand> stand = stand_of(puzzle);
  const Extent usual = extent_for(*stand);
  const Box box{0, 0, usual.width * 2, usual.height * (puzzle.disks > 5 ? 1.8 : 1.4)};
  return written([&](Writer& out) {
    const auto canvas = svg_canvas(out);
    canvas->begin_page({box.extent()});
    PegsPicture(stand, theme, box).draw(*canvas, towers_of(game.pegs, stand), game.last);
    canvas->end_page();
  });
}

Value peg_values(const Puzzle& puzzle, const Pegs& pegs) {
  Value values = Value::list();
  for (Peg peg = 0; peg < puzzle.peg_count(); ++peg) {
    std::string words = puzzle.peg_name(peg) + ": " + counted(pegs[peg].size(), "disk");
    if (pegs.top(peg) != 0)
      words += fmt::format(", with disk {} on top", puzzle.disk_label(pegs.top(peg)));
    values.add(Value::record({{"top", pegs.top(peg)}, {"words", words}}));
  }
  return values;
}

}  // namespace

Value board_after(const PuzzleSource& source, std::string_view moves, Hint hint,
                  const Theme& theme) {
  const Game game = game_of(source, moves);
  const Advice words = words_for(source, game, hint);
  return Value::record(
      {{"picture", picture_of(source.puzzle(), game, theme)},
       {"pegs", peg_values(source.puzzle(), game.pegs)},
       {"moves", moves.substr(0, 2 * game.moves)},
       {"counter", fmt::format("{}; the recursion makes {}", counted(game.moves, "move"),
                               rounded(source.size().moves))},
       {"headline", words.headline},
       {"sentence", words.sentence},
       {"stack", words.stack},
       {"isRefused", !game.refusal.empty()},
       {"isSolved", game.position == source.rules().goal}});
}

}  // namespace unfold::web

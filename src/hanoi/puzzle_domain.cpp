#include "unfold/hanoi/puzzle_domain.hpp"

#include <fmt/format.h>

#include "unfold/hanoi/commentary.hpp"
#include "unfold/hanoi/pegs.hpp"
#include "unfold/hanoi/saved_puzzle.hpp"

namespace unfold {
namespace {

class PuzzleDomain : public Domain {
 public:
  explicit PuzzleDomain(std::shared_ptr<const PuzzleSource> source)
      : source_(std::move(source)),
        puzzle_(source_->puzzle()),
        code_(code_of(puzzle_.conventions)),
        stand_(stand_of(puzzle_)) {}

  std::string title() const override {
    if (source_->size().calls == 0) return "0 disks";
    return std::string(source_->call(puzzle_.disks, 0, 2).text);
  }
  Wording wording() const override { return {"move", "Move", true}; }
  std::string task(const Call& call) const override { return source_->task_in_words(call); }

  Value fields(const Leaf& leaf) const override {
    const auto [disk, from, to] = leaf.move;
    return Value::record({{"disk", puzzle_.disk_label(disk)},
                          {"from", puzzle_.peg_name(from)},
                          {"to", puzzle_.peg_name(to)}});
  }

  CountTable counts(bool plain) const override {
    CountTable table{{"n", "M(n) = 2·M(n−1) + 1", "2ⁿ − 1", "Moves of disk n"},
                     {{"0", "0", "0", ""}}};
    if (plain) table.titles = {"n", "recurrence", "closed_form", "moves_of_disk_n"};
    const bool with_working = !plain && puzzle_.disks <= 20;
    Count moves = 0;
    for (int n = 1; n <= puzzle_.disks; ++n) {
      const std::string working = with_working ? fmt::format("2·{} + 1 = ", moves) : "";
      moves = moves * 2 + 1;
      table.rows.push_back({std::to_string(n), working + moves.text(),
                            puzzle_.size_of(n).moves.text(),
                            Count::power_of_two(puzzle_.disks - puzzle_.disk_label(n)).text()});
    }
    return table;
  }

  std::vector<std::string> code() const override { return code_.lines; }
  Narration narrate(const Step& step) const override { return comment_on(step, *source_, code_); }

  State state(const Instant& now) const override {
    return {towers_of(Pegs(puzzle_.disks, now.at.moves), stand_)};
  }

  void save(const Run& run, const Window& window, Writer& out) const override {
    save_puzzle(run, *source_, window, solver_kinds().front(), out);
  }

 private:
  std::shared_ptr<const PuzzleSource> source_;
  const Puzzle& puzzle_;
  Code code_;
  std::shared_ptr<const Stand> stand_;
};

}  // namespace

Run run_of(const std::shared_ptr<const PuzzleSource>& source) {
  return {.source = source, .domain = std::make_shared<PuzzleDomain>(source), .hanoi = source};
}

Run Run::of(const Puzzle& puzzle) { return run_of(puzzle); }

}  // namespace unfold

#include "unfold/hanoi/puzzle_domain.hpp"

#include "unfold/hanoi/commentary.hpp"
#include "unfold/hanoi/move_counts.hpp"
#include "unfold/hanoi/pegs.hpp"
#include "unfold/hanoi/questions.hpp"
#include "unfold/hanoi/saved_puzzle.hpp"
#include "unfold/hanoi/wording.hpp"

namespace unfold {
namespace {

class PuzzleDomain : public Domain {
 public:
  explicit PuzzleDomain(std::shared_ptr<const PuzzleSource> source)
      : source_(std::move(source)),
        puzzle_(source_->puzzle()),
        code_(code_of(*source_)),
        stand_(stand_of(puzzle_)) {}

  std::string title() const override {
    return std::string(source_->root() != nullptr ? source_->root()->text : "0 disks");
  }
  Wording wording() const override { return {"move", "Move", true}; }
  std::string task(const Call& call) const override { return task_in_words(*source_, call); }

  Value fields(const Leaf& leaf) const override {
    const auto [disk, from, to] = leaf.move;
    return Value::record({{"disk", puzzle_.disk_label(disk)},
                          {"from", puzzle_.peg_name(from)},
                          {"to", puzzle_.peg_name(to)}});
  }

  CountTable counts(bool plain) const override { return recurrence_table(*source_, plain); }
  Value further_totals() const override {
    return source_->rules().is_proven() ? Value() : Value::record({{"proven", false}});
  }

  std::vector<std::string> code() const override { return code_.lines; }
  Narration narrate(const Step& step) const override { return comment_on(step, *source_, code_); }

  State state(const Instant& now) const override {
    return {towers_of({source_->arrangement_after(now.at.moves), puzzle_.peg_count()}, stand_)};
  }

  std::shared_ptr<worksheet::Syllabus> syllabus(const Run& run,
                                                const Window& /*window*/) const override {
    return std::make_shared<worksheet::Syllabus>(puzzle_syllabus(run, *source_));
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
  return {.source = source, .domain = std::make_shared<PuzzleDomain>(source)};
}

}  // namespace unfold

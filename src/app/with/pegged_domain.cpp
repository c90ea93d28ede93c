#include "unfold/app/with/pegged_domain.hpp"

#include <algorithm>

#include "unfold/check/report.hpp"
#include "unfold/core/error.hpp"
#include "unfold/hanoi/wording.hpp"

namespace unfold {
namespace {

class ListingDomain : public Domain {
 public:
  ListingDomain(std::string file, std::vector<std::string> lines)
      : file_(std::move(file)), lines_(std::move(lines)) {}

  std::string title() const override { return file_; }
  Wording wording() const override { return {"move", "Move", true}; }
  CountTable counts(bool /*plain*/) const override { return {}; }
  std::vector<std::string> code() const override { return lines_; }
  Narration narrate(const Step& step) const override {
    if (step.leaf == nullptr) return {.sentence = "The disks will move as this file says."};
    return {.headline = step.leaf->text(step.moves)};
  }
  void save(const Run& /*run*/, const Window& /*window*/, Writer& /*out*/) const override {
    fail("{} has no calls to save as a trace", file_);
  }

 private:
  std::string file_;
  std::vector<std::string> lines_;
};

class PeggedDomain : public Domain {
 public:
  PeggedDomain(std::shared_ptr<const Domain> inner, Grade grade, std::vector<ShownMove> moves)
      : inner_(std::move(inner)),
        grade_(std::move(grade)),
        moves_(std::move(moves)),
        stand_(stand_of(grade_.puzzle)),
        pegs_(grade_.puzzle.rules().start, grade_.puzzle.peg_count()) {}

  State state(const Instant& now) const override {
    const std::size_t made = moves_within(now.at.moves);
    for (; made_ < made; ++made_) {
      if (const Move& move = moves_[made_].move; move.disk > 0) pegs_.move(move.from, move.to);
    }
    while (made_ > made) {
      if (const Move& move = moves_[--made_].move; move.disk > 0) pegs_.move(move.to, move.from);
    }
    return {towers_of(pegs_, stand_)};
  }

  Narration narrate(const Step& step) const override {
    Narration told = inner_->narrate(step);
    const auto add = [&](const std::string& sentence) {
      told.sentence.append(told.sentence.empty() || sentence.empty() ? "" : " ") += sentence;
    };
    if (step.kind == Step::Kind::start) add(ways_in_words(grade_.puzzle));
    const std::size_t number = moves_within(step.moves);
    if (step.leaf == nullptr || !step.leaf->numbered || number == 0 ||
        moves_[number - 1].leaf != step.moves) {
      return told;
    }
    if (told.line == 0) told.line = moves_[number - 1].line;
    if (grade_.first_illegal && number == moves_.size()) {
      told.headline.insert(0, "Illegal: ");
      add(fmt::format("Move {} breaks a rule: {}.", number, grade_.first_illegal->broken_rule));
    } else {
      add(about_legal_move(number));
    }
    return told;
  }

  std::string title() const override { return inner_->title(); }
  std::string caption() const override { return inner_->caption(); }
  Wording wording() const override { return inner_->wording(); }
  CountTable counts(bool plain) const override { return inner_->counts(plain); }
  std::vector<std::string> code() const override { return inner_->code(); }
  int line_number(int line) const override { return inner_->line_number(line); }
  int line_stops(const Position& at) const override { return inner_->line_stops(at); }
  FrameNote note(const Frame& frame, const Instant& now) const override {
    return inner_->note(frame, now);
  }
  void save(const Run& run, const Window& window, Writer& out) const override {
    inner_->save(run, window, out);
  }

 private:
  /// How many moves the first so many leaves make.
  std::size_t moves_within(const Count& leaves) const {
    return std::ranges::upper_bound(moves_, leaves.word(), {}, &ShownMove::leaf) - moves_.begin();
  }

  std::string about_legal_move(std::size_t number) const {
    const Puzzle& puzzle = grade_.puzzle;
    const auto in_words = [&](const Move& move) {
      return fmt::format("disk {} from {} to {}", puzzle.disk_label(move.disk),
                         puzzle.peg_name(move.from), puzzle.peg_name(move.to));
    };
    std::string text = fmt::format("Move {} takes {}.", number, in_words(moves_[number - 1].move));
    if (grade_.first_departure && grade_.first_departure->move == number) {
      text += grade_.expected.disk == 0
                  ? " The puzzle was already solved."
                  : fmt::format(" That wastes a move: it is shorter to take {}.",
                                in_words(grade_.expected));
    }
    if (number == moves_.size()) text += fmt::format(" It is the last: {}.", summary_of(grade_));
    return text;
  }

  std::shared_ptr<const Domain> inner_;
  Grade grade_;
  std::vector<ShownMove> moves_;
  std::shared_ptr<const Stand> stand_;
  /// As they were last asked for, after `made_` moves.
  mutable Pegs pegs_;
  mutable std::size_t made_ = 0;
};

}  // namespace

std::shared_ptr<const Domain> listing_domain(std::string file, std::vector<std::string> lines) {
  return std::make_shared<ListingDomain>(std::move(file), std::move(lines));
}

std::shared_ptr<const Domain> pegged_domain(std::shared_ptr<const Domain> inner, Grade grade,
                                            std::vector<ShownMove> moves) {
  return std::make_shared<PeggedDomain>(std::move(inner), std::move(grade), std::move(moves));
}

}  // namespace unfold

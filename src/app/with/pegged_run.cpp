#include "unfold/app/with/pegged_run.hpp"

#include <algorithm>
#include <map>

#include "unfold/app/with/comparison.hpp"
#include "unfold/app/with/pegged_domain.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

/// A program's run, or none, with the leaves that are moves marked as such.
class PeggedSource : public Source {
 public:
  explicit PeggedSource(std::shared_ptr<const Source> program) : program_(std::move(program)) {
    if (!program_) return;
    size_ = program_->size();
    const Catalog& own = *program_->catalog();
    for (std::uint32_t id = 0; id < own.leaf_count(); ++id) catalog_->add(own.leaf(id));
    for (std::uint32_t id = 0; id < own.call_count(); ++id) {
      Call call = own.call(id);
      call.pure = false;  // The same line may move another disk the next time.
      catalog_->add(std::move(call));
    }
  }

  /// Makes the leaf with this number a copy of `leaf` that makes the move.
  void mark(std::uint64_t number, Leaf leaf, const Move& move) {
    const Leaf*& known = known_[{leaf.id, move.disk, move.from, move.to}];
    if (known == nullptr) {
      leaf.pattern = catalog_->keep(leaf.pattern);
      leaf.move = move;
      known = &catalog_->add(std::move(leaf));
    }
    marked_.resize(static_cast<std::size_t>(number));
    marked_.back() = known;
    if (!program_) size_.moves = number;
  }

  void play(Sink& sink) const override {
    Marker marker(*this, sink);
    if (program_) return program_->play(marker);
    for (Position at; at.moves < size_.moves; ++at.moves) sink.leaf(*marked_[at.moves.word()], at);
  }
  const Size& size() const override { return size_; }
  std::shared_ptr<const Catalog> catalog() const override { return catalog_; }

 private:
  struct Marker : Sink {
    Marker(const PeggedSource& of, Sink& sink) : source(of), next(sink) {}

    const Call& copy_of(const Call& call) const { return source.catalog_->call(call.id); }
    Answer enter(const Call& call, const Position& at) override {
      return next.enter(copy_of(call), at);
    }
    void leave(const Call& call, const Position& at) override { next.leave(copy_of(call), at); }
    void fold(const Call& call, const Position& at) override { next.fold(copy_of(call), at); }
    void leaf(const Leaf& leaf, const Position& at) override {
      const bool may_move = leaf.numbered && at.moves < source.marked_.size();
      const Leaf* marked = may_move ? source.marked_[at.moves.word()] : nullptr;
      next.leaf(marked != nullptr ? *marked : leaf, at);
    }

    const PeggedSource& source;
    Sink& next;
  };

  std::shared_ptr<const Source> program_;
  std::shared_ptr<Catalog> catalog_ = std::make_shared<Catalog>();
  Size size_;
  std::map<std::tuple<std::uint32_t, int, Peg, Peg>, const Leaf*> known_;
  std::vector<const Leaf*> marked_;  ///< by number, from 1; null for a leaf that moves no disk
};

bool has_a_leaf_for_each(const std::vector<PlayedMove>& moves, const Printout& printed) {
  const auto is_in_call = [&](const PlayedMove& move) {
    return printed.number_at_line(move.line) > 0;
  };
  return printed.run().source->size().calls > 0 && std::ranges::all_of(moves, is_in_call) &&
         std::ranges::adjacent_find(moves, {}, &PlayedMove::line) == moves.end();
}

/// An illegal move is shown as made if it is the pegs, and not the disk's number, that are wrong.
Move move_to_show(const Move& move, const Fault& illegal, const Rules& rules) {
  const bool can_be_made = move.disk > 0 && move.from != move.to;
  const bool is_forbidden =
      !illegal.pegs->allows(move.from, move.to) || !rules.allows(move.from, move.to);
  return can_be_made && is_forbidden ? move : Move{};
}

std::vector<std::string> lines_of(const Transcript& transcript) {
  std::vector<std::string> lines(transcript.order().size());
  for (std::size_t line = 0; line < lines.size(); ++line)
    lines[line] = excerpt(transcript.line(line + 1).text);
  return lines;
}

}  // namespace

PeggedRun pegged_run(const Graded& graded, const std::string& file, const Run* program) {
  const Grade& grade = graded.grade;
  std::vector<PlayedMove> moves = played_moves(graded);
  if (grade.first_illegal) {
    moves.back().move = move_to_show(moves.back().move, *grade.first_illegal, grade.puzzle.rules());
  }
  std::optional<Printout> printed;
  if (program != nullptr) printed.emplace(*program);
  const bool keeps_calls = printed && has_a_leaf_for_each(moves, *printed);

  const auto source = std::make_shared<PeggedSource>(keeps_calls ? program->source : nullptr);
  std::map<std::string_view, std::uint32_t> texts;
  std::vector<ShownMove> shown;
  for (const auto& [move, line, text] : moves) {
    const Leaf* leaf = printed ? &printed->leaf_at_line(line) : nullptr;
    shown.push_back({move, keeps_calls ? printed->number_at_line(line) : shown.size() + 1,
                     leaf != nullptr ? leaf->line : static_cast<int>(line)});
    if (keeps_calls) {
      source->mark(shown.back().leaf, *leaf, move);
    } else {
      const std::uint32_t id = texts.emplace(text, texts.size()).first->second;
      source->mark(shown.back().leaf, {.pattern = excerpt(text), .id = id}, move);
    }
  }

  PeggedRun pegged{{.source = source, .file = file}};
  if (grade.first_illegal) pegged.illegal = shown.back().leaf;
  if (program != nullptr && !pegged.illegal) pegged.run.failure = program->failure;
  std::shared_ptr<const Domain> inner = keeps_calls ? program->domain : nullptr;
  if (!keeps_calls) {
    inner = listing_domain(
        file, program != nullptr ? program->domain->code() : lines_of(*graded.reading.transcript));
  }
  pegged.run.domain = pegged_domain(std::move(inner), grade, std::move(shown));
  return pegged;
}

}  // namespace unfold

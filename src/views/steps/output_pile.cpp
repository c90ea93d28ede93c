#include "unfold/views/steps/output_pile.hpp"

#include <algorithm>

#include "unfold/core/words.hpp"

namespace unfold {

class OutputPile::Gatherer : public Sink {
 public:
  explicit Gatherer(OutputPile& output) : output_(output) {}

  Answer enter(const Call& /*call*/, const Position& /*at*/) override { return Answer::open; }

  /// A saved trace may lack the inside of a call.
  void fold(const Call& call, const Position& at) override {
    if (call.size.moves > 0) add("…\n", nullptr, {at.calls + 1, at.moves, at.depth + 1});
  }

  void leaf(const Leaf& leaf, const Position& at) override {
    add(leaf.printed.empty() ? leaf.text(at.moves + 1) + '\n' : leaf.printed, &leaf, at);
  }

 private:
  void add(std::string_view bytes, const Leaf* leaf, const Position& at) {
    output_.text += bytes;
    output_.pieces_.push_back({at, leaf, output_.text.size()});
  }

  OutputPile& output_;
};

OutputPile::OutputPile(const Run& run) {
  if (run.domain->wording().are_the_work || run.source->catalog()->leaf_count() == 0) return;
  Gatherer gatherer(*this);
  run.source->play(gatherer);
}

void OutputPile::follow(const Step& step) {
  const std::size_t before = printed();
  pass_pieces(step);
  terminal_.print(std::string_view(text).substr(before, printed() - before));
  pile.tops.push_back(printed() == before && !pile.tops.empty() ? pile.tops.back() : add_lines());
}

void OutputPile::pass_pieces(const Step& step) {
  const auto depth = static_cast<int>(step.stack.size());
  const auto is_past = [&](const Position& at) {
    if (at.calls != step.calls) return at.calls < step.calls;
    if (step.kind == Step::Kind::line) return at.depth > depth || at.moves < step.moves;
    return step.kind == Step::Kind::end || (step.ends_call() && at.depth >= depth);
  };
  while (next_ < pieces_.size() && (step.leaf != nullptr || is_past(pieces_[next_].at))) {
    const auto& [at, leaf, end] = pieces_[next_++];
    if (step.leaf == nullptr || leaf != step.leaf) continue;
    if (at.calls == step.calls && at.moves + (leaf->numbered ? 1 : 0) == step.moves) return;
  }
}

/// Returns the last row.
int OutputPile::add_lines() {
  constexpr std::size_t most_lines_a_step = 200;
  if (terminal_.take_clearing()) last_line_ = Pile::no_row;
  std::vector<std::string> lines = terminal_.take_lines();
  const std::size_t hidden = lines.size() - std::min(lines.size(), most_lines_a_step);
  if (hidden > 0) last_line_ = pile.add("… " + grouped(hidden) + " more", last_line_);
  for (std::string& line : std::span(lines).subspan(hidden)) {
    last_line_ = pile.add(std::move(line), last_line_);
  }
  const std::string unfinished = terminal_.line();
  return unfinished.empty() ? last_line_ : pile.add(unfinished, last_line_);
}

}  // namespace unfold

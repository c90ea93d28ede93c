#include "unfold/views/text/explain.hpp"

#include <algorithm>
#include <utility>

#include "unfold/core/outline.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

/// The numbers of the moves that are known, of which only the first few are told.
class KnownMoves {
 public:
  void add(const Count& number) {
    if (first_.size() < most_told) first_.push_back(number);
    ++count_;
  }

  void add(const KnownMoves& more) {
    first_.append_range(more.first_);
    std::sort(first_.begin(), first_.end());
    first_.resize(std::min(first_.size(), most_told));
    count_ += more.count_;
  }

  bool empty() const { return first_.empty(); }

  std::string sentence(const Run& run) const {
    std::string text = fmt::format("Now known: {}{}", run.leaf_noun(), count_ == 1 ? " " : "s ");
    for (const Count& number : first_)
      text += (&number == first_.data() ? "" : ", ") + number.text();
    return text + fmt::format("{} ({} of {}).", count_ > most_told ? ", ..." : "", count_,
                              run.source->size().moves);
  }

 private:
  static constexpr std::size_t most_told = 15;
  std::vector<Count> first_;
  Count count_;
};

/// Puts into words the calls and leaves at depths `shallowest` to `deepest`.
class LevelTeller : public Sink {
 public:
  using Say = std::function<void(int depth, int indent, std::string_view line)>;

  LevelTeller(const Run& run, int column, int shallowest, int deepest, Say say)
      : run_(run),
        column_(column),
        shallowest_(shallowest),
        deepest_(deepest),
        say_(std::move(say)),
        known_(deepest + 1) {}

  Answer enter(const Call& call, const Position& at) override {
    if (at.depth >= shallowest_) say_part(at, line_for(call));
    if (at.depth == deepest_) return Answer::skip;
    unannounced_.push_back(&call);
    return Answer::open;
  }

  void leave(const Call& /*call*/, const Position& /*at*/) override { unannounced_.pop_back(); }

  void fold(const Call& call, const Position& at) override {
    if (at.depth < shallowest_) return;
    say_part(at, fmt::format("{} [{}]", line_for(call), contents(run_, call, at.moves)));
  }

  void leaf(const Leaf& leaf, const Position& at) override {
    if (at.depth < shallowest_ || leaf.is_blank()) return;
    const bool is_aside = !leaf.numbered && leaf.line > 0;
    say_part(at, (is_aside ? "Output: " : "") + leaf.caption(at.moves + 1));
    if (leaf.numbered) known_[at.depth].add(at.moves + 1);
  }

  const KnownMoves& known_at(int depth) const { return known_[depth]; }

 private:
  void say_part(const Position& at, std::string_view line) {
    if (at.depth > 0) {
      if (const Call* caller = std::exchange(unannounced_.back(), nullptr)) {
        // A call that is known to return a value is more than the sum of its parts.
        const bool has_own_work =
            !caller->result.empty() && caller->exit != nullptr && caller->exit->line > 0;
        say_(at.depth, 0, std::string(caller->text) + (has_own_work ? " leads to" : " becomes"));
      }
    }
    say_(at.depth, at.depth > 0 ? 2 : 0, line);
  }

  const std::string& line_for(const Call& call) {
    auto& [known, line] = lines_[call.id % lines_.size()];
    if (std::exchange(known, &call) == &call) return line;
    line = with_ending(call);
    const std::string task = run_.domain->task(call);
    if (!task.empty()) line.append(std::max(column_ - display_width(line), 1), ' ') += task;
    return line;
  }

  const Run& run_;
  int column_;  ///< where a call's task starts
  int shallowest_;
  int deepest_;
  Say say_;
  std::vector<const Call*> unannounced_;
  std::vector<KnownMoves> known_;
  std::array<std::pair<const Call*, std::string>, 32> lines_{};  ///< those of recent calls
};

struct LeafLister : Sink {
  explicit LeafLister(Document& to) : document(to) {}
  Answer enter(const Call& call, const Position& /*at*/) override {
    return call.size.moves > 0 ? Answer::open : Answer::skip;
  }
  void leaf(const Leaf& leaf, const Position& at) override {
    if (leaf.numbered) document.line(leaf.caption(at.moves + 1));
  }
  Document& document;
};

void write_line(int indent, std::string_view line, Document& document) {
  document.begin_line(indent);
  document.literal(line);
  document.end_line();
}

class KeptLines {
 public:
  void add(int indent, std::string_view line) {
    text_ += line;
    shapes_.emplace_back(indent, line.size());
  }

  void write(Document& document) const {
    std::string_view rest = text_;
    for (const auto& [indent, length] : shapes_) {
      write_line(indent, rest.substr(0, length), document);
      rest.remove_prefix(length);
    }
  }

 private:
  std::string text_;
  std::vector<std::pair<int, std::uint32_t>> shapes_;
};

}  // namespace

// A bushy tree may be too large to keep, and is played once for each level. A lanky one is too deep
// for that, and is played once, its lines kept.
void write_explanation(const Run& run, const Window& window, Document& document) {
  if (run.domain->wording().is_mathematics) document.allow_formulas();
  if (const std::string caption = run.domain->caption(); !caption.empty())
    document.paragraph(caption);
  const std::vector<std::string> substitution = run.domain->substitution(window);
  if (!substitution.empty()) {
    for (const std::string& line : substitution) {
      run.domain->wording().is_mathematics ? document.formula(line) : document.line(line);
    }
    return;
  }
  const Outline shown = outline(*run.source, window);
  const bool replays = shown.nodes() * shown.depth <= shown.depths + shown.nodes() * 4;
  const int column = std::max(widest_call(*run.source), widest_caption(*run.source)) + 3;
  std::vector<KeptLines> kept(shown.depth + 1);
  LevelTeller all(run, column, 0, shown.depth, [&](int depth, int indent, std::string_view line) {
    kept[depth].add(indent, line);
  });
  if (!replays) play(*run.source, window, all);

  KnownMoves known;
  for (int depth = 0; depth <= shown.depth && shown.nodes() > 0; ++depth) {
    document.heading(fmt::format("Step {}", depth + 1));
    LevelTeller one(
        run, column, depth, replays ? depth : 0,
        [&](int, int indent, std::string_view line) { write_line(indent, line, document); });
    if (replays) play(*run.source, window, one);
    kept[depth].write(document);
    const KnownMoves& found = (replays ? one : all).known_at(depth);
    known.add(found);
    if (!found.empty()) document.paragraph(known.sentence(run), Ink::move);
  }

  if (run.source->size().moves == 0) {
    if (run.counts_leaves())
      document.paragraph(fmt::format("There are no {}s to make.", run.leaf_noun()));
    return;
  }
  if (known.empty()) return;
  document.heading(fmt::format("The {}s {}in pre-order", run.leaf_noun(),
                               shown.folds > 0 ? "known so far, " : ""));
  LeafLister lister(document);
  play(*run.source, window, lister);
}

}  // namespace unfold

#include <algorithm>

#include "unfold/app/with/comparison.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/text/snapshot.hpp"

namespace unfold {

class Printout::Collector : public Sink {
 public:
  explicit Collector(Printout& printout) : printout_(printout) {}

  Answer enter(const Call& /*call*/, const Position& /*at*/) override { return Answer::open; }
  void leaf(const Leaf& leaf, const Position& at) override {
    printout_.text_ += leaf.printed;
    if (leaf.printed.empty()) printout_.text_.append(leaf.pattern) += '\n';
    printout_.pieces_.push_back(
        {printout_.text_.size(), leaf.numbered ? at.moves.word() + 1 : 0, &leaf});
  }

 private:
  Printout& printout_;
};

Printout::Printout(Run run) : run_(std::move(run)) {
  Collector collector(*this);
  run_.source->play(collector);
  const std::uint64_t numbered = pieces_.size() - std::ranges::count(pieces_, 0U, &Piece::number);
  if (const Count& lines = run_.source->size().moves; numbered != lines) {
    fail("the trace of {} has {} of its {}; save it again without --depth, --focus or --range",
         run_.title(), numbered, counted(lines, "line"));
  }
}

Transcript Printout::transcript(int disks) const {
  Transcript transcript(disks);
  std::size_t start = 0;
  for (const Piece& piece : pieces_) {
    const Leaf& leaf = *piece.leaf;
    const bool aside = !leaf.numbered && leaf.line != 0 && leaf.seams.empty();
    if (!transcript.add(std::string_view(text_).substr(start, piece.end - start), aside)) break;
    start = piece.end;
  }
  return transcript;
}

std::vector<const Call*> Printout::stack_at_line(std::size_t line) const {
  const std::uint64_t number = line <= pieces_.size() ? pieces_[line - 1].number : 0;
  if (number == 0) return {};
  return moment_of(*run_.source, number).stack;
}

std::size_t Printout::line_at_byte(std::size_t offset) const {
  return std::ranges::upper_bound(pieces_, offset, {}, &Piece::end) - pieces_.begin() + 1;
}

void write_own_stack(const std::string& file, const Printout& printout, std::size_t line,
                     Document& document) {
  const std::vector<const Call*> stack = printout.stack_at_line(line);
  constexpr std::ptrdiff_t shown_at_each_end = 10;
  if (stack.empty()) {
    return document.paragraph(fmt::format("{} printed it outside any traced call.", file));
  }
  const std::string same = printout.run().domain->caption();
  document.paragraph(fmt::format("{} printed it in the last of these calls{}:", file,
                                 same.empty() ? "" : fmt::format(" ({})", same)));
  const std::ptrdiff_t hidden = std::ssize(stack) - 2 * shown_at_each_end;
  if (hidden <= shown_at_each_end) return write_stack(stack, document);
  write_stack({stack.begin(), stack.begin() + shown_at_each_end}, document);
  document.line(fmt::format("and {} calls deeper:", grouped(hidden)));
  write_stack({stack.end() - shown_at_each_end, stack.end()}, document);
}

}  // namespace unfold

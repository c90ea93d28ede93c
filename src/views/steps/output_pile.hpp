#pragma once

#include "unfold/core/run.hpp"
#include "unfold/views/steps/pile.hpp"
#include "unfold/views/steps/terminal.hpp"

namespace unfold {

/// What a terminal shows at each step, including what was printed by the steps that are left out.
/// It stays empty for a run whose leaves are not output.
class OutputPile {
 public:
  explicit OutputPile(const Run& run);

  /// Adds the scene of the next step.
  void follow(const Step& step);
  /// How many bytes of the text there are so far.
  std::size_t printed() const { return next_ == 0 ? 0 : pieces_[next_ - 1].end; }

  Pile pile{Pile::Kind::log, "Output"};
  std::string text;  ///< of the whole run

 private:
  class Gatherer;
  struct Piece {
    Position at;
    const Leaf* leaf;
    std::size_t end;  ///< in the text
  };

  void pass_pieces(const Step& step);
  int add_lines();

  std::vector<Piece> pieces_;
  std::size_t next_ = 0;
  Terminal terminal_;
  int last_line_ = Pile::no_row;  ///< that the cursor has left
};

}  // namespace unfold

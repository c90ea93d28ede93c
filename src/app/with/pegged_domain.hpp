#pragma once

#include "unfold/check/grade.hpp"
#include "unfold/core/domain.hpp"

namespace unfold {

struct ShownMove {
  Move move;           ///< disk 0 for an illegal move that cannot even be drawn
  std::uint64_t leaf;  ///< the number of the leaf that makes it
  int line;            ///< in the code that is shown, if known
};

/// The domain of a run that is only moves, beside the text that they came from.
std::shared_ptr<const Domain> listing_domain(std::string file, std::vector<std::string> lines);

/// Adds pegs to `inner`, and what the grade says of each move to its narration.
std::shared_ptr<const Domain> pegged_domain(std::shared_ptr<const Domain> inner, Grade grade,
                                            std::vector<ShownMove> moves);

}  // namespace unfold

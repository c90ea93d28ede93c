#pragma once

#include <string>
#include <vector>

namespace unfold {

/// A recursion tree as a textbook draws it for any n: the first levels, dots, and the leaves. Its
/// texts, but for the last, are formulas: see views/text/formula.hpp.
struct TreeSketch {
  struct Node {
    std::string cost;  ///< empty if it stands for several calls that are left out
    int level;
    std::string call;  ///< only where the cost does not tell the size
  };

  struct Row {
    std::string level;
    std::string calls;
    std::string costs;  ///< "n/3, 2n/3"
    std::string sum;
  };

  std::string title;
  std::vector<Node> nodes;  ///< of the first levels, in pre-order
  std::vector<Row> rows;    ///< one for each of those levels
  Row leaves;               ///< its level is the height; what is not known is empty
  std::string total;        ///< empty if it is not known
  std::string full_height;  ///< of the full levels, if the leaves are not all on one
  std::string assumed;      ///< a sentence, or nothing
};

}  // namespace unfold

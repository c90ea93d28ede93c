#include "unfold/core/outline.hpp"

#include <algorithm>
#include <vector>

#include "unfold/core/memo.hpp"

namespace unfold {
namespace {

class Outliner : public Sink {
 public:
  explicit Outliner(const Window& window) : window_(window) {}

  Answer enter(const Call& call, const Position& at) override {
    if (memo_.recall(call, window_.shows_alike(call, at))) return Answer::skip;
    ++add_node(at).calls;
    return Answer::open;
  }
  void leave(const Call& call, const Position& /*at*/) override { memo_.leave(call); }
  void fold(const Call& /*call*/, const Position& at) override {
    ++add_node(at).calls;
    ++memo_.sum().folds;
  }
  void leaf(const Leaf& leaf, const Position& at) override {
    if (!leaf.is_blank()) ++add_node(at).leaves;
  }

  const Outline& whole() { return memo_.sum(); }

 private:
  Outline& add_node(const Position& at) {
    Outline& sum = memo_.sum();
    sum.depths += at.depth;
    sum.depth = std::max(sum.depth, at.depth);
    return sum;
  }

  const Window& window_;
  Memo<Outline> memo_;
};

}  // namespace

Outline& Outline::operator+=(const Outline& part) {
  calls += part.calls;
  leaves += part.leaves;
  folds += part.folds;
  depths += part.depths;
  depth = std::max(depth, part.depth);
  return *this;
}

Outline outline(const Source& source, const Window& window) {
  Outliner outliner(window);
  play(source, window, outliner);
  return outliner.whole();
}

}  // namespace unfold

#include "unfold/core/outline.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace unfold {
namespace {

void add(Outline& whole, const Outline& part) {
  whole.calls += part.calls;
  whole.leaves += part.leaves;
  whole.folds += part.folds;
  whole.depths += part.depths;
  whole.depth = std::max(whole.depth, part.depth);
}

class Surveyor : public Sink {
 public:
  explicit Surveyor(const Window& window) : window_(window) {}

  Answer enter(const Call& call, const Position& at) override {
    const bool reusable = window_.shows_alike(call, at);
    if (reusable && known_.contains(call.id)) {
      add(open_.back().outline, known_[call.id]);
      return Answer::skip;
    }
    open_.push_back({{.calls = 1, .depths = at.depth, .depth = at.depth}, reusable});
    return Answer::open;
  }

  void leave(const Call& call, const Position& /*at*/) override {
    if (open_.back().reusable) known_[call.id] = open_.back().outline;
    add(open_[open_.size() - 2].outline, open_.back().outline);
    open_.pop_back();
  }

  void fold(const Call& /*call*/, const Position& at) override {
    add(open_.back().outline, {.calls = 1, .folds = 1, .depths = at.depth, .depth = at.depth});
  }

  void leaf(const Leaf& leaf, const Position& at) override {
    if (leaf.is_blank()) return;
    add(open_.back().outline, {.leaves = 1, .depths = at.depth, .depth = at.depth});
  }

  const Outline& whole() const { return open_.front().outline; }

 private:
  struct OpenCall {
    Outline outline;
    bool reusable = false;
  };

  const Window& window_;
  std::vector<OpenCall> open_{1};
  std::unordered_map<std::uint32_t, Outline> known_;
};

}  // namespace

Outline outline(const Source& source, const Window& window) {
  Surveyor surveyor(window);
  play(source, window, surveyor);
  return surveyor.whole();
}

}  // namespace unfold

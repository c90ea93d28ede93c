#include "unfold/core/window.hpp"

namespace unfold {
namespace {

/// Whether any of the `count` things after the first `before` is numbered `first` to `last`.
bool overlaps(const Count& before, const Count& count, const Count& first, const Count& last) {
  return count > 0 && before < last && before + count >= first;
}

bool holds_any(const Source& source, const Call& call, const Position& at, const Count& first,
               const Count& last) {
  return !source.size().counts_moves() ? overlaps(at.calls, call.size.calls, first, last)
                                       : overlaps(at.moves, call.size.moves, first, last);
}

class Filter : public Sink {
 public:
  Filter(const Source& source, const Window& window, Sink& next)
      : source_(source), window_(window), next_(next) {}

  Answer enter(const Call& call, const Position& at) override {
    if (window_.hide_base && call.is_base() && at.depth > 0) {
      in_hidden_call_ = true;
      return Answer::open;
    }
    if (opens(call, at)) return next_.enter(call, at);
    next_.fold(call, at);
    return Answer::skip;
  }

  void leave(const Call& call, const Position& at) override {
    if (!in_hidden_call_) next_.leave(call, at);
    in_hidden_call_ = false;
  }

  void fold(const Call& call, const Position& at) override { next_.fold(call, at); }

  void leaf(const Leaf& leaf, const Position& at) override {
    if (window_.range) {
      const auto& [first, last] = *window_.range;
      if (!overlaps(at.moves, leaf.numbered ? 1 : 0, first, last)) return;
    }
    if (in_hidden_call_) {
      next_.leaf(leaf, {at.calls, at.moves, at.depth - 1});
    } else {
      next_.leaf(leaf, at);
    }
  }

 private:
  bool opens(const Call& call, const Position& at) const {
    if (call.is_base() && call.size.moves == 0) return true;  // It has nothing to fold.
    if (window_.range && !holds_any(source_, call, at, window_.range->first, window_.range->last)) {
      return false;
    }
    if (window_.focus && holds(source_, call, at, *window_.focus)) return true;
    if (!window_.depth) return !window_.focus;
    return at.depth < *window_.depth || call.is_base();
  }

  const Source& source_;
  const Window& window_;
  Sink& next_;
  bool in_hidden_call_ = false;
};

}  // namespace

bool Window::shows_alike(const Call& call, const Position& at) const {
  if (!call.pure) return false;
  // In a run with no moves, a focus and a range count calls.
  const bool by_calls = at.moves == 0 && call.size.moves == 0;
  const Count& before = by_calls ? at.calls : at.moves;
  const Count& units = by_calls ? call.size.calls : call.size.moves;
  if (focus && overlaps(before, units, *focus, *focus)) return false;
  return !range || (range->first <= before + 1 && before + units <= range->last);
}

bool holds(const Source& source, const Call& call, const Position& at, const Count& focus) {
  return holds_any(source, call, at, focus, focus);
}

void play(const Source& source, const Window& window, Sink& sink) {
  Filter filter(source, window, sink);
  source.play(window == Window{} ? sink : filter);
}

}  // namespace unfold

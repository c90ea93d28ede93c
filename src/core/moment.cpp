#include "unfold/core/moment.hpp"

#include "unfold/core/window.hpp"

namespace unfold {
namespace {

struct Finder : Sink {
  Answer enter(const Call& call, const Position& /*at*/) override {
    if (call.size.moves == 0) return Answer::skip;
    moment.stack.push_back(&call);
    return Answer::open;
  }
  void leaf(const Leaf& leaf, const Position& at) override {
    moment.leaf = &leaf;
    moment.after = {at.calls, at.moves + 1, at.depth};
  }

  Moment moment;
};

}  // namespace

Moment moment_of(const Source& source, const Count& number) {
  Finder finder;
  play(source, {.range = Range{number, number}}, finder);
  return finder.moment;
}

}  // namespace unfold

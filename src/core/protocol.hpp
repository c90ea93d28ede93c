// The one protocol: a source tells a sink of a run's events, in the order that they happened.
#pragma once

#include <memory>

#include "unfold/core/catalog.hpp"
#include "unfold/core/event.hpp"

namespace unfold {

enum class Answer { open, skip };

class Sink {
 public:
  virtual ~Sink() = default;

  /// After `open` come the events inside the call and then `leave`; after `skip`, neither.
  virtual Answer enter(const Call& call, const Position& at) = 0;
  /// `at` has the call's own depth, and counts all that was inside it.
  virtual void leave(const Call& /*call*/, const Position& /*at*/) {}
  /// A call whose inside is not shown. It comes in place of `enter`.
  virtual void fold(const Call& /*call*/, const Position& /*at*/) {}
  virtual void leaf(const Leaf& /*leaf*/, const Position& /*at*/) {}
};

/// A run that can be played any number of times. Skipping a call takes constant time. A run may
/// have several calls at depth 0, or none.
class Source {
 public:
  virtual ~Source() = default;

  virtual void play(Sink& sink) const = 0;
  virtual const Size& size() const = 0;
  /// About how many things it keeps in memory, however long its run.
  virtual std::size_t entries() const { return catalog()->call_count() + catalog()->leaf_count(); }

  /// Owns every Call and Leaf that `play` tells of.
  virtual std::shared_ptr<const Catalog> catalog() const = 0;
};

}  // namespace unfold

#pragma once

#include <map>

#include "unfold/program/replay.hpp"
#include "unfold/program/variables.hpp"

namespace unfold {

/// A program's variables and objects at one instant, each as it was last seen.
class Memory {
 public:
  struct Scope {
    const Call* call;
    Variables variables;
  };

  /// Takes note of the objects in these.
  void absorb(const Variables& variables);
  /// An object as it was last seen, with the objects inside it as they were when that was; and any
  /// other value itself.
  const Value& latest(const Value& value) const;

  std::vector<Scope> stack;  ///< outermost first
  Variables globals;
  /// Of the call that has just ended or is about to, under the name `result`; or none.
  Variables result;

 private:
  std::map<std::uint64_t, Value> objects_;
};

/// Brings a Memory to any instant of a record, which must outlive it.
class MemoryCursor {
 public:
  explicit MemoryCursor(const ProgramRecord& record) : record_(&record), replay_(record) {}

  const Memory& at(const Instant& now);

 private:
  void take(const Replay::Event& event);

  const ProgramRecord* record_;
  Replay replay_;
  Memory memory_;
};

}  // namespace unfold

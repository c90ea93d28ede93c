#pragma once

#include "unfold/core/run.hpp"
#include "unfold/core/tree_builder.hpp"
#include "unfold/program/recording.hpp"

namespace unfold {

/// Takes a program's events, from any language or from a saved trace, and makes them a Run. Values
/// are packed JSON, which need last only for the call.
class ProgramRecorder : private TreeBuilder {
 public:
  explicit ProgramRecorder(ProgramText text = {}) : record_{std::move(text)} {}

  using TreeBuilder::declare;
  using TreeBuilder::depth;
  using TreeBuilder::fold;
  using TreeBuilder::mark_hit;
  using TreeBuilder::move;
  using TreeBuilder::print;
  using TreeBuilder::skip;

  /// `arguments` is a list.
  void enter(const Function& function, std::string_view arguments, CallFacts facts = {});
  /// `value` is the result or the exception, if any; the others are as in Exit.
  void leave(Outcome outcome, std::string_view value = {}, int line = 0,
             std::string_view expression = {});
  /// The innermost call's variables as they are now, each an object or empty.
  void see(When when, int line, std::string_view locals, std::string_view globals);

  /// Calls that are still open end as `unfinished`.
  Run finish(std::string failure = {}) &&;

 private:
  std::string_view kept_once(std::string_view text);

  ProgramRecord record_;
  std::vector<Exit> exits_;  ///< of the open calls, as far as they are known
  /// Variables seldom change from one sighting to the next, so recent texts are shared.
  std::array<std::string_view, 1024> recent_;
};

}  // namespace unfold

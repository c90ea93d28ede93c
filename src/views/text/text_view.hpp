#pragma once

#include <unordered_map>

#include "unfold/core/run.hpp"
#include "unfold/views/text/stencil.hpp"

namespace unfold {

/// A sink that writes text, and copies the text of a small call when the call recurs. For that, a
/// view writes the numbers of calls and moves only through this class, and keeps no state that the
/// inside of a call changes for good.
class TextView : public Sink {
 public:
  /// A view that does keep such state passes `copies = false`.
  TextView(Writer& out, const Window& window, bool copies = true)
      : out_(out), window_(window), copies_(copies) {}

  Answer enter(const Call& call, const Position& at) final;
  void leave(const Call& call, const Position& at) final;

 protected:
  virtual void open(const Call& /*call*/, const Position& /*at*/) {}
  virtual void close(const Call& /*call*/, const Position& /*at*/) {}

  Writer& out() const { return out_; }
  void write_call_number(const Count& number) { write_number(Stencil::calls, number); }
  void write_move_number(const Count& number) { write_number(Stencil::moves, number); }
  /// Writes text that may hold Leaf::number_mark, for the leaf at `at`.
  void write_pattern(std::string_view pattern, const Position& at);
  /// Writes what a folded call holds, as `contents` gives it.
  void write_contents(const Run& run, const Call& call, const Position& at);

 private:
  void write_number(Stencil::Counter counter, const Count& number);

  Writer& out_;
  const Window& window_;
  bool copies_;
  std::unordered_map<std::uint32_t, Stencil> stencils_;

  /// While a stencil is being cut: it, its call's position, and where text goes otherwise.
  Stencil* cutting_ = nullptr;
  Position cutting_at_;
  Writer::Drain usual_drain_;
};

}  // namespace unfold

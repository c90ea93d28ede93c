#include "unfold/views/text/text_view.hpp"

#include <utility>

namespace unfold {

Answer TextView::enter(const Call& call, const Position& at) {
  open(call, at);
  if (!call.pure || !copies_ || cutting_ != nullptr || call.size.calls > Stencil::most_calls ||
      call.size.moves > Stencil::most_calls || !window_.shows_alike(call, at)) {
    return Answer::open;
  }
  const auto [entry, is_new] = stencils_.try_emplace(call.id);
  Stencil& stencil = entry->second;
  if (is_new) {
    cutting_ = &stencil;
    cutting_at_ = at;
    usual_drain_ = out_.divert([&stencil](std::string_view text) { stencil.add_text(text); });
    return Answer::open;
  }
  stencil.stamp(at, out_);
  close(call, {at.calls + call.size.calls, at.moves + call.size.moves, at.depth});
  return Answer::skip;
}

void TextView::leave(const Call& call, const Position& at) {
  if (cutting_ != nullptr && at.depth == cutting_at_.depth) {
    out_.divert(std::move(usual_drain_));
    std::exchange(cutting_, nullptr)->stamp(cutting_at_, out_);
  }
  close(call, at);
}

void TextView::write_pattern(std::string_view pattern, const Position& at) {
  for (std::size_t mark = 0; (mark = pattern.find(Leaf::number_mark)) != std::string_view::npos;) {
    out_ << pattern.substr(0, mark);
    write_move_number(at.moves + 1);
    pattern.remove_prefix(mark + 1);
  }
  out_ << pattern;
}

void TextView::write_contents(const Run& run, const Call& call, const Position& at) {
  out_ << contents(run, call);
  if (call.size.moves == 0) return;
  out_ << ": ";
  write_move_number(at.moves + 1);
  if (call.size.moves == 1) return;
  out_ << '-';
  write_move_number(at.moves + call.size.moves);
}

void TextView::write_number(Stencil::Counter counter, const Count& number) {
  if (cutting_ == nullptr) {
    out_ << number;
    return;
  }
  out_.flush();
  const Count& start = counter == Stencil::calls ? cutting_at_.calls : cutting_at_.moves;
  cutting_->add_hole(counter, (number - start).word());
}

}  // namespace unfold

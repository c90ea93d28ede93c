#include "unfold/views/steps/step_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/steps/narrator.hpp"
#include "unfold/views/text/peg_art.hpp"

namespace unfold {
namespace {

constexpr std::string_view stack_title = "call stack";
constexpr int tallest_stack = 16;
constexpr int widest_code = 100;
constexpr int stack_gap = 3;

int widest_frame(const Run& run) {
  const auto catalog = run.source->catalog();
  int width = 0;
  for (std::uint32_t id = 0; id < catalog->call_count(); ++id) {
    const Call& call = catalog->call(id);
    const int ended = display_width(call.text) + 1 + display_width(ending(call));
    width = std::max(width, call.pure ? display_width(with_ending(call)) : std::min(ended, 60));
  }
  return width;
}

int stack_height(const Run& run, const Window& window) {
  const int opened = window.focus ? INT_MAX : window.depth.value_or(INT_MAX);
  return std::min({run.source->size().depth, opened, tallest_stack - 1}) + 1;
}

/// Every step is a block of the same shape, with the stack standing on a line as the pegs do.
class StepText {
 public:
  StepText(const Run& run, const StepPlan& plan, Writer& out)
      : run_(run),
        narrator_(run, plan),
        out_(out),
        width_(has_stack(run) ? 2 + std::max(widest_frame(run), display_width(stack_title)) : 0),
        height_(stack_height(run, plan.window)) {}

  void write(const Step& step) {
    const Narration told = narrator_.tell(step);
    if (!std::exchange(first_, false)) out_ << '\n';
    out_ << Ink::strong << told.counter << ": ";
    out_ << (step.leaf != nullptr ? Ink::move : Ink::strong) << told.headline << Ink::plain << '\n';
    out_ << told.sentence << "\n\n";

    update_picture(step, told);
    const int lines = std::max(height_ + 2, static_cast<int>(picture_.size()));
    for (int line = lines - 1; line >= 0; --line) {
      const int used = width_ > 0 ? write_stack_line(step, line - 2) : 0;
      if (line < std::ssize(picture_) && !picture_[picture_.size() - 1 - line].empty()) {
        out_.spaces(std::max(width_ - used, 0) + stack_gap) << picture_[picture_.size() - 1 - line];
      }
      out_ << '\n';
    }
  }

 private:
  void update_picture(const Step& step, const Narration& told) {
    if (has_pegs_ && step.moves == moves_in_picture_) return;
    picture_.clear();
    if (const auto towers = run_.domain->state(step.instant()).towers) {
      picture_ = draw_pegs(*towers);
      for (std::string& line : picture_) line.erase(line.find_last_not_of(' ') + 1);
      has_pegs_ = true;
      moves_in_picture_ = step.moves;
      return;
    }
    for (int level = std::min(static_cast<int>(step.stack.size()), height_) - 1; level >= 0;
         --level) {
      const auto frame = frame_at(step, level);
      picture_.push_back(frame ? detail_of(step, *frame) : "");
    }
    picture_.resize(picture_.size() + 2);
    if (told.line == 0) return;
    const std::string code = shortened(trimmed(narrator_.code()[told.line - 1]), widest_code);
    picture_.back() = fmt::format("{}: {}", run_.domain->line_number(told.line), code);
  }

  /// A paused frame's stays the same for as long as it waits for one call.
  const std::string& detail_of(const Step& step, std::size_t frame) {
    const Count callee = frame + 1 < step.stack.size() ? step.stack[frame + 1].at.calls : 0;
    auto& [known_for, text] = details_[frame % details_.size()];
    if (callee == 0 || known_for != callee) {
      text = shortened(narrator_.detail_of(step, frame), widest_code);
      known_for = callee;
    }
    return text;
  }

  /// A stack that is too tall keeps its root and its top, with a line between them for the rest.
  std::optional<std::size_t> frame_at(const Step& step, int level) const {
    const int hidden = std::max(static_cast<int>(step.stack.size()) - height_, 0);
    if (level == 1 && hidden > 0) return std::nullopt;
    return level == 0 ? 0 : level + hidden;
  }

  /// Level 0 is the lowest frame, with the base line and the title beneath. Returns the width used.
  int write_stack_line(const Step& step, int level) {
    const auto put = [&](Ink ink, std::string_view mark, std::string_view text) {
      out_ << ink << mark << text << Ink::plain;
      return static_cast<int>(mark.size()) + display_width(text);
    };
    if (level == -2) return put(Ink::plain, "  ", stack_title);
    if (level == -1) return put(Ink::plain, "", std::string(width_, '-'));
    const int size = static_cast<int>(step.stack.size());
    if (level >= std::min(size, height_)) return 0;
    const auto frame = frame_at(step, level);
    if (!frame) return put(Ink::muted, "  ", grouped(size - height_ + 1) + " more");
    if (*frame + 1 == step.stack.size()) return put(Ink::strong, "> ", Narrator::top_of(step));
    return put(Ink::plain, "  ", step.stack[*frame].call->text);
  }

  const Run& run_;
  Narrator narrator_;
  Writer& out_;
  int width_;
  int height_;
  bool first_ = true;
  std::vector<std::string> picture_;
  std::array<std::pair<Count, std::string>, tallest_stack> details_;
  bool has_pegs_ = false;
  Count moves_in_picture_;
};

}  // namespace

int step_text_size(const Run& run) {
  const int lines = stack_height(run, {}) + 2;
  const auto towers = run.domain->state({}).towers;
  const int disks = towers ? towers->stand->disks() : 0;
  return 150 + lines * (15 + (lines < tallest_stack ? 5 * disks : 0)) + 2 * disks;
}

void write_steps(const Run& run, const StepPlan& plan, Writer& out) {
  StepText text(run, plan, out);
  for_each_step(run, plan, [&](const Step& step) { text.write(step); });
}

}  // namespace unfold

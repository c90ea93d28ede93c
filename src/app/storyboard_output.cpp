#include "unfold/app/storyboard_output.hpp"

#include "unfold/app/figure_options.hpp"
#include "unfold/app/frames.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/steps/player.hpp"
#include "unfold/views/steps/slides.hpp"

namespace unfold::app {
namespace {

int read_delay(const Job& job) {
  return static_cast<int>(job.number("delay", 20, 60'000).value_or(1500).word());
}

Deck read_deck(const Job& job, const Storyboard& board) {
  const Format format = job.format();
  const bool prints = format == Format::pdf || format == Format::latex;
  if (!prints) job.refuse({"handout"}, "makes pages to print; write a .pdf or a .tex file");
  if (prints && job.flag("handout")) {
    return handout_of(board, read_theme(job), read_paper(job));
  }
  job.refuse({"paper"}, "is for --handout; slides are 16:9");
  return slides_of(board, read_theme(job));
}

/// Each frame has its step's number.
Status write_frames(const Job& job, const Storyboard& board, const Deck& deck) {
  const Format format = job.format();
  const double scale = format == Format::png ? read_scale(job, 2) : 1;
  std::vector<std::size_t> numbers(deck.pages);
  for (int page = 0; page < deck.pages; ++page) numbers[page] = board.scenes[page].step.number;
  const std::string report = replace_frames(job, numbers, [&](int page, Writer& out) {
    write_frame(job.host().rasteriser(), deck, page, format, scale, out);
  });
  const auto out = job.host().create({});
  *out << report << '\n';
  return conclude(job, *out, board.run);
}

Status write_one_file(const Job& job, const Run& run, const std::function<void(Writer&)>& write) {
  const auto out = job.open_output();
  write(*out);
  return conclude(job, *out, run);
}

}  // namespace

Option handout_option() { return {"handout", "", "a grid of steps on paper, and not slides"}; }
Option delay_option() {
  return {"delay", "MS", "the milliseconds that a step lasts when it is played (1500)"};
}

int most_steps(Format format) { return format == Format::html ? 50'000 : 1'500; }

void check_step_count(const Count& steps, Format format, std::string_view remedy) {
  if (steps <= most_steps(format)) return;
  fail("there are {} steps, and the limit for {} is {}; {}", rounded(steps), name_of(format),
       grouped(most_steps(format)), remedy);
}

Status write_storyboard(const Job& job, const Storyboard& board) {
  const Format format = job.format();
  const Run& run = board.run;
  if (format == Format::html) {
    const Theme& theme = read_theme(job);
    const int delay = read_delay(job);
    return write_one_file(job, run, [&](Writer& out) { write_player(board, theme, delay, out); });
  }
  const Deck deck = read_deck(job, board);
  if (format == Format::gif) {
    const double scale = read_scale(job, 4.0 / 3);
    const int delay = read_delay(job);
    return write_one_file(job, run, [&](Writer& out) {
      write_gif(job.host().rasteriser(), deck, scale, delay, out);
    });
  }
  if (format == Format::svg || format == Format::png) return write_frames(job, board, deck);
  return write_one_file(job, run, [&](Writer& out) {
    format == Format::pdf ? write_pdf(job.host().rasteriser(), deck, out) : write_latex(deck, out);
  });
}

}  // namespace unfold::app

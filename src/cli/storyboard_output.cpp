#include "unfold/cli/storyboard_output.hpp"

#include "unfold/cli/figure_options.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/steps/player.hpp"
#include "unfold/views/steps/slides.hpp"

namespace unfold::cli {
namespace {

int read_delay(const Arguments& arguments) {
  return static_cast<int>(arguments.number("delay", 20, 60'000).value_or(1500).word());
}

Deck read_deck(const Arguments& arguments, const Storyboard& board) {
  const Format format = arguments.format();
  const bool prints = format == Format::pdf || format == Format::latex;
  if (!prints) arguments.refuse({"handout"}, "makes pages to print; write a .pdf or a .tex file");
  if (prints && arguments.flag("handout")) {
    return handout_of(board, read_theme(arguments), read_paper(arguments));
  }
  arguments.refuse({"paper"}, "is for --handout; slides are 16:9");
  return slides_of(board, read_theme(arguments));
}

/// `-o f.png` makes f-0.png, f-1.png and so on, by the steps' numbers.
Status write_frames(const Arguments& arguments, const Storyboard& board, const Deck& deck) {
  const Format format = arguments.format();
  const double scale = format == Format::png ? read_scale(arguments, 2) : 1;
  const std::filesystem::path pattern = arguments.output_path();
  if (!pattern.has_filename() || is_other(status(pattern)) || is_directory(pattern)) {
    fail("{0} frames are numbered files; name them as in -o frame.{0}", name_of(format));
  }
  arguments.refuse_unused();
  const auto path_of = [&](const Scene& scene) {
    const std::size_t digits = std::to_string(board.scenes.back().step.number).size();
    return pattern.parent_path() / fmt::format("{}-{:0{}}.{}", pattern.stem().string(),
                                               scene.step.number, digits, name_of(format));
  };
  std::vector<std::unique_ptr<Draft>> drafts;
  for (int page = 0; page < deck.pages; ++page) {
    Output frame(path_of(board.scenes[page]));
    write_frame(deck, page, format, scale, frame);
    if (auto draft = frame.finish()) drafts.push_back(std::move(draft));
  }
  for (const auto& draft : drafts) draft->publish();
  Output report;
  report << "Wrote " << printable(path_of(board.scenes.front()).string());
  if (deck.pages > 1) report << " to " << printable(path_of(board.scenes.back()).string());
  report << '\n';
  return conclude(report, board.run);
}

Status write_one_file(const Arguments& arguments, const Run& run,
                      const std::function<void(Writer&)>& write) {
  const auto out = arguments.open_output();
  write(*out);
  return conclude(*out, run);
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

Status write_storyboard(const Arguments& arguments, const Storyboard& board) {
  const Format format = arguments.format();
  const Run& run = board.run;
  if (format == Format::html) {
    const Theme& theme = read_theme(arguments);
    const int delay = read_delay(arguments);
    return write_one_file(arguments, run,
                          [&](Writer& out) { write_player(board, theme, delay, out); });
  }
  const Deck deck = read_deck(arguments, board);
  if (format == Format::gif) {
    const double scale = read_scale(arguments, 4.0 / 3);
    const int delay = read_delay(arguments);
    return write_one_file(arguments, run, [&](Writer& out) { write_gif(deck, scale, delay, out); });
  }
  if (format == Format::svg || format == Format::png) return write_frames(arguments, board, deck);
  const auto write = format == Format::pdf ? write_pdf : write_latex;
  return write_one_file(arguments, run, [&](Writer& out) { write(deck, out); });
}

}  // namespace unfold::cli

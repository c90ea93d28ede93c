#include "unfold/app/figure_options.hpp"
#include "unfold/app/graded_file.hpp"
#include "unfold/app/graphviz.hpp"
#include "unfold/app/program_subject.hpp"
#include "unfold/app/tree_figure_dot.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/positions.hpp"
#include "unfold/hanoi/state_picture.hpp"
#include "unfold/hanoi/state_text.hpp"
#include "unfold/views/figure/backends.hpp"

namespace unfold::app {
namespace {

/// What draws the graph, and how many positions it shows: unless --depth is given, and at most.
struct StatesMedium {
  enum { terminal, canvas, graphviz, plain_dot } kind;
  int usual;
  int most;
};

StatesMedium medium_for(const Job& job, const Rules& rules) {
  const std::string word = job.format_word();
  const auto format = word.empty() ? Format::dot : format_named(word);
  const bool is_ours = format == Format::text || format == Format::latex;
  const auto engine = job.choice("engine");
  if (rules.pegs > 3 && (is_ours || (engine == 0 && job.typed("engine")))) {
    fail(
        "Graphviz lays out the positions of {} pegs; use -f with svg, pdf, png or dot, and no "
        "--engine",
        rules.pegs);
  }
  const int usual = rules.pegs > 3               ? most_labelled_positions
                    : rules.ways == Ways::cyclic ? 243
                                                 : 729;
  if (format == Format::dot) return {StatesMedium::plain_dot, usual, 100'000};
  if (rules.pegs > 3 || (engine == 1 && !is_ours)) return {StatesMedium::graphviz, usual, 1'300};
  if (format == Format::text) return {StatesMedium::terminal, 27, 729};
  if (job.flag("state")) return {StatesMedium::canvas, most_labelled_positions, 729};
  return {StatesMedium::canvas, usual, format == Format::latex ? 729 : 6'561};
}

/// How many of the largest disks to tell apart.
int read_disks_shown(const Job& job, const Rules& rules, const StatesMedium& medium) {
  const auto disks_within = [&](int positions) {
    int disks = 0;
    while (disks < rules.disks() &&
           position_count(Rules::for_tower(disks + 1, rules.pegs)) <= positions)
      ++disks;
    return disks;
  };
  const auto depth = job.text("depth");
  if (!depth) return disks_within(medium.usual);
  const Count asked =
      lower_case(*depth) == "all" ? most_disks : parse_number(*depth, "--depth", 1, most_disks);
  const int disks = std::min(static_cast<int>(asked.word()), rules.disks());
  if (disks > disks_within(medium.most)) {
    fail("{} have too many positions to draw in this way; use --depth {} or less",
         counted(disks, "disk"), disks_within(medium.most));
  }
  return disks;
}

Attempt attempt_in(const GradedFile& file) {
  const Grade& grade = file.graded.grade;
  Attempt attempt{fmt::format("{}: {}", file.name, summary_of(grade))};
  for (const PlayedMove& played : played_moves(file.graded)) attempt.moves.push_back(played.move);
  if (grade.first_illegal) attempt.moves.pop_back();
  return attempt;
}

std::unique_ptr<Output> draw_triangle(const Job& job, const StateGraph& graph) {
  const Format format = job.format();
  const Theme& theme = read_theme(job);
  const double scale = format == Format::png ? read_scale(job, usual_scale) : 1;
  const StatePicture picture(graph, theme, job.flag("state") ? Token::pegs : usual_token(graph));
  if (const auto objection = size_objection(format, picture.extent(), scale)) {
    fail("{}; lower --scale or --depth", *objection);
  }
  auto out = job.open_output();
  write_figure(job.host().rasteriser(), format, {picture.extent(), theme.background, graph.title},
               scale, *out, [&](Canvas& canvas) { picture.draw(canvas); });
  return out;
}

std::unique_ptr<Output> write_states(const Job& job, const StateGraph& graph,
                                     const StatesMedium& medium) {
  if (medium.kind == StatesMedium::canvas) return draw_triangle(job, graph);
  const Theme& theme = medium.kind == StatesMedium::terminal ? themes().front() : read_theme(job);
  const auto write_dot = [&](Writer& out) { write_state_dot(graph, theme, out); };
  if (medium.kind == StatesMedium::graphviz)
    return draw_with_graphviz(job, job.format_word(), write_dot);
  auto out = job.open_output();
  if (medium.kind == StatesMedium::terminal) {
    write_state_text(graph, *out);
  } else {
    write_dot(*out);
  }
  return out;
}

Status run_states(const Job& job) {
  const Subject subject = read_subject(job);
  const PuzzleSource& source = require_puzzle(subject.run, "states");
  if (source.puzzle().disks == 0) fail("0 disks have no graph to draw; give 1 disk or more");
  const StatesMedium medium = medium_for(job, source.rules());
  const int disks = read_disks_shown(job, source.rules(), medium);
  std::optional<GradedFile> file;
  std::optional<Attempt> attempt;
  if (const auto path = job.text("with")) {
    attempt = attempt_in(file.emplace(grade_file(job, source.puzzle(), *path)));
  }
  write_states(job, state_graph(source, disks, attempt), medium)->commit();
  return file ? conclude(job, *file) : Status::done;
}

}  // namespace

Command states_command() {
  return {
      "states",
      "SUBJECT",
      "the graph of all positions, with the solution on it",
      {Format::dot, Format::text, Format::svg, Format::pdf, Format::png, Format::latex},
      {{"Pictures",
        {theme_option(),
         scale_option(),
         {"state", "", "draw each position as small pegs"},
         {"depth", "D", "tell apart only the D largest disks, or all"},
         {"engine", "tidy|dot", "what draws the graph; Graphviz's dot has more formats"}}},
       own_moves_options(),
       convention_options(),
       program_options()},
      {{"unfold states 3 -o states.pdf", "the Sierpinski triangle"},
       {"unfold states 2 --rules cyclic -f text", "with arrows, in the terminal"},
       {"unfold states 3 --with examples/hanoi.c -o path.svg", "the way that your program takes"}},
      run_states};
}

}  // namespace unfold::app

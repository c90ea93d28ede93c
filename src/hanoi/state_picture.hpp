#pragma once

#include "unfold/hanoi/state_graph.hpp"
#include "unfold/views/figure/theme.hpp"

namespace unfold {

/// How a position is drawn.
enum class Token { label, pegs, dot };

/// The most positions whose labels, or pegs, can be read on one page.
constexpr int most_labelled_positions = 81;

inline Token usual_token(const StateGraph& graph) {
  return std::ssize(graph.labels) <= most_labelled_positions ? Token::label : Token::dot;
}

/// The graph of three pegs as a Sierpinski triangle, with a legend in the corner that it leaves.
/// Position 5 is the node `p5`. The graph and the theme must outlive it.
class StatePicture {
 public:
  StatePicture(const StateGraph& graph, const Theme& theme, Token token);

  Extent extent() const { return extent_; }
  void draw(Canvas& canvas) const;
  Point centre_of(int position) const;

 private:
  struct LegendLine {
    std::string text;
    Lettering lettering;
    bool is_indented = false;
    std::optional<Paint> sample;
  };

  void add_to_legend(const std::string& text, const Lettering& lettering,
                     const std::optional<Paint>& sample = {});
  void draw_legend(Canvas& canvas) const;
  void draw_step(Canvas& canvas, int from, int to, const Paint& paint, bool with_head) const;
  void draw_position(Canvas& canvas, int position) const;
  void draw_pegs(Canvas& canvas, int position, const Box& box) const;
  void draw_caption(Canvas& canvas, int position, std::string_view text) const;
  Paint solution_paint() const;
  Paint trail_paint() const;

  const StateGraph& graph_;
  const Theme& theme_;
  Token token_;
  Extent node_;
  double unit_;  ///< the length of one move
  Point corner_;
  Extent extent_;
  std::vector<LegendLine> legend_;
};

/// A position's look: by whether it is on the solution, and whether a trail starts or ends there.
Look look_of_position(const StateGraph& graph, int position, const Theme& theme);
/// Beside a student's trail, the solution is a pale band under it.
Colour band_colour(const Theme& theme);

}  // namespace unfold

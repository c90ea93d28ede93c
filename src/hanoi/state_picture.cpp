#include "unfold/hanoi/state_picture.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "unfold/hanoi/positions.hpp"

namespace unfold {
namespace {

constexpr double states_margin = 16;
constexpr double legend_width = 230;
constexpr double sample_width = 30;
constexpr double dotted_side = 620;
constexpr Font position_font{.size = 13, .face = Face::mono};
constexpr Font legend_font{.size = 13};
constexpr double row_height = std::numbers::sqrt3 / 2;

int rows_of(const StateGraph& graph) { return (1 << graph.rules.disks()) - 1; }

Extent node_extent(const StateGraph& graph, Token token) {
  if (token == Token::pegs) return {52, 12 + 4.5 * graph.rules.disks()};
  if (token == Token::dot) {
    const double side = std::min(dotted_side / rows_of(graph) * 0.36, 8.0);
    return {side, side};
  }
  double width = 14;
  for (const std::string& label : graph.labels)
    width = std::max(width, text_width(label, position_font));
  return {width + 9, 21};
}

}  // namespace

Look look_of_position(const StateGraph& graph, int position, const Theme& theme) {
  if (graph.attempt && position == graph.attempt->end && position != graph.goal)
    return theme.failed;
  if (position == graph.start || position == graph.goal) return theme.highlighted(theme.call);
  const bool is_visited = graph.solution.positions.contains(position) ||
                          (graph.attempt && graph.attempt->positions.contains(position));
  return is_visited ? theme.call : theme.base;
}

Colour band_colour(const Theme& theme) {
  return mixed(theme.background, *theme.call.paint.stroke, 0.35);
}

StatePicture::StatePicture(const StateGraph& graph, const Theme& theme, Token token)
    : graph_(graph),
      theme_(theme),
      token_(token),
      node_(node_extent(graph, token)),
      unit_(token == Token::dot ? dotted_side / rows_of(graph)
                                : node_.width + std::max(20.0, 90.0 / rows_of(graph))) {
  add_to_legend(graph.title, {{.size = 16, .bold = true}, theme.ink});
  add_to_legend(graph.solution.caption, {legend_font, theme.ink}, solution_paint());
  if (graph.attempt) add_to_legend(graph.attempt->caption, {legend_font, theme.ink}, trail_paint());
  for (const std::string& note : graph.notes) add_to_legend(note, {legend_font, theme.muted});
  if (token == Token::label) add_to_legend(graph.label_note, {legend_font, theme.muted});

  double legend_height = 0;
  for (const LegendLine& line : legend_) legend_height += line.lettering.font.line_height() + 2;
  const double side = unit_ * rows_of(graph);
  const double rim = states_margin + std::max(node_.width / 2, 24.0);
  const double top = states_margin + legend_font.line_height() + node_.height / 2 + 4;
  // The triangle's left side must pass the legend's lower corner.
  const double reach = std::min(side / 2, legend_height / std::numbers::sqrt3);
  corner_ = {rim + std::max(0.0, legend_width + reach - side / 2), top};
  extent_ = {std::ceil(corner_.x + side + rim),
             std::ceil(std::max(2 * top + side * row_height, legend_height + 2 * states_margin))};
}

void StatePicture::add_to_legend(const std::string& text, const Lettering& lettering,
                                 const std::optional<Paint>& sample) {
  std::optional<Paint> unshown = sample;
  for (const auto line :
       wrapped(text, lettering.font, legend_width - (sample ? sample_width : 0))) {
    legend_.push_back({std::string(line), lettering, sample.has_value(), unshown});
    unshown.reset();
  }
  legend_.push_back({"", {{.size = 2}}});
}

Point StatePicture::centre_of(int position) const {
  const auto [column, row] = place_of(graph_, position);
  return {corner_.x + column * unit_ / 2, corner_.y + row * unit_ * row_height};
}

Paint StatePicture::trail_paint() const {
  return {.stroke = theme_.accent, .width = std::clamp(unit_ / 4, 1.2, 2.6)};
}

Paint StatePicture::solution_paint() const {
  if (!graph_.attempt) return trail_paint();
  return {.stroke = band_colour(theme_), .width = std::clamp(unit_ * 0.9, 4.0, 11.0)};
}

void StatePicture::draw(Canvas& canvas) const {
  draw_legend(canvas);
  const StateGraph::Trail& trail = graph_.attempt ? *graph_.attempt : graph_.solution;
  if (graph_.attempt) {
    for (const auto& [from, to] : graph_.solution.steps) {
      canvas.line(centre_of(from), centre_of(to), solution_paint());
    }
  }
  const Paint plain{.stroke = theme_.rule, .width = std::min(unit_ / 12, 1.0)};
  for (const StateGraph::Link& link : graph_.links) {
    if (!trail.uses(link)) draw_step(canvas, link.from, link.to, plain, link.is_one_way);
  }
  for (const auto& [from, to] : trail.steps) draw_step(canvas, from, to, trail_paint(), true);
  for (int position = 0; position < std::ssize(graph_.labels); ++position) {
    draw_position(canvas, position);
  }
  draw_caption(canvas, graph_.start, graph_.start == graph_.goal ? "start and goal" : "start");
  if (graph_.start != graph_.goal) draw_caption(canvas, graph_.goal, "goal");
  if (trail.end != graph_.start && trail.end != graph_.goal)
    draw_caption(canvas, trail.end, "stops");
}

void StatePicture::draw_legend(Canvas& canvas) const {
  double top = states_margin;
  for (const auto& [text, lettering, is_indented, sample] : legend_) {
    const double y = top + lettering.font.line_height() / 2;
    if (sample) canvas.line({states_margin, y}, {states_margin + sample_width - 8, y}, *sample);
    if (!text.empty())
      canvas.text({states_margin + (is_indented ? sample_width : 0), y}, text, lettering);
    top += lettering.font.line_height() + 2;
  }
}

/// From the rim of one node to the rim of the other.
void StatePicture::draw_step(Canvas& canvas, int from, int to, const Paint& paint,
                             bool with_head) const {
  constexpr double shortest_with_head = 14;
  const Point start = centre_of(from);
  const Point end = centre_of(to);
  const Point way{(end.x - start.x) / unit_, (end.y - start.y) / unit_};
  const auto at = [&](double along, double across = 0) {
    return Point{start.x + way.x * along - way.y * across,
                 start.y + way.y * along + way.x * across};
  };
  if (!with_head || unit_ < shortest_with_head) return canvas.line(start, end, paint);
  const double rim = start.y == end.y ? node_.width / 2 : node_.height / 2 / row_height;
  const double tip = unit_ - rim;
  const double head = std::min((unit_ - 2 * rim) * 0.42, 5 + 1.4 * paint.width);
  canvas.line(at(rim + (graph_.attempt && paint.width > 1 ? head / 2 : 0)), at(tip - head / 2),
              paint);
  canvas.path(std::array{at(tip), at(tip - head, head / 2), at(tip - head, -head / 2)},
              {.fill = paint.stroke});
}

void StatePicture::draw_position(Canvas& canvas, int position) const {
  const auto [x, y] = centre_of(position);
  Box box{x - node_.width / 2, y - node_.height / 2, node_.width, node_.height};
  Look look = look_of_position(graph_, position, theme_);
  Label label;
  if (token_ == Token::label) label.lines = {{graph_.labels[position], position_font}};
  if (token_ == Token::dot) {
    const bool is_marked = look != theme_.call && look != theme_.base;
    if (is_marked) box = {x - 4.5, y - 4.5, 9, 9};
    look.paint = {.fill = look == theme_.base ? theme_.rule : look.paint.stroke};
    look.radius = box.width / 2;
  }
  canvas.node(fmt::format("p{}", position), box, label, look);
  if (token_ == Token::pegs) draw_pegs(canvas, position, box.inset(3.5));
}

void StatePicture::draw_pegs(Canvas& canvas, int position, const Box& box) const {
  const Arrangement arrangement = arrangement_of(position, graph_.rules);
  const int disks = graph_.rules.disks();
  const double thickness = box.height / (disks + 1);
  const auto peg_x = [&](Peg peg) { return box.x + box.width * (2 * peg + 1) / 6; };
  for (Peg peg = 0; peg < 3; ++peg) {
    canvas.line({peg_x(peg), box.y}, {peg_x(peg), box.bottom()}, {.stroke = theme_.rule});
  }
  std::array<int, 3> heights{};
  for (int disk = disks; disk >= 1; --disk) {
    const Peg peg = arrangement[disk - 1];
    const double width = box.width / 3 * (disk + 0.7) / (disks + 0.7);
    Paint paint = theme_.disk(graph_.hidden_disks + disk).paint;
    paint.width = 0.5;
    canvas.rectangle(
        {peg_x(peg) - width / 2, box.bottom() - thickness * ++heights[peg], width, thickness},
        paint, 1.5);
  }
}

/// Above the top corner and below the bottom row, there is always room. Elsewhere it covers a line.
void StatePicture::draw_caption(Canvas& canvas, int position, std::string_view text) const {
  const Font font{.size = 12, .bold = true};
  const auto [x, y] = centre_of(position);
  const double away = std::max(node_.height / 2, 4.5) + font.line_height() / 2 + 2;
  const Point at{x, place_of(graph_, position).row == 0 ? y - away : y + away};
  const double width = text_width(text, font) + 2;
  canvas.rectangle({x - width / 2, at.y - 6, width, 12}, {.fill = theme_.background}, 3);
  canvas.text(at, text, {font, theme_.ink, Anchor::middle});
}

}  // namespace unfold

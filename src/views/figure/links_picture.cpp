#include "unfold/views/figure/links_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "unfold/core/words.hpp"
#include "unfold/views/figure/cells_picture.hpp"

namespace unfold {
namespace {

constexpr Font variable_font{.size = 12, .bold = true};
constexpr double variable_arrow = 9;

/// The running call's variables, or else those of the calls that wait.
std::string variable_names(const LinkedNode& node) {
  const auto& names = node.pointers.empty() ? node.paused_pointers : node.pointers;
  return joined({names.begin(), names.end()}, ", ");
}

const LinkedNode* node_with_id(const Nodes* nodes, std::uint64_t id) {
  if (nodes == nullptr) return nullptr;
  const auto found = std::ranges::find(*nodes, id, &LinkedNode::id);
  return found == nodes->end() ? nullptr : &*found;
}

void draw_link(Canvas& canvas, std::vector<Point> points, const Paint& paint, double head) {
  const Point tip = points.back();
  const Point last = points[points.size() - 2];
  const double length = std::hypot(tip.x - last.x, tip.y - last.y);
  const Point back{(last.x - tip.x) / length * head, (last.y - tip.y) / length * head};
  points.back() = {tip.x + back.x * 0.8, tip.y + back.y * 0.8};
  canvas.path(points, paint);
  canvas.path(
      std::array<Point, 3>{{tip,
                            {tip.x + back.x + back.y * 0.45, tip.y + back.y - back.x * 0.45},
                            {tip.x + back.x - back.y * 0.45, tip.y + back.y + back.x * 0.45}}},
      {.fill = paint.stroke});
}

/// Where a line towards `other` leaves the box's ellipse.
Point rim_of(const Box& box, Point other) {
  const auto [x, y] = box.centre();
  const double reach = std::hypot((other.x - x) / box.width, (other.y - y) / box.height) * 2;
  return {x + (other.x - x) / reach, y + (other.y - y) / reach};
}

}  // namespace

LinksPicture::LinksPicture(std::vector<const Nodes*> scenes, bool small)
    : scenes_(std::move(scenes)), small_(small), places_(place_nodes(scenes_)) {
  node_.width = node_.height = small ? 16 : 28;
  double names = 0;
  for (const Nodes* nodes : scenes_) {
    for (const LinkedNode& node : *nodes) {
      node_.width =
          std::max(node_.width, std::ceil(text_width(node.key, font())) + (small ? 6 : 12));
      if (!small) names = std::max(names, text_width(variable_names(node), variable_font));
    }
  }
  space_out(names);
}

/// `names` is the width of the longest list of variables.
void LinksPicture::space_out(double names) {
  const double above = small_ ? 1 : variable_font.line_height() + variable_arrow + 2;
  if (places_.is_list) {
    pitch_ = {std::max(node_.width + node_.height * (small_ ? 0.7 : 1.1), names + 6), 0};
  } else {
    pitch_ = {node_.width * (small_ ? 0.7 : 1.1) + 2, node_.height + (small_ ? 4 : above + 2)};
  }
  corner_ = {std::max(1.0, (names - node_.width) / 2), above};
  for (const auto& scene : places_.scenes) {
    for (const auto& [id, place] : scene) {
      const Box box = box_at(place);
      const double below = places_.is_list && !small_ ? node_.height * 0.8 : 2;
      extent_ = {std::max(extent_.width, box.right() + corner_.x),
                 std::max(extent_.height, box.bottom() + below)};
    }
  }
}

void LinksPicture::draw(Canvas& canvas, const Theme& theme, std::size_t scene,
                        const Nodes* before) const {
  const Nodes& nodes = *scenes_[scene];
  const auto& places = places_.scenes[scene];
  for (const LinkedNode& node : nodes) {
    draw_links(canvas, theme, scene, node, node_with_id(before, node.id));
  }
  for (const LinkedNode& node : nodes) {
    const Box box = box_at(places.at(node.id));
    const LinkedNode* old = node_with_id(before, node.id);
    Paint paint = theme.call.paint;
    if (small_) paint.fill = theme.background;
    if (!small_ && !node.pointers.empty()) paint.width = 2;
    if (before != nullptr && (old == nullptr || old->key != node.key)) paint = changed_paint(theme);
    canvas.rectangle(box, paint, places_.is_list ? 3 : box.height / 2);
    canvas.text(box.centre(), node.key, {font(), theme.ink, Anchor::middle});
    if (!small_) draw_pointers(canvas, theme, node, box);
  }
}

void LinksPicture::draw_links(Canvas& canvas, const Theme& theme, std::size_t scene,
                              const LinkedNode& node, const LinkedNode* old) const {
  const auto& places = places_.scenes[scene];
  const Box box = box_at(places.at(node.id));
  for (const LinkedNode::Link& link : node.links) {
    const bool is_new =
        old != nullptr && old->key != "…" && !std::ranges::contains(old->links, link);
    const Paint paint{.stroke = is_new ? theme.accent : theme.muted, .width = is_new ? 2.2 : 1.2};
    const LinkedNode* target = node_with_id(scenes_[scene], link.to);
    if (target == nullptr) {
      if (link.to == 0 && places_.is_list && node.links.size() == 1) draw_null(canvas, box, paint);
      continue;
    }
    const bool is_mutual = std::ranges::contains(target->links, node.id, &LinkedNode::Link::to);
    draw_link(canvas, route(box, box_at(places.at(link.to)), is_mutual), paint, small_ ? 4 : 7);
  }
}

Box LinksPicture::box_at(const Point& place) const {
  return {corner_.x + place.x * pitch_.width, corner_.y + place.y * pitch_.height, node_.width,
          node_.height};
}

/// Straight, but under the row if other nodes lie between.
std::vector<Point> LinksPicture::route(const Box& from, const Box& to, bool is_mutual) const {
  const Point start = from.centre();
  const Point end = to.centre();
  if (start.y != end.y) return {rim_of(from, end), rim_of(to, start)};
  const double way = end.x >= start.x ? 1 : -1;
  if (start != end && std::abs(end.x - start.x) < 1.5 * pitch_.width) {
    const double y = start.y - (is_mutual ? way * from.height / 5 : 0);
    return {{start.x + way * from.width / 2, y}, {end.x - way * to.width / 2, y}};
  }
  const double low = from.bottom() + from.height * (small_ ? 0.3 : way > 0 ? 0.5 : 0.7);
  const double aside = way * from.width / 4;
  return {{start.x + aside, from.bottom()},
          {start.x + aside, low},
          {end.x - aside, low},
          {end.x - aside, to.bottom()}};
}

/// The earth sign, as books draw a link to nothing.
void LinksPicture::draw_null(Canvas& canvas, const Box& box, const Paint& paint) const {
  if (small_) return;
  const double x = box.centre().x;
  canvas.line({x, box.bottom()}, {x, box.bottom() + 7}, paint);
  for (const double step : {0, 1, 2}) {
    const double y = box.bottom() + 7 + 3 * step;
    canvas.line({x - 7 + 2.5 * step, y}, {x + 7 - 2.5 * step, y},
                {.stroke = paint.stroke, .width = 1.2});
  }
}

void LinksPicture::draw_pointers(Canvas& canvas, const Theme& theme, const LinkedNode& node,
                                 const Box& box) const {
  const std::string names = variable_names(node);
  if (names.empty()) return;
  const bool is_running = !node.pointers.empty();
  const Colour colour = is_running ? theme.ink : mixed(theme.muted, theme.background, 0.2);
  Font lettering = variable_font;
  lettering.bold = is_running;
  const double x = box.centre().x;
  const double top = box.y - variable_arrow - 1;
  const double width = text_width(names, lettering);
  const Box behind{x - width / 2, top - lettering.size - 1, width, lettering.size};
  if (!places_.is_list) canvas.rectangle(behind, {.fill = theme.background}, 2);
  canvas.text(behind.centre(), names, {lettering, colour, Anchor::middle});
  draw_link(canvas, {{x, top}, {x, box.y - 1}}, {.stroke = colour}, 6);
}

}  // namespace unfold

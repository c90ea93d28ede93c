#include "unfold/views/figure/pegs_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>

namespace unfold {
namespace {

constexpr double smallest_text = 5.5;
constexpr double thinnest_disk = 2;

double base_thickness(const Box& box) { return std::clamp(box.height / 32, 1.0, 6.0); }

/// Lines through the points, each level or upright, and a head at the last.
void draw_peg_arrow(Canvas& canvas, std::vector<Point> points, double head, Colour colour) {
  const Point tip = points.back();
  const Point tail = points[points.size() - 2];
  const double length = std::hypot(tip.x - tail.x, tip.y - tail.y);
  if (length <= 0) return;
  const Point back{(tail.x - tip.x) * head / length, (tail.y - tip.y) * head / length};
  points.back() = {tip.x + back.x / 2, tip.y + back.y / 2};
  canvas.path(points, {.stroke = colour, .width = head / 4});
  const auto barb = [&](double side) {
    return Point{tip.x + back.x + side * back.y, tip.y + back.y - side * back.x};
  };
  canvas.path(std::array{barb(0.6), barb(-0.6), tip}, {.fill = colour});
}

bool has_long_way(const Stand& stand) {
  return std::ranges::any_of(stand.ways,
                             [](const auto& way) { return std::abs(way.first - way.second) > 1; });
}

}  // namespace

Extent extent_for(const Stand& stand) {
  double spacing = stand.names.size() > 4 ? 68 : 84;
  for (const std::string& name : stand.names) {
    const double room = text_width(name, {13, Face::sans, true}) * (stand.ways.empty() ? 1.1 : 1.5);
    spacing = std::max(spacing, std::min(room, 150.0));
  }
  return {spacing * static_cast<double>(stand.names.size()), has_long_way(stand) ? 165.0 : 150.0};
}

PegsPicture::PegsPicture(std::shared_ptr<const Stand> stand, const Theme& theme, const Box& box,
                         std::string prefix)
    : stand_(std::move(stand)),
      theme_(theme),
      box_(box),
      prefix_(std::move(prefix)),
      spacing_(box.width / static_cast<double>(stand_->names.size())),
      name_font_{.size = std::clamp(box.height / 9, 7.0, 20.0), .bold = true} {
  for (const std::string& name : stand_->names) {
    const double fitting = name_font_.size * name_room() / 1.07 / text_width(name, name_font_);
    name_font_.size = std::min(name_font_.size, std::max(smallest_text, fitting));
  }
  name_y_ = box.bottom() - name_font_.size * (has_long_way(*stand_) ? 1.4 : 0.5);
  floor_ = name_y_ - name_font_.size * 0.8 - base_thickness(box);
  // Above the tower are the tip of its peg, and then room for a disk in flight or for the arrow.
  const double room = (floor_ - box.y) * 0.86;
  const double disks = stand_->disks();
  thickness_ = std::min(room / std::max(disks + 1, disks * 1.1), spacing_ / 5);
  peg_top_ = floor_ - std::min(room, thickness_ * std::max({3.7, disks + 0.7, disks * 1.1}));
}

void PegsPicture::draw(Canvas& canvas, const Towers& towers,
                       const std::optional<Move>& made) const {
  draw_stand(canvas);
  std::vector<Box> boxes(stand_->disks() + 1);
  for (Peg peg = 0; peg < std::ssize(towers.pegs); ++peg) {
    if (thickness_ < thinnest_disk) draw_pile(canvas, towers.pegs[peg], peg);
    for (int under = 0; const int disk : towers.pegs[peg])
      boxes[disk] = disk_box(disk, peg, under++);
  }
  // The largest come first, as they are the same from one picture to the next.
  for (int disk = stand_->disks(); disk >= 1 && thickness_ >= thinnest_disk; --disk) {
    if (!made || made->disk != disk) draw_disk(canvas, disk, boxes[disk], false);
  }
  if (!made) return;
  // Nothing lies on the disk that has moved, so it can be thick enough to carry its number.
  Box moved = boxes[made->disk];
  const double extra = std::max(std::min(box_.height / 12, 13.0) - moved.height, 0.0);
  moved.y -= extra;
  moved.height += extra;
  draw_disk(canvas, made->disk, moved, true);
  draw_move(canvas, *made);
}

Box PegsPicture::disk_box(int disk, Peg peg, int under) const {
  const double share = static_cast<double>(disk - 1) / std::max(stand_->disks() - 1, 2);
  const double least = stand_->disks() > 5 ? 0.22 : 0.36;
  const double width = spacing_ * (least + (0.92 - least) * share);
  return {peg_x(peg) - width / 2, floor_ - thickness_ * (under + 1), width, thickness_};
}

double PegsPicture::name_room() const { return spacing_ * (stand_->ways.empty() ? 1 : 0.7); }

void PegsPicture::draw_stand(Canvas& canvas) const {
  const double thickness = base_thickness(box_);
  const Paint wood{.fill = theme_.rule};
  for (Peg peg = 0; peg < std::ssize(stand_->names); ++peg) {
    canvas.rectangle(
        {peg_x(peg) - thickness / 2, peg_top_, thickness, floor_ + thickness - peg_top_}, wood,
        thickness / 2);
    canvas.text({peg_x(peg), name_y_}, shortened(stand_->names[peg], name_font_, name_room()),
                {name_font_, theme_.ink, Anchor::middle});
  }
  canvas.rectangle({box_.x, floor_, box_.width, thickness}, wood, thickness / 2);
  for (const auto& [from, to] : stand_->ways) draw_way(canvas, from, to);
}

/// From name to name, or under the names that lie between.
void PegsPicture::draw_way(Canvas& canvas, Peg from, Peg to) const {
  const double size = name_font_.size;
  if (std::abs(to - from) > 1) {
    const double top = name_y_ + size * 0.55;
    const double low = name_y_ + size * 1.3;
    return draw_peg_arrow(
        canvas, {{peg_x(from), top}, {peg_x(from), low}, {peg_x(to), low}, {peg_x(to), top}},
        size * 0.4, theme_.muted);
  }
  const double widest = std::max(text_width(stand_->names[from], name_font_),
                                 text_width(stand_->names[to], name_font_));
  const double clear = std::min(widest + size, name_room()) / 2 * (to - from);
  const bool both_ways = std::ranges::contains(stand_->ways, std::pair(to, from));
  const double start = both_ways ? (peg_x(from) + peg_x(to)) / 2 : peg_x(from) + clear;
  draw_peg_arrow(canvas, {{start, name_y_}, {peg_x(to) - clear, name_y_}}, size * 0.4,
                 theme_.muted);
}

void PegsPicture::draw_disk(Canvas& canvas, int disk, const Box& box, bool marked) const {
  Look look = marked ? theme_.highlighted(theme_.disk(disk)) : theme_.disk(disk);
  look.name.insert(0, "peg-");
  look.radius = box.height * 0.4;
  look.paint.width *= std::min(1.0, box.height / (marked ? 4 : 8)) * 0.8;
  Label label;
  const Font font{.size = std::min(box.height * 0.72, 16.0), .bold = true};
  if (font.size >= smallest_text) label.lines = {{std::to_string(stand_->label(disk)), font}};
  canvas.node(prefix_ + std::to_string(disk), box, label, look);
}

/// The outline of disks too thin to tell apart. Even one of them is thick enough to see.
void PegsPicture::draw_pile(Canvas& canvas, const std::vector<int>& disks, Peg peg) const {
  const int count = static_cast<int>(disks.size());
  const int stride = static_cast<int>(std::ceil(1 / thickness_));
  std::deque<Point> outline;
  for (int under = 0; under < count; under += stride) {
    const Box box = disk_box(disks[under], peg, under);
    for (const double y : {box.bottom(), box.bottom() - stride * thickness_}) {
      outline.push_front({box.x, y});
      outline.push_back({box.right(), y});
    }
  }
  if (count == 0) return;
  canvas.path(std::vector(outline.begin(), outline.end()), {.fill = theme_.call.paint.stroke});
}

/// Up from one peg, across, and down to the other.
void PegsPicture::draw_move(Canvas& canvas, const Move& move) const {
  const double rise = std::min(peg_top_ - box_.y, spacing_ / 4);
  const double tip = peg_top_ - rise * 0.15;
  const double top = peg_top_ - rise * 0.9;
  const double from = peg_x(move.from);
  const double to = peg_x(move.to);
  draw_peg_arrow(canvas, {{from, tip}, {from, top}, {to, top}, {to, tip}},
                 std::min(rise * 0.4, 8.0), theme_.accent);
}

}  // namespace unfold

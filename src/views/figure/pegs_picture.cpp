#include "unfold/views/figure/pegs_picture.hpp"

#include <array>
#include <cmath>
#include <deque>

namespace unfold {
namespace {

constexpr double smallest_text = 5.5;
constexpr double thinnest_disk = 1;

double base_thickness(const Box& box) { return std::clamp(box.height / 32, 1.0, 6.0); }

}  // namespace

PegsPicture::PegsPicture(std::shared_ptr<const Stand> stand, const Theme& theme, const Box& box,
                         std::string prefix)
    : stand_(std::move(stand)),
      theme_(theme),
      box_(box),
      prefix_(std::move(prefix)),
      name_font_{.size = std::clamp(box.height / 9, 7.0, 20.0), .bold = true} {
  for (const std::string& name : stand_->names) {
    const double fitting =
        name_font_.size * box.width / (peg_count() + 0.2) / text_width(name, name_font_);
    name_font_.size = std::min(name_font_.size, std::max(smallest_text, fitting));
  }
  floor_ = box.bottom() - name_font_.size * 1.3 - base_thickness(box);
  // Above the tower are the tip of its peg, and then room for a disk in flight or for the arrow.
  const double room = (floor_ - box.y) * 0.86;
  thickness_ = std::min(room / (stand_->disks() + 1), box.width / peg_count() / 5);
  peg_top_ = floor_ - std::min(room, thickness_ * (std::max(stand_->disks(), 3) + 0.7));
}

void PegsPicture::draw_stand(Canvas& canvas) const {
  const double thickness = base_thickness(box_);
  const Paint wood{.fill = theme_.rule};
  for (Peg peg = 0; peg < peg_count(); ++peg) {
    canvas.rectangle(
        {peg_x(peg) - thickness / 2, peg_top_, thickness, floor_ + thickness - peg_top_}, wood,
        thickness / 2);
    canvas.text({peg_x(peg), box_.bottom() - name_font_.size / 2},
                shortened(stand_->names[peg], name_font_, box_.width / peg_count()),
                {name_font_, theme_.ink, Anchor::middle});
  }
  canvas.rectangle({box_.x, floor_, box_.width, thickness}, wood, thickness / 2);
}

void PegsPicture::draw(Canvas& canvas, const Towers& towers,
                       const std::optional<Move>& made) const {
  draw_stand(canvas);
  for (Peg peg = 0; peg < peg_count(); ++peg) {
    if (thickness_ < thinnest_disk) {
      draw_pile(canvas, towers.pegs[peg], peg);
      continue;
    }
    for (int under = 0; const int disk : towers.pegs[peg]) {
      draw_disk(canvas, disk, peg, under++, made && made->disk == disk);
    }
  }
  if (made) draw_arrow(canvas, *made);
}

void PegsPicture::draw_disk(Canvas& canvas, int disk, Peg peg, int under, bool marked) const {
  const Box box = disk_box(disk, peg, under);
  Look look = marked ? theme_.highlighted(theme_.disk(disk)) : theme_.disk(disk);
  look.name.insert(0, "peg-");
  look.radius = thickness_ * 0.4;
  look.paint.width *= std::min(1.0, thickness_ / (marked ? 4 : 8)) * 0.8;
  Label label;
  const Font font{.size = std::min(thickness_ * 0.72, 16.0), .bold = true};
  if (font.size >= smallest_text) label.lines = {{std::to_string(stand_->label(disk)), font}};
  canvas.node(prefix_ + std::to_string(disk), box, label, look);
}

Box PegsPicture::disk_box(int disk, Peg peg, int under) const {
  const double share = static_cast<double>(disk - 1) / std::max(stand_->disks() - 1, 2);
  const double least = stand_->disks() > 5 ? 0.22 : 0.36;
  const double width = box_.width / peg_count() * (least + (0.92 - least) * share);
  return {peg_x(peg) - width / 2, floor_ - thickness_ * (under + 1), width, thickness_};
}

/// The outline of disks too thin to tell apart. Even one of them is thick enough to see.
void PegsPicture::draw_pile(Canvas& canvas, const std::vector<int>& disks, Peg peg) const {
  const int count = static_cast<int>(disks.size());
  const int stride = static_cast<int>(std::ceil(thinnest_disk / thickness_));
  std::deque<Point> outline;
  for (int under = 0; under < count; under += stride) {
    const Box box = disk_box(disks[under], peg, under);
    for (const double y : {box.bottom(), box.bottom() - stride * thickness_}) {
      outline.push_front({box.x, y});
      outline.push_back({box.right(), y});
    }
  }
  if (count > 0)
    canvas.path(std::vector(outline.begin(), outline.end()), {.fill = theme_.call.paint.stroke});
}

/// Up from one peg, across, and down to the other.
void PegsPicture::draw_arrow(Canvas& canvas, const Move& move) const {
  const double rise = std::min(peg_top_ - box_.y, box_.width / 12);
  const double head = std::min(rise * 0.4, 8.0);
  const double tip = peg_top_ - rise * 0.15;
  const double top = peg_top_ - rise * 0.9;
  const double from = peg_x(move.from);
  const double to = peg_x(move.to);
  canvas.path(std::array<Point, 4>{{{from, tip}, {from, top}, {to, top}, {to, tip - head / 2}}},
              {.stroke = theme_.accent, .width = head / 4});
  canvas.path(
      std::array<Point, 3>{
          {{to - head * 0.6, tip - head}, {to + head * 0.6, tip - head}, {to, tip}}},
      {.fill = theme_.accent});
}

}  // namespace unfold

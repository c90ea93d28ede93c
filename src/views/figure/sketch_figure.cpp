#include "unfold/views/figure/sketch_figure.hpp"

#include <array>
#include <cmath>

#include "unfold/views/text/sketch_text.hpp"

namespace unfold {
namespace {

constexpr Font formula_font{.size = 16};
constexpr Font remark_font{.size = 12};
constexpr double sketch_border = 16;
constexpr double sketch_pitch = 68;  ///< from level to level
constexpr double sketch_gutter = 36;
constexpr double remark_pitch = 17;
constexpr double least_sketch_width = 240;

/// TeX sets mathematics more loosely than a sans font's widths say.
double formula_room(std::string_view formula, const Font& font = formula_font) {
  return 1.12 * formula_width(formula, font);
}

Paint dashes(const Theme& theme) { return {.stroke = theme.rule, .width = 0.8, .dashed = true}; }

void draw_dots(Canvas& canvas, Point middle, Point step, Colour colour) {
  for (const int dot : {-1, 0, 1}) {
    canvas.rectangle({middle.x + dot * step.x - 1.2, middle.y + dot * step.y - 1.2, 2.4, 2.4},
                     {.fill = colour}, 1.2);
  }
}

std::vector<LayoutNode> layout_nodes(const std::vector<TreeSketch::Node>& nodes) {
  std::vector<LayoutNode> laid;
  for (auto node = nodes.begin(); node != nodes.end(); ++node) {
    const auto end = std::find_if(node + 1, nodes.end(), [&](const TreeSketch::Node& other) {
      return other.level <= node->level;
    });
    const double width =
        std::max({formula_room(node->cost), formula_room(node->call, remark_font), 26.0});
    laid.push_back({static_cast<std::uint32_t>(end - nodes.begin()), static_cast<float>(width),
                    node->call.empty() ? 26.0F : 42.0F});
  }
  return laid;
}

}  // namespace

SketchFigure::SketchFigure(TreeSketch sketch)
    : sketch_(std::move(sketch)), notes_(notes_on(sketch_)) {
  const Layout layout =
      tidy_layout(layout_nodes(sketch_.nodes), Direction::down, {.siblings = 12, .cousins = 26});
  tree_ = {
      sketch_border + std::max(formula_room(sketch_.leaves.level), 44.0) + sketch_gutter,
      sketch_border + 58,
      std::max({layout.extent.width, least_sketch_width, formula_room(sketch_.leaves.calls) + 110}),
      sketch_pitch * (static_cast<double>(sketch_.rows.size()) + 0.4)};
  for (std::size_t node = 0; node < sketch_.nodes.size(); ++node) {
    Box box = layout.boxes[node];
    box.x = tree_.x +
            (layout.extent.width > box.width ? (box.centre().x / layout.extent.width) : 0.5) *
                tree_.width -
            box.width / 2;
    box.y = level_y(sketch_.nodes[node].level) - box.height / 2;
    boxes_.push_back(box);
  }
  double sums =
      std::max({formula_room(sketch_.leaves.sum), formula_room(sketch_.total) + 52, 80.0});
  for (const TreeSketch::Row& row : sketch_.rows) sums = std::max(sums, formula_room(row.sum));
  sums_right_ = tree_.right() + sketch_gutter + sums;
  extent_ = {
      std::max(sums_right_, sketch_border + formula_room(sketch_.title)),
      tree_.bottom() + 74 + remark_pitch * static_cast<double>(notes_.size()) + sketch_border};
  for (const std::string& note : notes_)
    extent_.width = std::max(extent_.width, sketch_border + text_width(note, remark_font));
  extent_ = {std::ceil(extent_.width + sketch_border), std::ceil(extent_.height)};
}

double SketchFigure::level_y(std::size_t level) const {
  return tree_.y + sketch_pitch * static_cast<double>(level);
}

void SketchFigure::draw(Canvas& canvas, const Theme& theme) const {
  canvas.formula({extent_.width / 2, sketch_border + 10}, sketch_.title,
                 {formula_font, theme.ink, Anchor::middle});
  draw_levels(canvas, theme);
  draw_leaves(canvas, theme);
  draw_height(canvas, theme);
  draw_sums(canvas, theme);
  double y = tree_.bottom() + 66;
  for (const std::string_view note : notes_) {
    const std::string_view formula =
        note.starts_with(sketch_.full_height) ? sketch_.full_height : std::string_view();
    y += remark_pitch;
    if (!formula.empty()) canvas.formula({sketch_border, y}, formula, {remark_font, theme.muted});
    canvas.text({sketch_border + formula_room(formula, remark_font), y},
                note.substr(formula.size()), {remark_font, theme.muted});
  }
}

void SketchFigure::draw_levels(Canvas& canvas, const Theme& theme) const {
  std::vector<const Box*> open;
  for (std::size_t node = 0; node < boxes_.size(); ++node) {
    const auto& [cost, level, call] = sketch_.nodes[node];
    const Box& box = boxes_[node];
    const auto [x, y] = box.centre();
    open.resize(level);
    const Box* parent = open.empty() ? nullptr : open.back();
    open.push_back(&box);
    if (cost.empty()) {
      draw_dots(canvas, {x, y}, {6, 0}, theme.ink);
      continue;
    }
    if (parent != nullptr)
      canvas.line({parent->centre().x, parent->bottom()}, {x, box.y},
                  {.stroke = theme.rule, .width = 1.2});
    if (!call.empty())
      canvas.formula({x, box.y + 10}, call, {remark_font, theme.muted, Anchor::middle});
    canvas.formula({x, box.bottom() - 13}, cost, {formula_font, theme.ink, Anchor::middle});
    if (open.size() == sketch_.rows.size())
      draw_dots(canvas, {x, (box.bottom() + tree_.bottom() - 13) / 2}, {0, 9}, theme.muted);
  }
}

void SketchFigure::draw_leaves(Canvas& canvas, const Theme& theme) const {
  const TreeSketch::Row& leaves = sketch_.leaves;
  const double y = tree_.bottom();
  const bool is_chain = sketch_.nodes.size() == sketch_.rows.size();
  const int slots =
      is_chain
          ? 1
          : std::max(3, static_cast<int>(tree_.width / (formula_room(leaves.costs) + 8)) - 1) | 1;
  for (int slot = 0; slot < slots; ++slot) {
    const Point at{tree_.x + tree_.width * (slot + 0.5) / slots, y};
    if (!is_chain && slot == slots / 2) {
      draw_dots(canvas, at, {6, 0}, theme.ink);
    } else {
      canvas.formula(at, leaves.costs, {formula_font, theme.ink, Anchor::middle});
    }
  }
  if (is_chain || leaves.calls.empty()) return;
  const double middle = tree_.centre().x;
  canvas.path(std::array<Point, 7>{{{tree_.x, y + 14},
                                    {tree_.x + 6, y + 20},
                                    {middle - 6, y + 20},
                                    {middle, y + 26},
                                    {middle + 6, y + 20},
                                    {tree_.right() - 6, y + 20},
                                    {tree_.right(), y + 14}}},
              {.stroke = theme.rule});
  const double start = middle - (formula_room(leaves.calls) - 48) / 2;
  canvas.text({start - 6, y + 44}, "leaves:", {remark_font, theme.muted, Anchor::end});
  canvas.formula({start, y + 43}, leaves.calls, {formula_font, theme.ink});
}

void SketchFigure::draw_height(Canvas& canvas, const Theme& theme) const {
  if (sketch_.leaves.level.empty()) return;
  const double x = (sketch_border + tree_.x - sketch_gutter / 2) / 2;
  const double middle = tree_.centre().y;
  for (const double way : {-1.0, 1.0}) {
    const double tip = middle + way * tree_.height / 2;
    canvas.line({x, middle + way * 26}, {x, tip - way * 8}, {.stroke = theme.rule});
    canvas.path(std::array<Point, 3>{{{x, tip}, {x - 4, tip - way * 10}, {x + 4, tip - way * 10}}},
                {.fill = theme.rule});
  }
  canvas.text({x, middle - 13}, "height", {remark_font, theme.muted, Anchor::middle});
  canvas.formula({x, middle + 8}, sketch_.leaves.level, {formula_font, theme.ink, Anchor::middle});
}

void SketchFigure::draw_sums(Canvas& canvas, const Theme& theme) const {
  const Lettering lettering{formula_font, theme.accent, Anchor::end};
  const auto draw_sum = [&](const std::string& sum, double from, double y) {
    if (sum.empty()) return;
    canvas.line({from + 8, y}, {sums_right_ - formula_room(sum) - 8, y}, dashes(theme));
    canvas.formula({sums_right_, y}, sum, lettering);
  };
  canvas.text({sums_right_, tree_.y - 24}, "level sums", {remark_font, theme.muted, Anchor::end});
  std::vector<double> ends(sketch_.rows.size());
  for (std::size_t node = 0; node < boxes_.size(); ++node)
    ends[sketch_.nodes[node].level] = boxes_[node].right();
  for (std::size_t level = 0; level < ends.size(); ++level)
    draw_sum(sketch_.rows[level].sum, ends[level], level_y(level));
  draw_dots(canvas, {sums_right_ - 8, (level_y(ends.size() - 1) + tree_.bottom()) / 2}, {0, 9},
            theme.muted);
  const bool is_chain = sketch_.nodes.size() == sketch_.rows.size();
  draw_sum(sketch_.leaves.sum,
           is_chain ? tree_.centre().x + formula_room(sketch_.leaves.costs) / 2 : tree_.right(),
           tree_.bottom());

  const double left = tree_.right() + sketch_gutter;
  canvas.line({left, tree_.bottom() + 22}, {sums_right_, tree_.bottom() + 22},
              {.stroke = theme.ink});
  canvas.text({left, tree_.bottom() + 44}, "total:", {remark_font, theme.muted});
  canvas.formula({sums_right_, tree_.bottom() + 43}, sketch_.total.empty() ? "?" : sketch_.total,
                 lettering);
}

}  // namespace unfold

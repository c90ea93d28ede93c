#include "unfold/views/figure/level_margin.hpp"

#include "unfold/core/unicode.hpp"

namespace unfold {
namespace {

constexpr Font level_font{.size = 14, .bold = true};
constexpr double level_pitch = 26;
constexpr double level_gutter = 22;

/// A long number is given to three digits.
std::string in_brief(const std::string& cell) {
  constexpr int most_columns = 20;
  const std::size_t slash = cell.find('/');
  const auto top = Number::parse(cell.substr(0, slash));
  if (!top || display_width(cell) <= most_columns) return cell;
  const Number bottom =
      slash == std::string::npos ? 1 : Number::parse(cell.substr(slash + 1)).value_or(1);
  return fmt::format("≈ {:.3g}", (*top / bottom).approximation());
}

}  // namespace

LevelMargin::LevelMargin(const TreePicture& picture, const Levels& levels)
    : is_beside_(picture.style().direction == Direction::down), along_{0} {
  const Tree& tree = picture.tree();
  std::vector<Tree::Index> open;
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    while (!open.empty() && tree.end(open.back()) <= node) open.pop_back();
    const std::size_t depth = open.size();
    const Box& box = picture.layout().boxes[node];
    open.push_back(node);
    if (depth >= levels.rows.size()) continue;
    leaders_.resize(std::max(leaders_.size(), depth + 1));
    along_.resize(leaders_.size() + 1);
    leaders_[depth] = std::max(leaders_[depth], is_beside_ ? box.right() : box.bottom());
    if (along_[depth + 1] == 0 || tree.kind(node) != Tree::Kind::leaf) {
      along_[depth + 1] = is_beside_ ? box.centre().y : box.centre().x;
    }
  }
  rows_ = level_rows(levels, leaders_.size());
  for (std::vector<std::string>& row : rows_) std::ranges::transform(row, row.begin(), in_brief);
  is_beside_ ? place_beside(picture.extent()) : place_under(picture.extent());
}

void LevelMargin::place_beside(const Extent& tree) {
  along_[0] = -level_pitch / 2;
  double end = tree.height;
  for (; along_.size() < rows_.size(); end += level_pitch)
    along_.push_back(end + level_pitch * 0.7);
  rule_ = along_.back() - level_pitch / 2;
  double right = tree.width + level_gutter;
  for (std::size_t column = 0; column < rows_[0].size(); ++column) {
    double width = 0;
    for (const auto& row : rows_) width = std::max(width, text_width(row[column], level_font));
    across_.push_back(right += level_gutter + width);
  }
  extent_ = {right, end};
  overhang_ = {0, level_pitch};
}

void LevelMargin::place_under(const Extent& tree) {
  const auto width_of = [&](std::size_t row) {
    double width = 0;
    for (const std::string& cell : rows_[row])
      width = std::max(width, text_width(cell, level_font));
    return width + level_gutter / 2;
  };
  overhang_ = {width_of(0) + level_gutter, 0};
  along_[0] = width_of(0) / 2 - overhang_.x;
  along_.resize(rows_.size(), tree.width);
  // A column that is wider than its level pushes the next ones on.
  for (std::size_t row = 1; row < rows_.size(); ++row) {
    const double start = std::max(along_[row - 1] + width_of(row - 1) / 2,
                                  row > leaders_.size() ? tree.width : -overhang_.x);
    along_[row] = std::max(along_[row], start + width_of(row) / 2);
    rule_ = start;
  }
  double y = tree.height + level_gutter / 2;
  for (std::size_t column = 0; column < rows_[0].size(); ++column)
    across_.push_back(y += level_pitch * 0.8);
  extent_ = {along_.back() + width_of(rows_.size() - 1) / 2, y + level_pitch / 2};
}

void LevelMargin::draw(Canvas& canvas, const Theme& theme) const {
  const auto point = [&](double along, double across) {
    return is_beside_ ? Point{across, along} : Point{along, across};
  };
  const double start =
      across_[0] - (is_beside_ ? text_width(rows_[0][0], level_font) : level_pitch / 2);
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    for (std::size_t column = 0; column < across_.size(); ++column) {
      const bool is_sum = row > 0 && column + 1 == across_.size();
      canvas.text(point(along_[row], across_[column]), rows_[row][column],
                  {{level_font.size, Face::sans, is_sum},
                   row == 0 || column == 0 ? theme.muted : theme.ink,
                   is_beside_ ? Anchor::end : Anchor::middle});
    }
    if (row == 0 || row > leaders_.size()) continue;
    canvas.line(point(along_[row], leaders_[row - 1] + 8), point(along_[row], start),
                {.stroke = theme.rule, .width = 0.6, .dashed = true});
  }
  canvas.line(point(rule_, start),
              point(rule_, across_.back() + (is_beside_ ? 0 : level_pitch / 2)),
              {.stroke = theme.ink});
}

}  // namespace unfold

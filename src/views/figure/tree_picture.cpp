#include "unfold/views/figure/tree_picture.hpp"

#include <array>
#include <cmath>

#include "unfold/views/figure/abridge.hpp"
#include "unfold/views/figure/forest_layout.hpp"
#include "unfold/views/figure/pegs_picture.hpp"
#include "unfold/views/figure/tree_labels.hpp"

namespace unfold {
namespace {

/// Even numbers of points, so that sides and centres fall on whole pixels.
LayoutNode measured(const Label& label, Tree::Index end, bool is_leaf, double padding) {
  double width = label.below.width - padding;
  for (const LabelLine& line : label.lines)
    width = std::max(width, text_width(line.text, line.font));
  const auto even = [](double length) { return static_cast<float>(2 * std::ceil(length / 2)); };
  return {end, even(std::max(width + 2 * padding, label.least.width)),
          even(std::max(label.text_height() + label.below.height + 8, label.least.height)),
          is_leaf};
}

}  // namespace

TreePicture::TreePicture(Run run, Tree tree, TreeStyle style)
    : run_(std::move(run)),
      tree_(std::move(tree)),
      style_(std::move(style)),
      labels_(std::make_shared<TreeLabels>(run_, style_)) {
  std::vector<LayoutNode> nodes;
  nodes.reserve(tree_.node_count());
  for (Tree::Index node = 0; node < tree_.node_count(); ++node) {
    nodes.push_back(measured(label(node), tree_.end(node), tree_.kind(node) == Tree::Kind::leaf,
                             style_.narrow ? 3.5 : 6));
  }
  const bool tight = style_.narrow || style_.direction == Direction::right;
  const Spacing spacing{
      .siblings = tight ? 4.0 : 6.0, .cousins = tight ? 8.0 : 14.0, .levels = style_.level_gap};
  const bool is_forest = !nodes.empty() && nodes.front().end < nodes.size();
  layout_ = style_.row_width && is_forest ? forest_layout(nodes, spacing, *style_.row_width)
                                          : tidy_layout(nodes, style_.direction, spacing);
}

std::string TreePicture::name(Tree::Index node) const {
  const auto named = [](char letter, const Count& number) { return letter + number.text(); };
  if (tree_.kind(node) != Tree::Kind::leaf) {
    return is_gap(tree_.call(node)) ? named('g', node) : named('c', tree_.calls_before(node) + 1);
  }
  return tree_.leaf(node).numbered ? named('m', tree_.moves_before(node) + 1) : named('p', node);
}

Label TreePicture::label(Tree::Index node) const {
  Label label = labels_->of(tree_, node);
  if (style_.relabel) style_.relabel(tree_, node, label);
  return label;
}

std::vector<const Data*> TreePicture::drawn_data() const {
  std::vector<const Data*> drawn;
  for (Tree::Index node = 0; node < tree_.node_count(); ++node) {
    if (tree_.kind(node) == Tree::Kind::leaf) continue;
    if (const Portrait* portrait = labels_->portrait_of(tree_.call(node)))
      drawn.push_back(portrait->found.get());
  }
  return drawn;
}

bool TreePicture::leads_to(Tree::Index node, const Count& focus) const {
  return unfold::leads_to(tree_, node, focus);
}

void TreePicture::draw(Canvas& canvas, const Theme& theme, const Restyle& restyle) const {
  std::vector<Tree::Index> ancestors;
  std::vector<std::pair<Edge, Look>> raised;
  for (Tree::Index node = 0; node < tree_.node_count(); ++node) {
    NodeLooks looks{label(node), usual_look(theme, node), theme.edge};
    if (restyle) restyle(node, looks);
    canvas.node(name(node), layout_.boxes[node], looks.label, looks.node);
    if (looks.label.below.height > 0) {
      tree_.kind(node) == Tree::Kind::leaf ? draw_pegs(canvas, theme, node, looks.label.below)
                                           : draw_data(canvas, theme, node);
    }

    while (!ancestors.empty() && tree_.end(ancestors.back()) <= node) ancestors.pop_back();
    if (!ancestors.empty()) {
      const Edge edge = edge_to(node, ancestors.back(), ancestors.size() - 1);
      if (looks.raised) {
        raised.emplace_back(edge, looks.edge);
      } else {
        canvas.edge(edge, looks.edge);
      }
    }
    ancestors.push_back(node);
  }
  for (const auto& [edge, look] : raised) canvas.edge(edge, look);
}

Look TreePicture::usual_look(const Theme& theme, Tree::Index node) const {
  if (tree_.kind(node) == Tree::Kind::leaf) return theme.look_of(tree_.leaf(node));
  const Call& call = tree_.call(node);
  if (is_gap(call)) return theme.gap;
  const Portrait* portrait = labels_->portrait_of(call);
  return theme.look_of(call, tree_.kind(node) == Tree::Kind::folded,
                       portrait != nullptr ? portrait->found->finding : Data::Finding::none);
}

Edge TreePicture::edge_to(Tree::Index node, Tree::Index parent, std::size_t depth) const {
  const Box& from = layout_.boxes[parent];
  const Box& to = layout_.boxes[node];
  Edge edge{
      .from = name(parent), .to = name(node), .sideways = style_.direction == Direction::right};
  edge.start =
      edge.sideways ? Point{from.right(), from.centre().y} : Point{from.centre().x, from.bottom()};
  edge.end = edge.sideways ? Point{to.x, to.centre().y} : Point{to.centre().x, to.y};
  edge.bend = edge.start;
  if (!layout_.stems[parent]) return edge;
  std::size_t level = depth;
  for (const auto& [first_node, first_level] : layout_.later_rows) {
    if (first_node <= parent) level = first_level + depth;
  }
  (edge.sideways ? edge.bend.x : edge.bend.y) = layout_.level_ends[level];
  return edge;
}

void TreePicture::draw_data(Canvas& canvas, const Theme& theme, Tree::Index node) const {
  const Portrait* portrait = labels_->portrait_of(tree_.call(node));
  if (portrait == nullptr) return;
  const Box& box = layout_.boxes[node];
  const auto [width, height] = portrait->picture.extent();
  const double middle = box.centre().x;
  double top = box.bottom() - portrait->extent().height - 1;
  for (std::size_t scene = 0; scene < portrait->scenes;
       ++scene, top += height + Portrait::spacing) {
    if (scene > 0) {
      canvas.path(
          std::array<Point, 3>{{{middle - 4, top - 9}, {middle + 4, top - 9}, {middle, top - 3}}},
          {.fill = theme.muted});
    }
    canvas.push({{middle - width / 2, top}});
    portrait->picture.draw(canvas, theme, scene);
    canvas.pop();
  }
}

void TreePicture::draw_pegs(Canvas& canvas, const Theme& theme, Tree::Index node,
                            const Extent& room) const {
  const Box& box = layout_.boxes[node];
  const Box panel{box.x + 3, box.bottom() - room.height - 2, box.width - 6, room.height - 1};
  canvas.rectangle(panel, {.fill = theme.background}, 1);
  const Position after{tree_.calls_before(node), tree_.moves_before(node) + 1};
  if (const auto towers = run_.domain->state({after}).towers) {
    PegsPicture(towers->stand, theme, panel.inset(2), name(node) + "-d").draw(canvas, *towers);
  }
}

}  // namespace unfold

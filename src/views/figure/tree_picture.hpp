#pragma once

#include <functional>

#include "unfold/core/tree.hpp"
#include "unfold/views/figure/layout.hpp"
#include "unfold/views/figure/theme.hpp"

namespace unfold {

enum class Showing { never, where_needed, always };

struct TreeStyle {
  Direction direction = Direction::down;
  bool number_calls = false;
  bool show_pegs = false;              ///< under each leaf that moves a disk
  Showing show_data = Showing::never;  ///< in each call that has some
  bool narrow = false;                 ///< break labels into shorter lines
  bool whole_levels = false;           ///< no chain gives way to a gap, so each row is one level
  double level_gap = 22;               ///< the least
  std::optional<double> row_width;     ///< past which trees that grow down go on in another row
  /// Changes a node's label before it is measured. It may be asked more than once.
  std::function<void(const Tree& tree, Tree::Index node, Label& label)> relabel;
};

/// How a node is drawn, and the edge into it.
struct NodeLooks {
  Label label;  ///< a change to it leaves the box as it is
  Look node;
  Look edge;
  bool raised = false;  ///< the edge lies over the others
};

class TreeLabels;

/// A tree that is laid out once, and may be drawn many times. Its text is about 12 points high.
class TreePicture {
 public:
  using Restyle = std::function<void(Tree::Index node, NodeLooks& looks)>;

  /// `tree` is recorded from the run's source.
  TreePicture(Run run, Tree tree, TreeStyle style);

  const Tree& tree() const { return tree_; }
  const TreeStyle& style() const { return style_; }
  const Layout& layout() const { return layout_; }
  const Extent& extent() const { return layout_.extent; }

  /// `c3` for call 3 and `m3` for move 3, as in DOT; unique in the picture.
  std::string name(Tree::Index node) const;
  Label label(Tree::Index node) const;
  /// The data that is drawn in its nodes, as each call found it.
  std::vector<const Data*> drawn_data() const;
  /// Whether the node is move `focus`, or on the stack as that is made. It counts as a Window's.
  bool leads_to(Tree::Index node, const Count& focus) const;

  /// Draws within `extent`, but for half the width of the strokes.
  void draw(Canvas& canvas, const Theme& theme, const Restyle& restyle = {}) const;

 private:
  Look usual_look(const Theme& theme, Tree::Index node) const;
  Edge edge_to(Tree::Index node, Tree::Index parent, std::size_t depth) const;
  void draw_data(Canvas& canvas, const Theme& theme, Tree::Index node) const;
  void draw_pegs(Canvas& canvas, const Theme& theme, Tree::Index node, const Extent& room) const;

  Run run_;
  Tree tree_;
  TreeStyle style_;
  std::shared_ptr<TreeLabels> labels_;
  Layout layout_;
};

/// As much of the window as fits `room` at full size; so for a panel in which text may shrink to
/// 8 points, ask for 1.5 times the panel. Labels get narrow, then calls fold, and then long rows
/// and chains of calls give way to gaps (see `is_gap`). A window that has a depth is drawn whole,
/// and even the least of a tree may be too large, so place the result with `fitted`.
TreePicture fit_tree(const Run& run, const Window& window, const TreeStyle& style,
                     const Extent& room);

/// Whether a call in such a picture's tree stands for several that are left out. Its size and
/// position are true of all that it stands for, descendants included, and it has no function.
/// A tree with gaps has a catalog, and so ids, of its own.
inline bool is_gap(const Call& call) { return call.function == nullptr; }

}  // namespace unfold

#pragma once

#include "unfold/views/figure/node_places.hpp"
#include "unfold/views/figure/theme.hpp"

namespace unfold {

/// Lists and trees as nodes and arrows, scene by scene. The nodes must outlive it.
class LinksPicture {
 public:
  /// A `small` one has no variables, to go in a node of a tree.
  LinksPicture(std::vector<const Nodes*> scenes, bool small);

  const Extent& extent() const { return extent_; }
  /// From (0, 0). The nodes and links that differ from those `before` are marked.
  void draw(Canvas& canvas, const Theme& theme, std::size_t scene, const Nodes* before) const;

 private:
  Font font() const { return {.size = small_ ? 10.0 : 14.0}; }
  void space_out(double names);
  Box box_at(const Point& place) const;
  std::vector<Point> route(const Box& from, const Box& to, bool is_mutual) const;
  void draw_links(Canvas& canvas, const Theme& theme, std::size_t scene, const LinkedNode& node,
                  const LinkedNode* old) const;
  void draw_null(Canvas& canvas, const Box& box, const Paint& paint) const;
  void draw_pointers(Canvas& canvas, const Theme& theme, const LinkedNode& node,
                     const Box& box) const;

  std::vector<const Nodes*> scenes_;
  bool small_;
  NodePlaces places_;
  Extent node_;   ///< the size of each
  Extent pitch_;  ///< from one to the next
  Point corner_;  ///< of the first
  Extent extent_;
};

}  // namespace unfold

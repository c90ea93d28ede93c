#pragma once

#include <memory>

#include "unfold/views/figure/cells_picture.hpp"
#include "unfold/views/figure/links_picture.hpp"

namespace unfold {

/// A program's data through a series of scenes, laid out once so that things keep their places.
/// Its text is about 14 points high.
class DataPicture {
 public:
  /// A scene may be null. A `small` picture has no names, indexes or variables.
  explicit DataPicture(std::vector<std::shared_ptr<const Data>> scenes, bool small = false);

  /// Of the largest scene; nothing at all if all are empty.
  const Extent& extent() const { return extent_; }
  /// From (0, 0), marking what has changed since the scene before.
  void draw(Canvas& canvas, const Theme& theme, std::size_t scene) const;

 private:
  /// A scene's arrays in the order in which their names first came, each with its top.
  std::vector<std::pair<const Cells*, double>> stacked(const Data& data) const;
  const CellsPicture& picture_of(const Cells& cells) const { return arrays_.at(cells.name).second; }

  std::vector<std::shared_ptr<const Data>> scenes_;
  bool small_;
  std::map<std::string, std::pair<std::size_t, CellsPicture>> arrays_;
  LinksPicture links_;
  double name_width_ = 0;
  double links_top_ = 0;
  Extent extent_;
};

/// The same in a sentence or two, for a screen reader.
std::string describe(const Data& data);

}  // namespace unfold

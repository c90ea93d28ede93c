#include "unfold/views/figure/data_picture.hpp"

#include <algorithm>

namespace unfold {
namespace {

constexpr Font array_name_font{.size = 14, .bold = true};
constexpr double widest_array_name = 120;

std::vector<std::shared_ptr<const Data>> without_nulls(
    std::vector<std::shared_ptr<const Data>> scenes) {
  const auto nothing = std::make_shared<const Data>();
  std::ranges::replace(scenes, nullptr, nothing);
  return scenes;
}

std::vector<const Nodes*> nodes_in(const std::vector<std::shared_ptr<const Data>>& scenes) {
  std::vector<const Nodes*> nodes(scenes.size());
  std::ranges::transform(scenes, nodes.begin(), [](const auto& data) { return &data->nodes; });
  return nodes;
}

}  // namespace

DataPicture::DataPicture(std::vector<std::shared_ptr<const Data>> scenes, bool small)
    : scenes_(without_nulls(std::move(scenes))), small_(small), links_(nodes_in(scenes_), small) {
  for (const auto& data : scenes_) {
    for (const Cells& cells : data->arrays) {
      arrays_.try_emplace(cells.name, arrays_.size(), CellsPicture(small))
          .first->second.second.make_room_for(cells);
      const double name = std::min(text_width(cells.name, array_name_font), widest_array_name);
      if (!small) name_width_ = std::max(name_width_, name + 8);
    }
  }
  for (const auto& data : scenes_) {
    for (const auto& [cells, top] : stacked(*data)) {
      const auto [width, height] = picture_of(*cells).extent_of(*cells);
      extent_ = {std::max(extent_.width, name_width_ + width),
                 std::max(extent_.height, top + height)};
    }
  }
  if (links_.extent().width == 0) return;
  links_top_ = extent_.height > 0 ? extent_.height + (small ? 3 : 10) : 0;
  extent_ = {std::max(extent_.width, links_.extent().width), links_top_ + links_.extent().height};
}

void DataPicture::draw(Canvas& canvas, const Theme& theme, std::size_t scene) const {
  const Data* before =
      scene > 0 && !scenes_[scene - 1]->empty() ? scenes_[scene - 1].get() : nullptr;
  for (const auto& [cells, top] : stacked(*scenes_[scene])) {
    const CellsPicture& picture = picture_of(*cells);
    const Cells* old = nullptr;
    for (const Cells& other :
         before != nullptr ? std::span(before->arrays) : std::span<const Cells>()) {
      if (cells->id != 0 ? other.id == cells->id : other.name == cells->name) old = &other;
    }
    const double spare = extent_.width - picture.extent_of(*cells).width;
    canvas.push({{small_ ? spare / 2 : name_width_, top}});
    picture.draw(canvas, theme, *cells, old);
    if (!small_) {
      canvas.text({-8, picture.first_row_middle()},
                  shortened(cells->name, array_name_font, widest_array_name),
                  {array_name_font, theme.ink, Anchor::end});
    }
    canvas.pop();
  }
  canvas.push({{(extent_.width - links_.extent().width) / 2, links_top_}});
  links_.draw(canvas, theme, scene, before != nullptr ? &before->nodes : nullptr);
  canvas.pop();
}

std::vector<std::pair<const Cells*, double>> DataPicture::stacked(const Data& data) const {
  std::vector<std::pair<const Cells*, double>> stack;
  for (const Cells& cells : data.arrays) stack.emplace_back(&cells, 0);
  std::ranges::sort(stack, {},
                    [&](const auto& entry) { return arrays_.at(entry.first->name).first; });
  double bottom = 0;
  for (auto& [cells, top] : stack) {
    top = bottom;
    bottom += picture_of(*cells).extent_of(*cells).height + (small_ ? 3 : 8);
  }
  return stack;
}

std::string describe(const Data& data) {
  std::string words;
  for (const Cells& cells : data.arrays) {
    words += cells.name + ':';
    for (const std::vector<Cell>& row : cells.rows) {
      for (const Cell& cell : row) words += ' ' + cell.text;
      words += &row == &cells.rows.back() ? ". " : ";";
    }
  }
  for (const LinkedNode& node : data.nodes) {
    words += "Node " + node.key;
    for (const auto& [name, to] : node.links) {
      const auto target = std::ranges::find(data.nodes, to, &LinkedNode::id);
      if (target != data.nodes.end())
        words += ", " + (name.empty() ? "child" : name) + ' ' + target->key;
    }
    words += ". ";
  }
  return words;
}

}  // namespace unfold

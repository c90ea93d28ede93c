// The pegs, or a program's data.
#include "unfold/core/words.hpp"
#include "unfold/views/figure/data_picture.hpp"
#include "unfold/views/figure/pegs_picture.hpp"
#include "unfold/views/steps/panels.hpp"

namespace unfold {
namespace {

State state_in(const Storyboard& board, int scene) {
  return board.run.domain->state(board.scenes[scene].instant);
}

Panel pegs_panel(const Storyboard& board, const Theme& theme,
                 const std::shared_ptr<const Stand>& stand) {
  const Extent wants = extent_for(*stand);
  return {{Tile::Role::state, wants}, [&, stand, wants](Box box) -> Drawing {
            const double width = std::min(box.width, 1.6 * box.height * wants.width / wants.height);
            box = {box.centre().x - width / 2, box.y, width, box.height};
            return [&, picture = PegsPicture(stand, theme, box)](Canvas& canvas, int scene) {
              const Leaf* leaf = board.scenes[scene].step.leaf;
              const bool moves = leaf != nullptr && leaf->move.disk > 0;
              picture.draw(canvas, *state_in(board, scene).towers,
                           moves ? std::optional(leaf->move) : std::nullopt);
            };
          }};
}

std::optional<Panel> data_panel(const Storyboard& board, const Theme& theme) {
  constexpr Extent most{560, 250};
  constexpr double largest_scale = 1.5;
  std::vector<std::shared_ptr<const Data>> scenes(board.scenes.size());
  for (int scene = 0; auto& data : scenes) data = state_in(board, scene++).data;
  const auto picture = std::make_shared<const DataPicture>(std::move(scenes));
  const auto [width, height] = picture->extent();
  if (width == 0) return std::nullopt;
  const double scale = fitted(picture->extent(), {0, 0, most.width, most.height}, 1.15).scale;
  return Panel{{Tile::Role::state, {width * scale + 4, height * scale + 4}},
               [&, picture](const Box& box) -> Drawing {
                 return [&, picture, box](Canvas& canvas, int scene) {
                   canvas.push(fitted(picture->extent(), box.inset(2), largest_scale));
                   picture->draw(canvas, theme, scene);
                   canvas.pop();
                 };
               }};
}

}  // namespace

std::optional<Panel> state_panel(const Storyboard& board, const Theme& theme) {
  if (!board.shows_state) return std::nullopt;
  if (const auto towers = state_in(board, 0).towers) return pegs_panel(board, theme, towers->stand);
  return data_panel(board, theme);
}

std::string state_in_words(const Storyboard& board, int scene) {
  const State state = state_in(board, scene);
  if (!state.towers) return state.data ? describe(*state.data) : "";
  constexpr std::size_t most_listed = 12;
  const Stand& stand = *state.towers->stand;
  std::string words;
  for (std::size_t peg = 0; const std::vector<int>& disks : state.towers->pegs) {
    words += fmt::format("{}{}: ", peg == 0 ? "" : "; ", stand.names[peg]);
    ++peg;
    if (disks.empty() || disks.size() > most_listed) {
      words += disks.empty() ? "empty" : counted(disks.size(), "disk");
      continue;
    }
    for (const int disk : disks) {
      words += fmt::format("{}{}", disk == disks.front() ? "" : ", ", stand.label(disk));
    }
  }
  return words;
}

}  // namespace unfold

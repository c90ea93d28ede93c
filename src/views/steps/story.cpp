#include "unfold/views/steps/story.hpp"

#include <cmath>
#include <unordered_map>

#include "unfold/core/direction.hpp"
#include "unfold/core/json.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/figure/backends.hpp"
#include "unfold/views/steps/panels.hpp"
#include "unfold/views/steps/practice.hpp"
#include "unfold/views/steps/timeline.hpp"

namespace unfold {
namespace {

/// From a phone on its side to a phone held upright, in points of a slide.
constexpr auto screen_shapes = std::to_array<Extent>(
    {{1120, 380}, {940, 440}, {820, 530}, {700, 640}, {560, 700}, {500, 860}});

/// The same JSON in a fraction of the memory, since a number's text is written as it is.
Value written_out(const Value& value) { return {Value::Kind::number, json(value)}; }

Value box_value(const Box& box) {
  Value sides = Value::list();
  for (const double side : {box.x, box.y, box.width, box.height}) {
    sides.add(std::round(side * 100) / 100);
  }
  return sides;
}

Value layout_value(const std::vector<Panel>& panels, const Extent& shape) {
  const Tiling tiling = tiled(panels, {0, 0, shape.width, shape.height});
  Value boxes = Value::record();
  for (std::size_t panel = 0; panel < panels.size(); ++panel) {
    const auto [x, y, width, height] = tiling.boxes[panel];
    const double across = 100 / shape.width;
    const double down = 100 / shape.height;
    boxes.add(panels[panel].name, box_value({x * across, y * down, width * across, height * down}));
  }
  const double em = full_text_size * tiling.scale;
  return Value::record({{"width", std::ceil(shape.width / em)},
                        {"height", std::ceil(shape.height / em)},
                        {"boxes", boxes}});
}

Value pile_value(const Pile& pile) {
  constexpr std::array kinds = {"stack", "log", "note"};
  Value texts = Value::list();
  std::unordered_map<std::string_view, std::size_t> places;
  const auto place_of = [&](std::string_view text) {
    const auto [entry, is_new] = places.emplace(text, places.size());
    if (is_new) texts.add(in_written_order(text));
    return entry->second;
  };
  Value rows = Value::list();
  for (const Pile::Row& row : pile.rows) {
    rows.add(written_out(
        Value::list({place_of(row.text), place_of(row.detail), row.below, row.height})));
  }
  Value value = Value::record(
      {{"kind", kinds[static_cast<int>(pile.kind)]}, {"title", in_written_order(pile.title)}});
  value.add("texts", std::move(texts)).add("rows", std::move(rows));
  return std::move(value.add("tops", Value::list(pile.tops)));
}

Value code_value(const MarkedCode& code) {
  Value lines = Value::list();
  for (const std::string& line : code.lines) lines.add(in_written_order(line));
  Value marks = Value::list();
  for (const auto [line, paused, heading] : code.marks) {
    marks.add(written_out(Value::list({line, paused, heading})));
  }
  Value value = Value::record(
      {{"title", code.title}, {"lines", lines}, {"numbers", Value::list(code.numbers)}});
  return std::move(value.add("marks", std::move(marks)));
}

/// Most lines of a scene's picture are those of the scene before, so a pile keeps them small.
Value state_value(const Storyboard& board, const Panel& panel) {
  const Box box{0, 0, panel.tile.wants.width, panel.tile.wants.height};
  const Drawing draw = panel.fill(box);
  Pile picture{Pile::Kind::log};
  Value descriptions = Value::list();
  for (int scene = 0; scene < std::ssize(board.scenes); ++scene) {
    const std::string svg = written([&](Writer& out) {
      const auto canvas = svg_canvas(out);
      canvas->begin_page({box.extent()});
      draw(*canvas, scene);
      canvas->end_page();
    });
    const std::vector<std::string_view> lines = split(trimmed(svg), '\n');
    picture.add_scene({lines.begin(), lines.end()});
    descriptions.add(state_in_words(board, scene));
  }
  Value value = Value::record({{"width", box.width}});
  value.add("picture", pile_value(picture));
  return std::move(value.add("descriptions", std::move(descriptions)));
}

Value practice_value(const Storyboard& board) {
  Value texts = Value::list();
  std::unordered_map<std::string, std::size_t> places;
  const auto place_of = [&](const std::string& text) {
    const auto [entry, is_new] = places.try_emplace(text, places.size());
    if (is_new) texts.add(in_written_order(text));
    return entry->second;
  };
  Value questions = Value::list();
  for (int scene = 1; scene < std::ssize(board.scenes); ++scene) {
    Value& parts = questions.parts.emplace_back(Value::list());
    const auto question = question_about(board, scene);
    if (!question) continue;
    parts.add(place_of(question->prompt)).add(place_of(question->answer));
    for (const std::string& choice : question->choices) parts.add(place_of(choice));
  }
  Value value = Value::record();
  return std::move(value.add("texts", std::move(texts)).add("questions", std::move(questions)));
}

Value tree_value(const TreePicture& picture, const Timeline& timeline) {
  constexpr double tree_margin = 8;
  const Tree& tree = picture.tree();
  Value nodes = Value::list();
  std::vector<int> ancestors = {Timeline::no_node};
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    while (ancestors.size() > 1 && tree.end(ancestors.back()) <= node) ancestors.pop_back();
    Value ending = Value::list();
    for (int place = 0; const LabelLine& line : picture.label(node).lines) {
      if (line.is_ending) ending.add(place);
      ++place;
    }
    const auto [begins, answers, ends] = timeline.span(node);
    nodes.add(written_out(Value::record({{"id", picture.name(node)},
                                         {"parent", ancestors.back()},
                                         {"leaf", tree.kind(node) == Tree::Kind::leaf},
                                         {"begins", begins},
                                         {"answers", answers},
                                         {"ends", ends},
                                         {"ending", ending},
                                         {"box", box_value(picture.layout().boxes[node])}})));
    ancestors.push_back(static_cast<int>(node));
  }
  const auto [width, height] = picture.extent();
  Value value = Value::record({{"box", box_value(Box{0, 0, width, height}.inset(-tree_margin))}});
  return std::move(value.add("nodes", std::move(nodes)));
}

}  // namespace

Value story_of(const Storyboard& board, const std::optional<TreePicture>& tree,
               const Theme& theme) {
  std::vector<Panel> panels = panels_of(board, theme);
  if (tree) panels.back().tile.wants.height *= 1.3;  // It is not folded to fit, as a slide's is.
  std::optional<Timeline> timeline;
  if (tree) timeline.emplace(board, tree->tree());
  Value story = Value::record();
  const auto add_list = [&](std::string_view name, const auto& items, const auto& value_of) {
    Value list = Value::list();
    for (const auto& item : items) list.add(written_out(value_of(item)));
    story.add(name, std::move(list));
  };
  add_list("scenes", board.scenes, [&](const Scene& scene) {
    const int place = static_cast<int>(&scene - board.scenes.data());
    return Value::record({{"number", scene.step.number},
                          {"counter", scene.told.counter},
                          {"headline", in_written_order(scene.told.headline)},
                          {"sentence", in_written_order(scene.told.sentence)},
                          {"level", scene.level},
                          {"active", timeline ? timeline->active_call(place) : Timeline::no_node}});
  });
  add_list("layouts", screen_shapes,
           [&](const Extent& shape) { return layout_value(panels, shape); });
  add_list("piles", board.piles, pile_value);
  add_list("codes", board.codes, code_value);
  const bool has_state = panels.front().tile.role == Tile::Role::state;
  story.add("state", has_state ? state_value(board, panels.front()) : Value());
  story.add("tree", tree ? tree_value(*tree, *timeline) : Value());
  story.add("practice", practice_value(board));
  return story;
}

}  // namespace unfold

#include "unfold/program/data_question.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "unfold/core/data.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/views/figure/data_picture.hpp"

namespace unfold {
namespace {

using namespace worksheet;
using SheetLines = std::vector<Sheet::Line>;

constexpr std::size_t most_cells_in_a_row = 12;
constexpr std::size_t most_rows_asked = 12;

/// The calls just under the topic whose texts are new, and when they return in the whole run.
struct EarlyReturns : Sink {
  explicit EarlyReturns(const Position& top) : start(top) {}

  Answer enter(const Call& /*call*/, const Position& /*at*/) override { return Answer::open; }
  void leave(const Call& call, const Position& at) override {
    if (!seen.insert(call.text).second || at.depth == 0 || at.depth > 2 || call.effect.empty())
      return;
    found.emplace_back(
        &call, Instant{{start.calls + at.calls, start.moves + at.moves, start.depth + at.depth + 1},
                       Instant::last});
  }

  const Position& start;
  std::set<std::string_view> seen;
  std::vector<std::pair<const Call*, Instant>> found;
};

SheetLines lines_of_array(const Cells& array, int room) {
  SheetLines lines;
  for (const std::vector<Cell>& row : array.rows) {
    Sheet::Line& line = lines.emplace_back();
    line.pieces.push_back(
        {lines.size() == 1 ? array.name + ":" : std::string(display_width(array.name) + 1, ' ')});
    for (const Cell& cell : row) line.pieces.insert(line.pieces.end(), {{" "}, {cell.text, room}});
  }
  return lines;
}

/// Nothing if two nodes have one key, as they could not be told apart.
SheetLines lines_of_nodes(const std::vector<LinkedNode>& nodes, int room) {
  std::map<std::uint64_t, std::string> keys = {{0, "null"}};
  std::set<std::string> distinct;
  for (const LinkedNode& node : nodes) distinct.insert(keys[node.id] = node.key);
  if (distinct.size() < nodes.size()) return {};
  // In the order of their ids, since that of their links would be the answer.
  SheetLines lines;
  for (const auto& [id, key] : keys) {
    const auto node = std::ranges::find(nodes, id, &LinkedNode::id);
    if (node == nodes.end()) continue;
    Sheet::Line& line = lines.emplace_back(Sheet::Line{{{"node " + key + ":"}}});
    for (const auto& [name, to] : node->links) {
      line.pieces.insert(line.pieces.end(),
                         {{"  " + name + " "}, {keys.contains(to) ? keys.at(to) : "…", room}});
    }
  }
  return lines;
}

std::vector<std::string> texts_of(const SheetLines& lines) {
  std::vector<std::string> texts;
  for (const Sheet::Line& line : lines) {
    std::string& text = texts.emplace_back();
    for (const Sheet::Piece& piece : line.pieces) text += piece.text;
  }
  return texts;
}

/// As wide as any value that the student starts from, and a little more.
int room_for_values(const Data& data) {
  int room = 2;
  for (const Cells& array : data.arrays) {
    for (const std::vector<Cell>& row : array.rows) {
      for (const Cell& cell : row) widen(room, cell.text);
    }
  }
  for (const LinkedNode& node : data.nodes) widen(room, node.key + "  ");
  return room + 2;
}

/// All that was there before and is now different. Nothing if any of it cannot be worked out.
SheetLines changed_lines(const Data& before, const Data& after, const Syllabus& syllabus) {
  const int room = room_for_values(before);
  SheetLines lines;
  const auto add = [&](const SheetLines& old, const SheetLines& now) {
    if (texts_of(old) != texts_of(now)) lines.append_range(now);
  };
  for (const Cells& array : before.arrays) {
    const auto now = std::ranges::find_if(after.arrays, [&](const Cells& other) {
      return other.name == array.name && other.id == array.id;
    });
    if (now != after.arrays.end()) add(lines_of_array(array, room), lines_of_array(*now, room));
  }
  add(lines_of_nodes(before.nodes, room), lines_of_nodes(after.nodes, room));
  const auto is_too_long = [](const Sheet::Line& line) {
    return line.pieces.size() > 2 * most_cells_in_a_row + 1;
  };
  const bool is_fair = lines.size() <= most_rows_asked &&
                       std::ranges::none_of(lines, is_too_long) &&
                       std::ranges::all_of(texts_of(lines), syllabus.can_be_asked);
  return is_fair ? lines : SheetLines();
}

Sheet::Drawing drawing_of_data(const std::shared_ptr<const Data>& data) {
  constexpr double scale = 0.7;
  const auto picture = std::make_shared<const DataPicture>(std::vector{data});
  SheetLines lines = lines_of_nodes(data->nodes, 0);
  for (const Cells& array : data->arrays)
    std::ranges::copy(lines_of_array(array, 0), std::back_inserter(lines));
  return {.lines = texts_of(lines),
          .extent = {picture->extent().width * scale,
                     std::min(picture->extent().height * scale, 260.0)},
          .draw = [picture](Canvas& canvas, const Theme& theme, const Box& box) {
            canvas.push(fitted(picture->extent(), box));
            picture->draw(canvas, theme, 0);
            canvas.pop();
          }};
}

}  // namespace

Draft ask_data(const Setting& setting) {
  const Topic& topic = setting.topic;
  EarlyReturns returns(topic.at);
  setting.source().play(returns);
  if (returns.found.empty()) return {};
  const auto& [call, instant] = returns.found[setting.random.below(returns.found.size())];
  if (!setting.syllabus.can_be_asked(call->text) || !setting.ledger.name(*call) ||
      !setting.ledger.blank(Fact::effect_of(*call)) ||
      !setting.ledger.ask(Fact::about(*topic.call, Fact::Aspect::inside))) {
    return {};
  }
  if (!call->result.empty() && !setting.ledger.ask(Fact::result_of(*call))) return {};
  const Domain& domain = *topic.run.domain;
  const auto before = domain.state({{topic.at.calls + 1, topic.at.moves, topic.at.depth + 1}}).data;
  const auto after = domain.state(instant).data;
  Sheet::Question question{
      .prompt =
          fmt::format("This is the data as {} begins. Fill it in as it is when {} first returns.",
                      topic.call->text, call->text),
      .closing = changed_lines(*before, *after, setting.syllabus),
      .marks = 3,
      .steps = instant.at.depth - topic.at.depth};
  if (question.closing.empty()) return {};
  question.drawing = question.outline = drawing_of_data(before);
  return question;
}

}  // namespace unfold

// Fills in player/player.html. The JSON is described in player/story.js.
#include "unfold/views/steps/player.hpp"

#include <map>
#include <utility>

#include <fmt/ranges.h>

#include "unfold/core/escape.hpp"
#include "unfold/core/outline.hpp"
#include "unfold/hanoi/pegs.hpp"
#include "unfold/views/figure/backends.hpp"
#include "unfold/views/figure/pegs_picture.hpp"
#include "unfold/views/steps/timeline.hpp"

namespace unfold {
namespace {

constexpr std::string_view page =
#include "player.html.inc"
    ;
constexpr std::string_view style =
#include "player.css.inc"
    ;
constexpr auto scripts = std::to_array<std::string_view>({
#include "story.js.inc"
    ,
#include "camera.js.inc"
    ,
#include "panels.js.inc"
    ,
#include "tree.js.inc"
    ,
#include "controls.js.inc"
});

constexpr Box pegs_box{0, 0, 360, 190};
constexpr double tree_margin = 8;

/// The whole window, if a browser can hold that; but a long way down to a few moves is cut short.
TreePicture explorable_tree(const Storyboard& board) {
  constexpr int most_nodes = 12'500;
  constexpr int most_depth = 200;
  constexpr int long_way = 12;
  const Window& window = *board.tree;
  const Outline shown = outline(*board.run.source, window);
  const auto fit = [&](double height) {
    Window any_depth = window;
    any_depth.depth.reset();
    return fit_tree(board.run, any_depth, without_spoilers(), {20'000, height});
  };
  if (board.run.hanoi && !window.depth && (window.range || window.focus) &&
      shown.depth > long_way) {
    TreePicture short_way = fit(600);
    if (outline(short_way.tree(), {}).leaves == shown.leaves) return short_way;
  }
  if (shown.nodes() > most_nodes || shown.depth > most_depth) return fit(3'000);
  return {board.run, record(*board.run.source, window), without_spoilers()};
}

template <typename Items, typename Write>
void write_list(const Items& items, Writer& out, const Write& write) {
  out << '[';
  for (bool first = true; const auto& item : items) {
    if (!std::exchange(first, false)) out << ',';
    write(item);
  }
  out << ']';
}

std::string as_json(const Box& box) {
  return fmt::format("[{:.1f},{:.1f},{:.1f},{:.1f}]", box.x, box.y, box.width, box.height);
}

class Player {
 public:
  Player(const Storyboard& board, const Theme& theme, int delay, Writer& out)
      : board_(board), theme_(theme), delay_(delay), out_(out) {
    if (board.run.hanoi) pegs_.emplace(stand_of(puzzle()), theme, pegs_box);
    if (!board.tree || board.run.source->size().calls == 0) return;
    tree_.emplace(explorable_tree(board));
    timeline_.emplace(board, tree_->tree());
  }

  void write_page() const {
    const std::map<std::string_view, std::function<void()>> blanks = {
        {"title", [&] { out_ << xml_text(board_.title); }},
        {"colours", [&] { write_colours(); }},
        {"style", [&] { out_ << style; }},
        {"layout", [&] { write_layout(); }},
        {"pegs", [&] { draw_pegs(); }},
        {"tree", [&] { draw_tree(); }},
        {"story", [&] { write_story(); }},
        {"script", [&] { out_ << fmt::to_string(fmt::join(scripts, "\n")); }}};
    std::string_view rest = page;
    for (std::size_t blank = 0; (blank = rest.find("{{")) != std::string_view::npos;) {
      const std::size_t end = rest.find("}}", blank);
      out_ << rest.substr(0, blank);
      blanks.at(rest.substr(blank + 2, end - blank - 2))();
      rest.remove_prefix(end + 2);
    }
    out_ << rest;
  }

 private:
  const Puzzle& puzzle() const { return board_.run.hanoi->puzzle(); }

  void write_colours() const {
    out_.print(
        ":root {{ color-scheme: {}; --background: {}; --panel: {}; --ink: {}; --muted: {}; "
        "--rule: {}; --accent: {}; }}\n",
        theme_.name == "dark" ? "dark" : "light", theme_.background.hex(), theme_.panel.hex(),
        theme_.ink.hex(), theme_.muted.hex(), theme_.rule.hex(), theme_.accent.hex());
    for (int state = 0; const std::string_view name : node_state_names) {
      const NodeLooks looks =
          looks_in(static_cast<NodeState>(state++), false, {{}, theme_.call, theme_.edge}, theme_);
      const Paint& paint = looks.node.paint;
      out_.print(
          ".{} {{ --fill: {}; --stroke: {}; --width: {}; --dashes: {}; --text: {}; --edge: {}; "
          "--edge-width: {}; }}\n",
          name, paint.fill->hex(), paint.stroke->hex(), paint.width,
          paint.dashed ? fmt::format("{} {}", dash_length, dash_gap) : "none",
          looks.node.text.hex(), looks.edge.paint.stroke->hex(), looks.edge.paint.width);
    }
  }

  void write_layout() const {
    if (pegs_) {
      out_ << (board_.tree ? "puzzle" : "lockstep");
    } else {
      out_ << (board_.code.empty() ? "recording" : "program");
    }
    if (!board_.run.failure.empty()) out_ << " wordy";
  }

  void draw_pegs() const {
    if (!pegs_) return;
    const auto canvas = svg_canvas(out_);
    canvas->begin_page({pegs_box.extent()});
    pegs_->draw_stand(*canvas);
    for (int disk = puzzle().disks; disk >= 1; --disk) pegs_->draw_disk(*canvas, disk, 0, 0);
    canvas->end_page();
  }

  void draw_tree() const {
    if (!tree_) return;
    const auto canvas = svg_canvas(out_);
    canvas->begin_page({tree_->extent()});
    tree_->draw(*canvas, theme_, [&](Tree::Index node, NodeLooks& looks) {
      looks = looks_in(NodeState::finished, is_leaf(node), std::move(looks), theme_);
    });
    canvas->end_page();
  }

  bool is_leaf(Tree::Index node) const { return tree_->tree().kind(node) == Tree::Kind::leaf; }

  void write_story() const {
    out_ << "{\"delay\":" << delay_ << ",\n\"scenes\":";
    write_list(board_.scenes, out_, [&](const Scene& scene) { write_scene(scene); });
    out_ << ",\n\"piles\":";
    write_list(board_.piles, out_, [&](const Pile& pile) { write_pile(pile); });
    if (!board_.code.empty()) {
      out_ << ",\n\"code\":{\"title\":" << json_string(board_.code_title())
           << ",\"lines\":" << json_strings(board_.code) << '}';
    }
    if (pegs_) write_stand();
    if (tree_) write_tree();
    out_ << '}';
  }

  void write_scene(const Scene& scene) const {
    const auto& [step, told, running] = scene;
    const int place = static_cast<int>(&scene - board_.scenes.data());
    out_ << "\n{\"number\":" << step.number << ",\"counter\":" << json_string(told.counter)
         << ",\"headline\":" << json_string(told.headline)
         << ",\"sentence\":" << json_string(told.sentence) << ",\"line\":" << told.line
         << ",\"pausedLine\":" << told.paused_line
         << ",\"active\":" << (timeline_ ? timeline_->active_call(place) : Timeline::no_node)
         << ",\"pegs\":\"" << (pegs_ ? peg_digits(step.moves) : "")
         << "\",\"moved\":" << (step.leaf != nullptr ? step.leaf->move.disk : 0) << '}';
  }

  std::string peg_digits(const Count& moves) const {
    const Pegs pegs(puzzle().disks, moves);
    std::string digits(puzzle().disks, ' ');
    for (Peg peg = 0; peg < 3; ++peg) {
      for (const int disk : pegs[peg]) digits[puzzle().disks - disk] = "012"[peg];
    }
    return digits;
  }

  void write_pile(const Pile& pile) const {
    constexpr std::array kinds = {"stack", "log", "note"};
    out_.print("\n{{\"kind\":\"{}\",\"title\":{},\"share\":{},\"tops\":[{}],\"rows\":",
               kinds[static_cast<int>(pile.kind)], json_string(pile.title), pile.share,
               fmt::join(pile.tops, ","));
    write_list(pile.rows, out_, [&](const Pile::Row& row) {
      out_ << '[' << json_string(row.text) << ',' << row.below << ',' << row.height << ']';
    });
    out_ << '}';
  }

  void write_stand() const {
    std::vector<int> labels;
    for (int disk = puzzle().disks; disk >= 1; --disk) labels.push_back(puzzle().disk_label(disk));
    const Box foot = pegs_->disk_box(1, 0, 0);
    out_.print(
        ",\n\"stand\":{{\"names\":{},\"labels\":[{}],\"spacing\":{:.6g},\"thickness\":{:.6g},"
        "\"lift\":{:.6g}}}",
        json_strings(puzzle().conventions.pegs), fmt::join(labels, ","),
        pegs_->disk_box(1, 1, 0).x - foot.x, foot.height,
        foot.y - pegs_->disk_box(1, 0, std::max(puzzle().disks, 3) + 1).y);
  }

  void write_tree() const {
    const auto [width, height] = tree_->extent();
    out_ << ",\n\"tree\":{\"box\":" << as_json(Box{0, 0, width, height}.inset(-tree_margin))
         << ",\"nodes\":";
    const std::vector<Box>& boxes = tree_->layout().boxes;
    std::vector<int> ancestors = {Timeline::no_node};
    write_list(boxes, out_, [&](const Box& box) {
      const auto node = static_cast<Tree::Index>(&box - boxes.data());
      while (ancestors.size() > 1 && tree_->tree().end(ancestors.back()) <= node)
        ancestors.pop_back();
      const auto [begins, answers, ends] = timeline_->span(node);
      std::vector<int> ending;
      for (int place = 0; const LabelLine& line : tree_->label(node).lines) {
        if (line.is_ending) ending.push_back(place);
        ++place;
      }
      out_.print(
          "\n{{\"id\":\"{}\",\"parent\":{},\"leaf\":{},\"begins\":{},\"answers\":{},\"ends\":{},"
          "\"ending\":[{}],"
          "\"box\":{}}}",
          tree_->name(node), ancestors.back(), is_leaf(node), begins, answers, ends,
          fmt::join(ending, ","), as_json(box));
      ancestors.push_back(static_cast<int>(node));
    });
    out_ << '}';
  }

  const Storyboard& board_;
  const Theme& theme_;
  int delay_;
  Writer& out_;
  std::optional<PegsPicture> pegs_;
  std::optional<TreePicture> tree_;
  std::optional<Timeline> timeline_;
};

}  // namespace

void write_player(const Storyboard& board, const Theme& theme, int milliseconds_a_step,
                  Writer& out) {
  Player(board, theme, milliseconds_a_step, out).write_page();
}

}  // namespace unfold

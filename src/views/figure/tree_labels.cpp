#include "unfold/views/figure/tree_labels.hpp"

#include <algorithm>
#include <cmath>

#include "unfold/core/words.hpp"

namespace unfold {
namespace {

constexpr Font call_font{.size = 12, .bold = true};
constexpr Font base_font{.size = 11};
constexpr Font leaf_font{.size = 11};
constexpr Font ending_font{.size = 12};
constexpr Font note_font{.size = 10};

constexpr int longest_short_number = 9'999'999;
constexpr std::size_t most_lines = 4;
constexpr std::size_t most_remembered = 20'000;
constexpr double narrowest_line = 34;
constexpr double widest_line = 220;
constexpr Extent pegs_extent{96, 46};

void append(std::vector<LabelLine>& lines, const std::vector<LabelLine>& more) {
  lines.append_range(more);
}

/// Whether a break parts a number from the word before it, as in "disk / 1".
bool strands_number(const std::vector<std::string_view>& lines) {
  return std::ranges::adjacent_find(lines, [](std::string_view above, std::string_view below) {
           return above.back() >= 'a' && above.back() <= 'z' && below[0] >= '0' && below[0] <= '9';
         }) != lines.end();
}

/// `2^9`, `3 × 2^9`, `2^9 − 1` or `2^9 − 2^4`.
std::optional<std::string> in_powers_of_two(const Count& count) {
  int low = 0;
  while (!count.bit(low)) ++low;
  const Count factor = count / Count::power_of_two(low);
  if (factor <= 9'999) return fmt::format("{}2^{}", factor == 1 ? "" : factor.text() + " × ", low);
  int high = low;
  while (count.bit(high)) ++high;
  if (count > Count::power_of_two(high)) return std::nullopt;
  return fmt::format("2^{} − {}", high, low == 0 ? "1" : fmt::format("2^{}", low));
}

/// What a folded call or a gap hides.
void add_contents(const Run& run, const Tree& tree, Tree::Index node,
                  std::vector<LabelLine>& lines) {
  Size hidden = tree.call(node).size;
  const bool whole = tree.kind(node) == Tree::Kind::folded;
  if (!whole) {
    const Size& shown = tree.call(node + 1).size;
    hidden = {hidden.calls - shown.calls, hidden.moves - shown.moves};
  }
  if (hidden.calls > 0) lines.push_back({tally(hidden.calls, "call"), note_font});
  if (hidden.moves == 0) return;
  lines.push_back({tally(hidden.moves, run.leaf_noun()), note_font});
  const Count before = tree.moves_before(node);
  if (!whole || before + hidden.moves > longest_short_number) return;
  std::string numbers = grouped(before + 1);
  if (hidden.moves > 1) numbers += "–" + grouped(before + hidden.moves);
  lines.push_back({"(" + numbers + ")", note_font});
}

}  // namespace

TreeLabels::TreeLabels(Run run, const TreeStyle& style)
    : run_(std::move(run)),
      number_calls_(style.number_calls),
      show_pegs_(style.show_pegs),
      show_data_(style.show_data),
      sideways_(style.direction == Direction::right),
      narrow_(style.narrow && !sideways_) {}

Label TreeLabels::of(const Tree& tree, Tree::Index node) {
  Label label;
  label.lines.reserve(most_lines + 1);
  if (tree.kind(node) == Tree::Kind::leaf) {
    add_leaf(tree.leaf(node), tree.moves_before(node) + 1, label.lines);
    if (show_pegs_ && tree.leaf(node).move.disk > 0) label.below = pegs_extent;
  } else {
    add_call(tree, node, label.lines);
    if (const Portrait* portrait = portrait_of(tree.call(node))) label.below = portrait->extent();
  }
  return label;
}

const Portrait* TreeLabels::portrait_of(const Call& call) {
  if (show_data_ == Showing::never || is_gap(call)) return nullptr;
  const auto [entry, is_new] = portraits_.try_emplace(call.id);
  if (is_new) {
    std::vector<std::shared_ptr<const Data>> scenes;
    for (const State& state : run_.domain->states_of(call)) scenes.push_back(state.data);
    if (!scenes.empty() && (show_data_ == Showing::always || scenes.front()->is_needed)) {
      entry->second = {scenes.front(), DataPicture(scenes, true), scenes.size()};
    }
  }
  return entry->second ? &*entry->second : nullptr;
}

void TreeLabels::add_call(const Tree& tree, Tree::Index node, Lines& lines) {
  const Call& call = tree.call(node);
  if (is_gap(call)) {
    lines.push_back({std::string(call.text), ending_font});
    return add_contents(run_, tree, node, lines);
  }
  if (number_calls_) lines.push_back({"#" + concise(tree.calls_before(node) + 1), note_font});

  // The base cases fill the widest level, so it is they that are squeezed.
  const double width = !narrow_ ? widest_line : call.is_base() ? 45 : 95;
  const Portrait* portrait = portrait_of(call);
  add_wrapped(portrait != nullptr ? portrait->found->heading : call.text,
              call.is_base() ? base_font : call_font, width, lines);
  const std::string text = portrait != nullptr ? portrait->found->ending : ending(call);
  if (!text.empty()) {
    for (LabelLine& line :
         label_lines(text, ending_font, narrow_ && call.effect.empty() ? 60 : width)) {
      line.is_ending = true;
      lines.push_back(std::move(line));
    }
  }
  if (tree.kind(node) == Tree::Kind::folded) add_contents(run_, tree, node, lines);
}

void TreeLabels::add_leaf(const Leaf& leaf, const Count& number, Lines& lines) {
  const bool long_number = number > longest_short_number;
  if (sideways_ && !show_pegs_ && !long_number) {
    return append(lines, label_lines(leaf.caption(number), leaf_font, widest_line));
  }
  const double width = narrow_ && !show_pegs_ && !long_number ? narrowest_line : 75;
  if (!run_.domain->wording().are_the_work) {
    lines.push_back(
        {leaf.numbered ? "output " + concise(number) : "output", {.size = 9, .bold = true}});
  } else if (!leaf.shows_number()) {
    lines.push_back({concise(number), {.size = long_number ? 10.0 : 13.0, .bold = true}});
  }
  if (leaf.shows_number() || long_number) {
    return append(lines, label_lines(leaf.text(number), leaf_font, width));
  }
  add_wrapped(leaf.pattern, leaf_font, width, lines);
}

void TreeLabels::add_wrapped(std::string_view kept, const Font& font, double width, Lines& lines) {
  if (wrapped_.size() > most_remembered) wrapped_.clear();
  Lines& known = wrapped_[kept.data()];
  if (known.empty()) known = label_lines(kept, font, width);
  append(lines, known);
}

std::vector<LabelLine> label_lines(std::string_view text, const Font& font, double width) {
  const std::string shown = shortened(text, font, widest_line * (most_lines - 0.5));
  const double length = text_width(shown, font);
  const double wanted = std::clamp<double>(std::ceil(length / width), 1, most_lines);
  double least = std::max(narrowest_line, length / wanted * 0.8);
  for (const auto word : split(shown, ' ')) {
    least = std::max(least, std::min(text_width(word, font), widest_line));
  }
  if (wanted == 1) least = length;
  std::vector<std::string_view> parts = wrapped(shown, font, least);
  while (static_cast<double>(parts.size()) > wanted || (least < width && strands_number(parts))) {
    parts = wrapped(shown, font, least += 2);
  }

  std::vector<LabelLine> lines;
  lines.reserve(parts.size());
  for (const auto part : parts) lines.push_back({std::string(part), font});
  return lines;
}

std::string concise(const Count& count) {
  if (count.is_word()) return grouped(count);
  const std::string digits = count.text();
  if (digits.size() <= 20) return grouped(count);
  if (const auto powers = in_powers_of_two(count)) return *powers;
  return digits.substr(0, 8) + "…" + digits.substr(digits.size() - 8);
}

std::string tally(const Count& count, std::string_view noun) {
  return fmt::format("{} {}{}", concise(count), noun, count == 1 ? "" : "s");
}

}  // namespace unfold

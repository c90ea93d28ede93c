#include "unfold/views/figure/theme.hpp"

#include <algorithm>
#include <array>

namespace unfold {
namespace {

constexpr Colour black{0x000000};
constexpr Colour white{0xFFFFFF};
constexpr Colour dark_ink{0x14213A};

/// Seven of Paul Tol's light scheme, which is made for colour-blind readers and dark labels, and a
/// violet.
const std::vector<std::uint32_t> disk_colours = {0xEEDD88, 0x77AADD, 0xEE8866, 0x44BB99,
                                                 0xFFAABB, 0xBBCC33, 0x99DDFF, 0x9988FF};
const std::vector<std::uint32_t> disk_greys = {0xF0F0F0, 0xD4D4D4, 0xB8B8B8};

struct Palette {
  std::string_view name;
  Colour background, panel, ink, muted, rule, accent;
  Colour call, repeat, failed, solution, printed;  ///< borders, of which the fills are tints
  double tint;
  const std::vector<std::uint32_t>& disks;
  double disk_border;  ///< how much darker than the disk
};

Theme theme_of(const Palette& palette) {
  const auto box = [&](const char* name, Colour border, double width = 1, double radius = 5) {
    const Colour fill = mixed(palette.background, border, palette.tint);
    return Look{name, {fill, border, width}, palette.ink, radius};
  };
  Theme theme{palette.name,  palette.background, palette.panel, palette.ink,
              palette.muted, palette.rule,       palette.accent};
  theme.call = box("call", palette.call);
  theme.base = {"base-case",
                {palette.background, mixed(palette.rule, palette.background, 0.35)},
                palette.muted,
                5};

  theme.gap = {"gap", {palette.background, palette.rule, 1, true}, palette.ink, 5};
  theme.repeat = box("repeated", palette.repeat);
  theme.repeat.paint.fill = mixed(palette.background, palette.repeat, 0.18);  // Even in print.
  theme.failed = box("failed", palette.failed, 1.5);
  theme.dead_end = box("dead-end", palette.failed, 0.6, 0);
  theme.dead_end.paint.fill = mixed(palette.background, palette.failed, 0.14);
  theme.solution = box("solution", palette.solution, 2.4);
  theme.printed = box("printed", palette.printed, 1, 0);
  theme.edge = {"branch", {.stroke = palette.rule}};
  for (const std::uint32_t rgb : palette.disks) {
    theme.disks.push_back({fmt::format("disk-{}", theme.disks.size() + 1),
                           {Colour{rgb}, mixed({rgb}, black, palette.disk_border)},
                           palette.ink == black ? black : dark_ink});
  }
  return theme;
}

DotColours dot_colours(const Look& look) {
  return {look.paint.fill->hex(), look.paint.stroke->hex(), look.text.hex()};
}

}  // namespace

Look Theme::look_of(const Call& entry, bool is_folded, Data::Finding finding) const {
  Look look = entry.is_base() ? base : call;
  if (entry.repeat) look = repeat;
  if (finding != Data::Finding::none)
    look = finding == Data::Finding::solution ? solution : dead_end;
  if (entry.outcome != Outcome::returned) look = failed;
  if (is_folded) look.name += "-folded";
  look.paint.dashed = is_folded;
  return look;
}

Look Theme::highlighted(Look look) const {
  look.name += "-active";
  look.paint.stroke = accent;
  look.paint.width = 2.6;
  return look;
}

std::span<const Theme> themes() {
  static const std::array all = {theme_of({.name = "light",
                                           .background = white,
                                           .panel = {0xF4F6F9},
                                           .ink = dark_ink,
                                           .muted = {0x626B7A},
                                           .rule = {0x8A94A3},
                                           .accent = {0xC2185B},
                                           .call = {0x4A6896},
                                           .repeat = {0x8E44C9},
                                           .failed = {0xD0402B},
                                           .solution = {0x1B8A5A},
                                           .printed = {0xD9A400},
                                           .tint = 0.13,
                                           .disks = disk_colours,
                                           .disk_border = 0.35}),
                                 theme_of({.name = "dark",
                                           .background = {0x14181F},
                                           .panel = {0x1E242E},
                                           .ink = {0xEEF1F6},
                                           .muted = {0xA0A9B8},
                                           .rule = {0x76818F},
                                           .accent = {0xFF5C9D},
                                           .call = {0x86A8DC},
                                           .repeat = {0xC490F0},
                                           .failed = {0xFF7A66},
                                           .solution = {0x5FD3A0},
                                           .printed = {0xE6C04D},
                                           .tint = 0.2,
                                           .disks = disk_colours,
                                           .disk_border = 0.2}),
                                 theme_of({.name = "print",
                                           .background = white,
                                           .panel = {0xF4F4F4},
                                           .ink = black,
                                           .muted = {0x555555},
                                           .rule = {0x555555},
                                           .accent = black,
                                           .call = black,
                                           .repeat = {0x555555},
                                           .failed = black,
                                           .solution = black,
                                           .printed = black,
                                           .tint = 0,
                                           .disks = disk_greys,
                                           .disk_border = 1})};
  return all;
}

DotStyle dot_style(const Theme& theme) {
  DotStyle style{.background = theme.background.hex(),
                 .edge = theme.rule.hex(),
                 .call = dot_colours(theme.call),
                 .base = dot_colours(theme.base),
                 .repeat = dot_colours(theme.repeat)};
  style.leaves.resize(theme.disks.size());
  std::ranges::transform(theme.disks, style.leaves.begin(), dot_colours);
  return style;
}

}  // namespace unfold

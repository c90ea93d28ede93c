#include "unfold/views/text/peg_art.hpp"

#include <algorithm>

#include "unfold/core/unicode.hpp"

namespace unfold {
namespace {

constexpr int most_drawn_disks = 12;

std::string centred(std::string_view text, int width) {
  const int room = width - display_width(text);
  return fmt::format("{:{}}{}{:{}}", "", room / 2, text, "", room - room / 2);
}

/// `===3===`: each size is two columns wider than the one before.
std::string disk_art(int disk, const Stand& stand) {
  return fmt::format("{:=^{}}", stand.label(disk), 2 * disk + 1);
}

/// `64..9 4 1`, bottom first, with each run of three or more disks as its two ends.
std::string disk_list(const std::vector<int>& disks, const Stand& stand) {
  std::string list;
  for (auto first = disks.begin(); first != disks.end();) {
    auto last = std::adjacent_find(first, disks.end(), [](int a, int b) { return a != b + 1; });
    if (last == disks.end()) --last;
    if (last - first < 2) last = first;
    list += fmt::format(" {}", stand.label(*first));
    if (last != first) list += fmt::format("..{}", stand.label(*last));
    first = last + 1;
  }
  return list;
}

std::vector<std::string> list_pegs(const Towers& towers) {
  const auto& [stand, pegs] = towers;
  std::vector<std::string> lines;
  int width = 0;
  for (Peg peg = 0; peg < std::ssize(pegs); ++peg) {
    lines.push_back(stand->names[peg] + ":" + disk_list(pegs[peg], *stand));
    width = std::max(width, display_width(lines.back()));
  }
  for (std::string& line : lines) line.append(width - display_width(line), ' ');
  return lines;
}

}  // namespace

std::vector<std::string> draw_pegs(const Towers& towers) {
  const auto& [stand, pegs] = towers;
  if (stand->disks() > most_drawn_disks) return list_pegs(towers);
  const int height = stand->disks() + 1;
  std::vector<std::string> lines(height + 2);
  for (Peg peg = 0; peg < std::ssize(pegs); ++peg) {
    const int width = std::max(2 * stand->disks() + 3, display_width(stand->names[peg]) + 2) | 1;
    for (int level = 0; level < height; ++level) {
      const bool bare = level >= std::ssize(pegs[peg]);
      lines[height - 1 - level] += centred(bare ? "|" : disk_art(pegs[peg][level], *stand), width);
    }
    lines[height] += fmt::format("{:-^{}}", '+', width);
    lines[height + 1] += centred(stand->names[peg], width);
  }
  return lines;
}

std::string describe(const Towers& towers) {
  std::string text;
  for (Peg peg = 0; const std::vector<int>& disks : towers.pegs) {
    text.append(peg == 0 ? "" : "  ").append(towers.stand->names[peg]).append(": [");
    for (const int disk : disks) {
      text += fmt::format_int(towers.stand->label(disk)).c_str();
      if (disk != disks.back()) text += ", ";
    }
    text += ']';
    ++peg;
  }
  return text;
}

}  // namespace unfold

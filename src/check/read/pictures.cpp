#include "unfold/check/read/pictures.hpp"

#include <map>
#include <optional>
#include <ranges>
#include <set>

#include "unfold/check/read/cues.hpp"
#include "unfold/check/read/letters.hpp"
#include "unfold/core/error.hpp"

namespace unfold::check {
namespace {

/// The `A` of `A: 3 2`, `A = [3]` or `A 3 2`; but not the 1 of `Step 1:`.
bool labels_a_list(const Clause& line, int slot) {
  if (line.slots[slot].peg == not_a_peg) return false;
  const std::string_view after = line.gap(slot + 1);
  const bool marked =
      has_any(":=|[", {after.substr(std::min(after.find_first_not_of(" '\")"), after.size()), 1)});
  if (!line.slots[slot].is_number()) return marked || (line.gap(slot).empty() && !has_words(after));
  return marked && !mentions(line.gap(slot), Cue::step) && !mentions(line.gap(slot), Cue::verb);
}

/// Innermost brackets that hold only numbers, each with its peg if that is named just before it.
std::vector<DiskList> lists_in_brackets(const Clause& line) {
  std::vector<DiskList> lists;
  int slot = 0;
  for (std::size_t at = 0; (at = line.text.find_first_of("[({", at)) < line.text.size(); ++at) {
    const std::size_t end = line.text.find_first_not_of("0123456789, ", at + 1);
    if (end > line.text.size() || !has_any("])}", line.text.substr(end, 1))) continue;
    DiskList list{.start = at, .end = end + 1};
    const int first = slot;
    while (slot < line.size() && line.slots[slot].start < at) ++slot;
    if (slot > first && labels_a_list(line, slot - 1)) {
      list.peg = line.slots[slot - 1].peg;
      list.start = line.slots[slot - 1].start;
    }
    for (; slot < line.size() && line.slots[slot].start < end; ++slot) {
      list.disks.push_back(line.slots[slot].number);
    }
    lists.push_back(std::move(list));
  }
  if (lists.size() > 1 && lists[1].peg == not_a_peg) {  // The name before them is not theirs.
    lists[0].peg = not_a_peg;
    lists[0].start = line.text.find_last_of("[({", lists[0].end - 1);
  }
  return lists;
}

std::vector<DiskList> lists_after_labels(const Clause& line) {
  std::vector<DiskList> lists;
  for (int slot = 0; slot < line.size(); ++slot) {
    const Slot& at = line.slots[slot];
    if (labels_a_list(line, slot)) {
      lists.push_back({at.peg, {}, at.start, line.text.size()});
    } else if (!at.is_number() || has_words(line.gap(slot))) {
      lists.clear();
    } else if (!lists.empty()) {
      lists.back().disks.push_back(at.number);
    }
  }
  return lists;
}

/// Where a disk is.
struct Spot {
  Peg peg = 0;
  bool first = false;  ///< in its list
  bool last = false;
};
using Spots = std::map<int, Spot>;

/// Empty if the lists are no picture. Zeros may pad the lists, unless the disks count from 0.
Spots spots_of(std::span<const DiskList> lists, const Brief& brief) {
  if (std::ssize(lists) != brief.pegs) return {};
  int numbers = 0;
  std::set<Peg> pegs;
  for (const DiskList& list : lists) numbers += static_cast<int>(list.disks.size());
  Spots spots;
  for (const DiskList& list : lists) {
    const Peg peg = list.peg != not_a_peg ? list.peg : static_cast<Peg>(pegs.size());
    if (!pegs.insert(peg).second) return {};
    std::vector<int> disks = list.disks;
    if (numbers > brief.disks()) std::erase(disks, 0);
    for (const int disk : disks) {
      if (!spots.try_emplace(disk, Spot{peg, disk == disks.front(), disk == disks.back()}).second)
        return {};
    }
  }
  return spots;
}

/// Follows the pictures in turn.
struct Animator {
  /// The move that leads to the picture that ends at this line, if any. Refuses it if none can.
  std::optional<ListedMove> go_to(Spots now, std::size_t line) {
    const auto demand = [&](bool holds, std::string_view fault) {
      if (!holds) fail("the picture of the pegs at line {} {}", line, fault);
    };
    if (before.empty()) {  // The first picture may be the start, or come after the first move.
      for (int rank = 0; const int disk : std::views::keys(now))
        before[disk].peg = brief.start[std::min(rank++, brief.disks() - 1)];
    }
    demand(std::ranges::equal(std::views::keys(now), std::views::keys(before)),
           "does not hold each disk once");
    std::optional<ListedMove> move;
    for (const auto& [disk, spot] : now) {
      if (before[disk].peg == spot.peg) continue;
      demand(!move, "is more than one move after the last one");
      move = ListedMove{disk, before[disk].peg, spot.peg};
      top_is_first = top_is_first && spot.first;
      top_is_last = top_is_last && spot.last;
    }
    demand(top_is_first || top_is_last, "has a disk that was put under another");
    before = std::move(now);
    return move;
  }

  const Brief& brief;
  Spots before;
  bool top_is_first = true;
  bool top_is_last = true;
};

/// The lists in each of the transcript's different lines, and how many of them name their peg.
struct PictureParts {
  PegNames names;
  std::vector<std::vector<DiskList>> lines;
  std::size_t named = 0;
};

PictureParts picture_parts(const Transcript& transcript, const PegNames& names) {
  PictureParts parts{names};
  for (const Transcript::Line& line : transcript.different_lines()) {
    auto& lists = parts.lines.emplace_back(disk_lists_in(find_slots(line.text, names)));
    const auto is_named = [](const DiskList& list) { return list.peg != not_a_peg; };
    parts.named += std::ranges::count_if(lists, is_named) * line.count;
    // Lists under other names may come in any order.
    if (lists.empty() || is_named(lists.back())) continue;
    const std::size_t from = lists.size() > 1 ? lists.front().end : 0;
    if (has_words(line.text.substr(from, lists.back().start - from))) lists.clear();
  }
  return parts;
}

}  // namespace

std::vector<DiskList> disk_lists_in(const Clause& line) {
  auto lists = lists_in_brackets(line);
  return lists.empty() ? lists_after_labels(line) : lists;
}

bool is_picture(std::span<const DiskList> lists, const Brief& brief) {
  return std::ssize(spots_of(lists, brief)) >= std::max(1, brief.disks() - 1);
}

std::vector<Reading> read_pictures(const Brief& brief, bool worded) {
  if (brief.disks() == 0) return {};
  const Transcript& transcript = *brief.transcript;
  PictureParts parts;
  for (const PegNames& names : brief.namings) {
    PictureParts other = picture_parts(transcript, names);
    if (parts.names.empty() || other.named > parts.named) parts = std::move(other);
  }
  if (std::ranges::all_of(parts.lines, &std::vector<DiskList>::empty)) return {};
  const auto told = std::make_shared<Transcript>(brief.disks());
  Reading reading{told, parts.names, {"what is on each peg"}};
  Animator animator{brief};
  std::vector<DiskList> lists;
  std::size_t shown = 0;  // where the last picture ended
  for (const std::uint32_t place : transcript.order()) {
    lists.append_range(parts.lines[place]);
    std::optional<ListedMove> move;
    if (std::ssize(lists) >= brief.pegs) {
      if (animator.before.empty() && !is_picture(lists, brief)) return {};
      const std::size_t number = told->order().size() + 1;
      move = animator.go_to(spots_of(lists, brief), number);
      // Words may tell of a move that the pictures leave out, since it could not be made.
      const auto tells = [&](std::size_t at) { return gives_direction(transcript.line(at).text); };
      if (worded && !move && shown > 0 &&
          std::ranges::any_of(std::views::iota(shown + 1, number + 1), tells))
        return {};
      shown = number;
      lists.clear();
    }
    const Transcript::Line& line = transcript.different_lines()[place];
    told->add(move ? fmt::format("disk {}: {} -> {}", move->label, parts.names[move->from],
                                 parts.names[move->to])
              : parts.lines[place].empty() ? line.text
                                           : "");
    reading.moves.resize(told->different_lines().size());
    if (!move) continue;
    move->text = told->different_lines()[told->order().back()].text;
    reading.moves[told->order().back()] = {*move};
  }
  if (reading.move_count() == 0) return {};
  return {reading};
}

}  // namespace unfold::check

#include "unfold/check/read/roles.hpp"

#include <map>
#include <tuple>
#include <utility>

#include "unfold/check/read/columns.hpp"
#include "unfold/check/read/letters.hpp"

namespace unfold::check {
namespace {

/// Keeps the items for which `measure` is least.
template <typename Item, typename Measure>
void keep_least(std::vector<Item>& items, Measure measure) {
  if (items.size() < 2) return;
  const auto least = measure(std::ranges::min(items, {}, measure));
  std::erase_if(items, [&](const Item& item) { return measure(item) != least; });
}

/// "Move disk: 1 -> 3" names two pegs, but "disk 1 to rod 3" and "rod 2, disk 1 -> 3" do not.
bool takes_disk_for_peg(const Columns& columns, const Roles& roles) {
  const auto is_disk = [&](int slot) {
    return columns[slot].numeric && columns[slot].role == Cue::disk;
  };
  bool names_other_peg = columns[roles.to].place || columns[roles.from].counts == Cue::disk;
  for (int slot = 0; slot < columns.model.size(); ++slot) {
    names_other_peg |= !roles.is_peg(slot) && columns[slot].may_be_peg && !columns[slot].counter;
  }
  return is_disk(roles.to) || (is_disk(roles.from) && names_other_peg);
}

/// The source comes first, unless a word or an arrow says otherwise.
bool could_be_pegs(const Columns& columns, const Roles& roles) {
  const auto [first, second] = std::minmax(roles.from, roles.to);
  if (first == second || !columns[first].may_be_peg || !columns[second].may_be_peg) return false;
  const std::string_view between = columns.model.between(first, second);
  const bool leads = columns[first].role == Cue::from;
  const bool turned = (columns[second].role == Cue::from && !leads) || arrow_in(between) < 0;
  const bool opens_list = between.contains("[") && !between.contains("]");
  const bool other_source = !turned && !leads && mentions(between, Cue::from);
  if (turned != (roles.from == second) || opens_list || other_source) return false;
  const auto mixes_cases = [&](const Clause* clause) {  // as the word "a" does with a peg
    return is_upper(clause->spelling(roles.from)[0]) != is_upper(clause->spelling(roles.to)[0]);
  };
  if (columns.model.spelling(first).size() == 1 &&
      std::ranges::all_of(columns.samples, mixes_cases))
    return false;
  // In "from 1 to 3 using 2" the target is 3, even if that is no peg.
  const Cue next = columns[std::min(roles.from + 1, columns.model.size() - 1)].role;
  const Cue target = columns[roles.to].role;
  if (next == Cue::to && (target == Cue::via || (turned && target != Cue::to))) return false;
  if (takes_disk_for_peg(columns, roles)) return false;
  const auto differ = [&](const auto& row) { return row[roles.from].peg != row[roles.to].peg; };
  return columns.is_directed(roles) ||
         (columns.share(differ) > 0.6 && !columns.has_third_peg(roles));
}

/// How many words support a slot as the source or the target.
int support(const Columns& columns, int slot, Cue wanted) {
  const SlotTraits& own = columns[slot];
  const int words = own.role == wanted ? 1 : own.role == Cue::none ? 0 : -1;
  // It may be a word that is spelled as a peg is, above all the "a" of "de a a b".
  const bool is_a = columns.model.spelling(slot) == "a" && columns.model.gap(slot) == " ";
  const bool is_word = !own.numeric && own.constant && (is_a || columns.samples.size() > 2);
  return words + (own.place ? 1 : 0) - (is_word ? 1 : 0);
}

/// How often the values look like no move: a peg is none or comes twice, or a disk leaves another
/// peg than the one that it went to.
int oddities(const Columns& columns, const Roles& roles) {
  std::map<int, Peg> last_seen;
  int count = 0;
  for (const Clause* clause : columns.samples) {
    const ListedMove move = roles.move_in(*clause);
    count += joins_two_pegs(move) ? 0 : 1;
    if (roles.disk == no_slot) continue;
    Peg& peg = last_seen.try_emplace(move.label, move.from).first->second;
    count += std::exchange(peg, move.to) != move.from ? 1 : 0;
  }
  return count;
}

/// These pegs with each slot that may hold the disk, and with none if there may be none.
std::vector<Roles> with_disks(const Columns& columns, const Roles& pegs, int disks) {
  std::vector<Roles> likely;
  std::vector<Roles> possible;
  for (int slot = 0; slot < columns.model.size(); ++slot) {
    const SlotTraits& own = columns[slot];
    if (!own.numeric || pegs.is_peg(slot)) continue;
    const Roles roles{pegs.from, pegs.to, slot};
    const double in_range = columns.share(
        [&](const auto& row) { return row[slot].number >= 0 && row[slot].number <= disks; });
    if (own.role == Cue::disk && in_range > 0) return {roles};
    const bool by_r = columns.model.gap(slot + 1).starts_with("] \"");  // R prints `[1] "text"`
    const bool fixed = own.constant && (by_r || (in_range == 0 && columns.samples.size() > 1));
    const bool is_other = fixed || own.counter || own.quantity || columns.is_third_peg(slot, pegs);
    if (is_other && own.role != Cue::disk) continue;
    // Two values that fall may be the last two disks, or a count of the moves that are left.
    const bool unclear = own.constant || (columns.samples.size() == 2 && own.role == Cue::none);
    (in_range >= 0.5 && !unclear ? likely : possible).push_back(roles);
  }
  keep_least(likely, [&](const Roles& roles) { return oddities(columns, roles); });
  possible.push_back(pegs);
  return likely.empty() ? possible : likely;
}

/// Among the pairs of slots that words support best: the pair that is joined most closely, and
/// any whose values look more like moves.
std::vector<Roles> pairs_of_pegs(const Columns& columns, int disks) {
  std::vector<Roles> pairs;
  for (int from = 0; from < columns.model.size(); ++from) {
    for (int to = 0; to < columns.model.size(); ++to) {
      if (could_be_pegs(columns, {from, to})) pairs.push_back({from, to});
    }
  }
  keep_least(pairs, [&](const Roles& pegs) {
    return -support(columns, pegs.from, Cue::from) - support(columns, pegs.to, Cue::to);
  });
  const auto odd = [&](const Roles& pegs) {
    return oddities(columns, with_disks(columns, pegs, disks).front());
  };
  std::vector<Roles> chosen = pairs;
  keep_least(chosen, [&](const Roles& pegs) {
    const bool by_arrow = arrow_in(columns.model.between(pegs.from, pegs.to)) != 0;
    return std::tuple(!by_arrow, std::abs(pegs.from - pegs.to));
  });
  keep_least(chosen, odd);
  keep_least(pairs, odd);
  if (!pairs.empty() && odd(pairs[0]) < odd(chosen[0])) chosen.append_range(pairs);
  return chosen;
}

}  // namespace

ListedMove Roles::move_in(const Clause& clause) const {
  ListedMove move{.to = clause.slots[to].peg, .text = clause.text};
  if (from != no_slot) move.from = clause.slots[from].peg;
  if (disk != no_slot) move.label = clause.slots[disk].number;
  if (disk_in_words != 0) move.label = disk_in_words;
  return move;
}

Roles Roles::shifted(int slots) const {
  const auto moved = [&](int slot) { return slot == no_slot ? slot : slot + slots; };
  return {moved(from), moved(to), moved(disk), disk_in_words};
}

std::vector<Roles> plausible_roles(const Columns& columns, const Brief& brief) {
  std::vector<Roles> all;
  for (const Roles& pegs : pairs_of_pegs(columns, brief.disks()))
    all.append_range(with_disks(columns, pegs, brief.disks()));
  if (all.empty()) return all;
  const Roles roles = all.front();
  const ListedMove first = roles.move_in(columns.model);
  // Words that are not known may put the target first.
  if (!columns.is_directed(roles) && (!columns.model.is_bare() || columns.has_heading) &&
      brief.starts_on(first.to) && !brief.starts_on(first.from)) {
    all.push_back({roles.to, roles.from, roles.disk});
  }
  if (roles.disk != no_slot) return all;
  // `2 -> 2` may send disk 2 to peg 2.
  const SlotTraits& source = columns[roles.from];
  if (source.numeric && source.role != Cue::from && oddities(columns, roles) > 0)
    all.push_back({no_slot, roles.to, roles.from});
  if (const int disk = disk_in_words(columns.model.text, brief.disks()))
    all.push_back({roles.from, roles.to, no_slot, disk});
  return all;
}

}  // namespace unfold::check

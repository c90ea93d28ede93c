#include "unfold/check/read/roles.hpp"

#include <array>
#include <map>
#include <tuple>
#include <utility>

#include "unfold/check/read/cues.hpp"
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

/// The cue of each column's title, if the heading has as many titles as there are columns.
std::vector<Cue> titles_in(std::string_view heading, int columns) {
  std::vector<Cue> titles = cues_in(heading);
  for (const Cue spare : {Cue::filler, Cue::number, Cue::place}) {
    if (std::ssize(titles) > columns) std::erase(titles, spare);
  }
  if (std::ssize(titles) + 1 == columns && has(heading, "#"))
    titles.insert(titles.begin(), Cue::step);
  std::ranges::replace(titles, Cue::verb, Cue::step);
  const bool names_pegs =
      std::ranges::count(titles, Cue::from) == 1 && std::ranges::count(titles, Cue::to) == 1;
  if (!names_pegs || std::ssize(titles) != columns) titles.clear();
  return titles;
}

/// The slots of one wording, across its samples.
class Columns {
 public:
  Columns(std::span<const Clause* const> samples, std::string_view heading, const Brief& brief)
      : samples_(samples), model_(*samples[0]), brief_(brief), has_heading_(!heading.empty()) {
    for (int slot = 0; slot < model_.size(); ++slot) {
      Cues& cues = cues_.emplace_back(cues_around(model_.gap(slot), model_.gap(slot + 1)));
      // In "move 1 disk: 1 -> 3" the word belongs to the number before it.
      const bool taken = slot > 0 && (role(slot - 1) == Cue::disk || is_quantity(slot - 1));
      if (taken && cues.role == Cue::disk) cues.role = Cue::none;
    }
    if (!model_.is_bare()) return;
    auto cues = cues_.begin();
    for (const Cue title : titles_in(heading, model_.size())) cues++->role = title;
  }

  Form form() const {
    Form form{plausible_roles()};
    if (form.roles.empty()) return form;
    const Roles roles = form.roles.front();
    form.directed = is_directed(roles);
    form.labelled = roles.disk != no_slot && role(roles.disk) == Cue::disk;
    form.varied = !is_constant(roles.from) || !is_constant(roles.to);
    form.third_peg = has_third_peg(roles);
    form.of_task = speaks_of_task(roles);
    for (int gap = 0; gap <= model_.size(); ++gap) {
      form.unknown_words +=
          static_cast<int>(std::ranges::count(cues_in(model_.gap(gap)), Cue::none));
    }
    add_other_meanings(form);
    return form;
  }

 private:
  template <typename Test>
  double share(Test test) const {
    const auto passes = [&](const Clause* clause) { return test(clause->slots); };
    return static_cast<double>(std::ranges::count_if(samples_, passes)) /
           static_cast<double>(samples_.size());
  }
  Cue role(int slot) const { return cues_[slot].role; }
  bool is_numeric(int slot) const { return model_.slots[slot].is_number(); }

  bool is_constant(int slot) const {
    const Slot& first = model_.slots[slot];
    return share([&](const auto& slots) {
             return slots[slot].number == first.number && slots[slot].peg == first.peg;
           }) == 1;
  }

  /// The 1 of "move 1 disk".
  bool is_quantity(int slot) const {
    return cues_[slot].counts != Cue::none && role(slot) == Cue::none &&
           model_.spelling(slot) == "1" && is_constant(slot);
  }

  /// It is called a step, or nearly always goes up or nearly always down, as no disk or peg does.
  bool is_counter(int slot) const {
    std::size_t up = 0;
    std::size_t down = 0;
    for (std::size_t index = 1; index < samples_.size(); ++index) {
      const int before = samples_[index - 1]->slots[slot].number;
      const int now = samples_[index]->slots[slot].number;
      up += now > before || now == large_number ? 1 : 0;
      down += now < before ? 1 : 0;
    }
    const auto [less, more] = std::minmax(up, down);
    if (samples_.size() == 2 && role(slot) != Cue::step) return up > 0;
    return role(slot) == Cue::step || (more > 3 * less && 2 * more >= samples_.size());
  }

  bool could_be_peg(int slot) const {
    if (!is_numeric(slot)) return true;
    if (role(slot) == Cue::step || role(slot) == Cue::disks) return false;
    if (model_.gap(slot).ends_with("--") && model_.gap(slot + 1).starts_with("--")) return false;
    const double pegs = share([&](const auto& slots) { return slots[slot].peg != not_a_peg; });
    const bool called_peg = cues_[slot].place || role(slot) == Cue::from || role(slot) == Cue::to;
    const bool by_arrow = (slot > 0 && arrow_in(model_.gap(slot)) != 0) ||
                          (slot + 1 < model_.size() && arrow_in(model_.gap(slot + 1)) != 0);
    if (called_peg || by_arrow) return pegs > 0.3;
    return pegs > 0.5 && cues_[slot].counts == Cue::none &&
           !(samples_.size() > 3 && is_counter(slot));
  }

  std::string_view joint(const Roles& roles) const {
    return model_.between(std::min(roles.from, roles.to), std::max(roles.from, roles.to));
  }

  bool is_directed(const Roles& roles) const {
    return role(roles.from) == Cue::from || role(roles.to) == Cue::to ||
           arrow_in(joint(roles)) != 0;
  }

  double share_of_two_pegs(const Roles& roles) const {
    return share([&](const auto& slots) { return slots[roles.from].peg != slots[roles.to].peg; });
  }

  /// A third slot that always names another peg, and is not the word "a".
  bool is_third_peg(int slot, const Roles& roles) const {
    if (slot == roles.from || slot == roles.to) return false;
    if (role(slot) == Cue::via) return true;
    if (is_numeric(slot) && (samples_.size() < 4 || role(slot) != Cue::none)) return false;
    if (lowered(model_.spelling(slot)[0]) == 'a' && is_constant(slot) && is_directed(roles))
      return false;
    return share([&](const auto& slots) {
             const Peg peg = slots[slot].peg;
             return peg != not_a_peg && peg != slots[roles.from].peg && peg != slots[roles.to].peg;
           }) == 1;
  }

  bool has_third_peg(const Roles& roles) const {
    for (int slot = 0; slot < model_.size(); ++slot) {
      if (is_third_peg(slot, roles)) return true;
    }
    return false;
  }

  bool is_disk(int slot) const { return is_numeric(slot) && role(slot) == Cue::disk; }

  /// "Move disk: 1 -> 3" names two pegs, but "disk 1 to rod 3" and "rod 2, disk 1 -> 3" do not.
  bool may_leave_out_disk(const Roles& roles) const {
    for (int slot = 0; slot < model_.size(); ++slot) {
      if (slot != roles.from && slot != roles.to && could_be_peg(slot) && !is_counter(slot))
        return false;
    }
    return !cues_[roles.to].place;
  }

  /// The source comes first, unless a word or an arrow says otherwise.
  bool could_be_pegs(const Roles& roles) const {
    const auto [first, second] = std::minmax(roles.from, roles.to);
    if (first == second || !could_be_peg(first) || !could_be_peg(second)) return false;
    const std::string_view between = joint(roles);
    const bool turned =
        (role(second) == Cue::from && role(first) != Cue::from) || arrow_in(between) < 0;
    const bool opens_list = has(between, "[") && !has(between, "]");
    const bool other_source = !turned && role(first) != Cue::from && mentions(between, Cue::from);
    if (turned != (roles.from == second) || opens_list || other_source) return false;
    const auto mixes_cases = [&](const Clause* clause) {  // as the word "a" does with a peg
      return is_upper(clause->spelling(roles.from)[0]) != is_upper(clause->spelling(roles.to)[0]);
    };
    if (model_.spelling(first).size() == 1 && std::ranges::all_of(samples_, mixes_cases))
      return false;
    if (is_disk(roles.to) || (is_disk(roles.from) && !may_leave_out_disk(roles))) return false;
    return is_directed(roles) || (share_of_two_pegs(roles) > 0.6 && !has_third_peg(roles));
  }

  /// How many words support these two slots as the pegs.
  int support(const Roles& roles) const {
    int words = 0;
    for (const auto& [slot, wanted] : {std::pair(roles.from, Cue::from), {roles.to, Cue::to}}) {
      if (role(slot) != Cue::none) words += role(slot) == wanted ? 1 : -1;
      if (cues_[slot].place) ++words;
      if (samples_.size() > 2 && !is_numeric(slot) && is_constant(slot)) --words;  // the word "a"
    }
    return words;
  }

  /// How often the values look like no move: a peg is none or comes twice, or a disk leaves another
  /// peg than the one that it went to.
  int oddities(const Roles& roles) const {
    std::map<int, Peg> last_seen;
    int count = 0;
    for (const Clause* clause : samples_) {
      const ListedMove move = roles.move_in(*clause);
      count += move.from == move.to || move.from == not_a_peg || move.to == not_a_peg ? 1 : 0;
      if (roles.disk == no_slot) continue;
      Peg& peg = last_seen.try_emplace(move.label, move.from).first->second;
      count += std::exchange(peg, move.to) != move.from ? 1 : 0;
    }
    return count;
  }

  /// The slots that may hold the disk, beside these pegs; `no_slot` if there may be none.
  std::vector<int> disk_slots(Roles roles) const {
    std::vector<int> likely;
    std::vector<int> possible;
    for (int slot = 0; slot < model_.size(); ++slot) {
      if (!is_numeric(slot) || slot == roles.from || slot == roles.to) continue;
      const double in_range = share([&](const auto& slots) {
        return slots[slot].number >= 0 && slots[slot].number <= brief_.disks();
      });
      if (role(slot) == Cue::disk && in_range > 0) return {slot};
      const bool by_r = model_.gap(slot + 1).starts_with("] \"");  // R prints `[1] "text"`
      const bool fixed = is_constant(slot) && (by_r || (in_range == 0 && samples_.size() > 1));
      if (role(slot) != Cue::disk &&
          (fixed || is_counter(slot) || is_quantity(slot) || is_third_peg(slot, roles))) {
        continue;
      }
      (in_range >= 0.5 && !is_constant(slot) ? likely : possible).push_back(slot);
    }
    keep_least(likely, [&](int slot) { return oddities({roles.from, roles.to, slot}); });
    possible.push_back(no_slot);
    return likely.empty() ? possible : likely;
  }

  /// Among the pairs of slots that words support best: the pair that is joined most closely, and
  /// any whose values look more like moves.
  std::vector<Roles> plausible_roles() const {
    std::vector<Roles> pairs;
    for (int from = 0; from < model_.size(); ++from) {
      for (int to = 0; to < model_.size(); ++to) {
        if (could_be_pegs({from, to})) pairs.push_back({from, to});
      }
    }
    keep_least(pairs, [&](const Roles& roles) { return -support(roles); });
    const auto odd = [&](Roles roles) {
      roles.disk = disk_slots(roles).front();
      return oddities(roles);
    };
    std::vector<Roles> chosen = pairs;
    keep_least(chosen, [&](const Roles& roles) {
      return std::tuple(arrow_in(joint(roles)) == 0, std::abs(roles.from - roles.to));
    });
    keep_least(chosen, odd);
    keep_least(pairs, odd);
    if (!pairs.empty() && odd(pairs[0]) < odd(chosen[0]))
      chosen.insert(chosen.end(), pairs.begin(), pairs.end());

    std::vector<Roles> plausible;
    for (const Roles& pair : chosen) {
      for (const int disk : disk_slots(pair)) plausible.push_back({pair.from, pair.to, disk});
    }
    return plausible;
  }

  void add_other_meanings(Form& form) const {
    const Roles roles = form.roles.front();
    const ListedMove first = roles.move_in(model_);
    // Words that are not known may put the target first.
    if (!form.directed && (!model_.is_bare() || has_heading_) && brief_.starts_on(first.to) &&
        !brief_.starts_on(first.from)) {
      form.roles.push_back({roles.to, roles.from, roles.disk});
    }
    if (roles.disk != no_slot) return;
    // `2 -> 2` may send disk 2 to peg 2.
    if (is_numeric(roles.from) && role(roles.from) != Cue::from && oddities(roles) > 0)
      form.roles.push_back({no_slot, roles.to, roles.from});
    if (const int disk = disk_in_words(model_.text, brief_.disks()))
      form.roles.push_back({roles.from, roles.to, no_slot, disk});
  }

  bool speaks_of_task(const Roles& roles) const {
    for (int slot = 0; slot < model_.size(); ++slot) {
      const bool plural = cues_[slot].counts == Cue::disks || role(slot) == Cue::disks;
      if (plural && share([&](const auto& slots) { return slots[slot].number > 1; }) > 0)
        return true;
    }
    const auto [first, second] = std::minmax(roles.from, roles.to);
    const std::string_view opening = model_.text.substr(0, model_.slots[first].start);
    const std::size_t open = opening.rfind('(');
    const bool is_call = open != std::string_view::npos && is_letter_at(opening, open - 1) &&
                         model_.text.find(')', open) >= model_.slots[second].end;
    const std::vector<Cue> words = cues_in(opening);
    const auto moves_tower = [](Cue noun, Cue next) {
      return (noun == Cue::place || noun == Cue::disks) && (next == Cue::from || next == Cue::verb);
    };
    const bool counted = first > 0 && cues_[first - 1].counts == Cue::disks;
    return is_call || (!counted && std::ranges::adjacent_find(words, moves_tower) != words.end()) ||
           role(roles.from) == Cue::via || mentions(model_.text, Cue::goal) ||
           mentions(opening, Cue::prompt) || (samples_.size() == 1 && model_.text.ends_with(':'));
  }

  std::span<const Clause* const> samples_;
  const Clause& model_;
  const Brief& brief_;
  bool has_heading_;
  std::vector<Cues> cues_;
};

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

Form form_of(std::span<const Clause* const> samples, std::string_view heading, const Brief& brief) {
  const int slots = samples[0]->size();
  return slots < 2 || slots > most_slots ? Form() : Columns(samples, heading, brief).form();
}

}  // namespace unfold::check

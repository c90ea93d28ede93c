#include "unfold/check/roles.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "unfold/check/cues.hpp"
#include "unfold/check/letters.hpp"
#include "unfold/core/words.hpp"

namespace unfold::check {
namespace {

/// One slot, in all the samples.
struct Column {
  Cues cues;
  bool numeric = false;
  bool constant = false;
  bool counts_moves = false;
  double peg_share = 0;
};

/// The cue of each column's title, if the heading has as many titles as there are columns.
std::vector<Cue> titles_in(std::string_view heading, int columns) {
  std::vector<Cue> titles = cues_in(heading);
  const auto drop = [&](Cue cue) {
    if (std::ssize(titles) > columns) std::erase(titles, cue);
  };
  drop(Cue::filler);
  drop(Cue::place);
  if (std::ssize(titles) + 1 == columns && has(heading, "#"))
    titles.insert(titles.begin(), Cue::step);
  const bool names_pegs =
      std::ranges::count(titles, Cue::from) == 1 && std::ranges::count(titles, Cue::to) == 1;
  if (!names_pegs || std::ssize(titles) != columns) titles.clear();
  return titles;
}

class Judge {
 public:
  explicit Judge(const Evidence& evidence) : evidence_(evidence), model_(*evidence.samples[0]) {
    for (int slot = 0; slot < model_.size(); ++slot) columns_.push_back(column_at(slot));
    for (int slot = 1; slot < model_.size(); ++slot) {
      // In "move 1 disk: 1 -> 3" the word belongs to the number before it.
      const Column& before = columns_[slot - 1];
      const bool quantity =
          before.cues.counts != Cue::none && before.constant && role(slot - 1) == Cue::none;
      if ((quantity || role(slot - 1) == Cue::disk) && role(slot) == Cue::disk)
        columns_[slot].cues.role = Cue::none;
    }
    if (!model_.is_bare()) return;
    auto column = columns_.begin();
    for (const Cue title : titles_in(evidence.heading, model_.size())) {
      column++->cues.role = title == Cue::verb ? Cue::step : title;
    }
  }

  std::optional<Roles> best_roles() const {
    constexpr double clear_margin = 0.75;
    std::vector<Roles> ranking;
    for (int from = 0; from < model_.size(); ++from) {
      for (int to = 0; to < model_.size(); ++to) {
        if (from == to || !could_be_pegs(from, to)) continue;
        Roles roles = roles_with(from, to);
        if (!is_plausible(roles)) continue;
        roles.points = points(roles);
        ranking.push_back(roles);
      }
    }
    if (ranking.empty()) return std::nullopt;
    std::ranges::stable_sort(ranking, std::greater(), &Roles::points);
    Roles& best = ranking.front();
    best.unclear |= ranking.size() > 1 && ranking[1].points > best.points - clear_margin;
    return best;
  }

 private:
  template <typename Test>
  double share(Test test) const {
    const auto passes = [&](const Clause* clause) { return test(*clause); };
    return static_cast<double>(std::ranges::count_if(evidence_.samples, passes)) / sample_count();
  }
  double sample_count() const { return static_cast<double>(evidence_.samples.size()); }
  Cue role(int slot) const { return columns_[slot].cues.role; }

  Column column_at(int slot) const {
    const Slot& first = model_.slots[slot];
    Column column{cues_around(model_.gap(slot), model_.gap(slot + 1)), first.is_number()};
    column.constant =
        share([&](const Clause& clause) {
          return clause.slots[slot].number != first.number || clause.slots[slot].peg != first.peg;
        }) == 0;
    column.peg_share = share([&](const Clause& clause) { return clause.slots[slot].peg >= 0; });
    column.counts_moves = ((evidence_.known_steps >> slot) & 1U) != 0 || is_counter(slot);
    return column;
  }

  /// It nearly always goes up, or nearly always down, as no disk and no peg does.
  bool is_counter(int slot) const {
    double up = 0;
    double down = 0;
    for (std::size_t index = 1; index < evidence_.samples.size(); ++index) {
      const int before = evidence_.samples[index - 1]->slots[slot].number;
      const int now = evidence_.samples[index]->slots[slot].number;
      up += now > before || now == large_number ? 1 : 0;
      down += now < before ? 1 : 0;
    }
    const double most = 0.8 * (sample_count() - 1);
    return (up >= most && up > 0) || (down >= most && down > 1);
  }

  bool could_be_peg(int slot) const {
    const Column& column = columns_[slot];
    const bool called_peg = column.cues.place || role(slot) == Cue::from || role(slot) == Cue::to;
    const bool by_arrow = (slot > 0 && arrow_in(model_.gap(slot)) != 0) ||
                          (slot + 1 < model_.size() && arrow_in(model_.gap(slot + 1)) != 0);
    if (!column.numeric) return true;
    if (called_peg || (by_arrow && role(slot) != Cue::step)) return column.peg_share > 0.3;
    return column.peg_share > 0.5 && role(slot) != Cue::step && column.cues.counts == Cue::none &&
           !(column.counts_moves && sample_count() > 2);
  }

  std::string_view joint(int from, int to) const {
    return model_.between(std::min(from, to), std::max(from, to));
  }

  /// The source comes first, unless a word or an arrow says otherwise.
  bool could_be_pegs(int from, int to) const {
    if (!could_be_peg(from) || !could_be_peg(to)) return false;
    const auto turned = [&](int first, int second) {
      return (role(second) == Cue::from && role(first) != Cue::from) ||
             arrow_in(joint(first, second)) < 0;
    };
    return from < to ? !turned(from, to) : turned(to, from);
  }

  Roles roles_with(int from, int to) const {
    Roles roles{from, to};
    roles.directed =
        role(from) == Cue::from || role(to) == Cue::to || arrow_in(joint(from, to)) != 0;
    roles.varied = !columns_[from].constant || !columns_[to].constant;
    std::vector<int> numbers;
    bool third_peg = false;
    for (int slot = 0; slot < model_.size(); ++slot) {
      const Column& column = columns_[slot];
      if (slot == from || slot == to) continue;
      if (role(slot) == Cue::via || (!column.numeric && is_third_peg(slot, roles))) {
        third_peg = true;
      } else if (column.numeric && role(slot) == Cue::disk && !roles.labelled) {
        roles.disk = slot;
        roles.labelled = true;
      } else if (column.numeric && (role(slot) == Cue::step || column.counts_moves)) {
        roles.steps |= 1U << slot;
      } else if (column.numeric && !is_fixed_quantity(slot)) {
        numbers.push_back(slot);
      }
    }
    if (!roles.labelled) choose_disk(numbers, roles);
    const bool announces = role(from) == Cue::via || mentions(model_.gap(0), Cue::goal);
    for (const bool sign : {third_peg, announces, is_call(roles), has_several_disks()}) {
      roles.task_signs += sign ? 1 : 0;
    }
    if (third_peg && !roles.directed) roles.from = no_slot;
    return roles;
  }

  /// As opposed to the word "a".
  bool is_third_peg(int slot, const Roles& roles) const {
    return share([&](const Clause& clause) {
             const Peg peg = clause.slots[slot].peg;
             return peg != clause.slots[roles.from].peg && peg != clause.slots[roles.to].peg;
           }) == 1 &&
           (!columns_[slot].constant || lower_case(model_.spelling(slot)) != "a" ||
            !roles.directed);
  }

  /// The 1 of "move 1 disk", or the 7 of "step 2 of 7".
  bool is_fixed_quantity(int slot) const {
    const int number = model_.slots[slot].number;
    if (!columns_[slot].constant) return false;
    if (columns_[slot].cues.counts != Cue::none) return number == 1;
    const int moves = (1 << std::min(evidence_.disks, 30)) - 1;
    if (slot == 0 || number <= evidence_.disks) return false;
    return number == moves || columns_[slot - 1].counts_moves;
  }

  /// A number that is nothing else is the disk, right or wrong, unless it is hardly ever in range.
  void choose_disk(const std::vector<int>& numbers, Roles& roles) const {
    if (numbers.empty()) return;
    const auto fit = [&](int slot) { return continuity({roles.from, roles.to, slot}); };
    roles.disk = std::ranges::max(numbers, {}, fit);
    const double in_range = share([&](const Clause& clause) {
      return clause.slots[roles.disk].number <= evidence_.disks + 1;
    });
    const bool crowded = numbers.size() > 2 && sample_count() < 3;
    roles.unclear = in_range < 0.5 || crowded || (numbers.size() > 1 && fit(roles.disk) < 0.75);
  }

  /// How often a disk leaves the peg on which it was last seen.
  double continuity(const Roles& roles) const {
    std::map<int, Peg> last_seen;
    return share([&](const Clause& clause) {
      Peg& peg = last_seen[clause.slots[roles.disk].number];
      return std::exchange(peg, clause.slots[roles.to].peg) == clause.slots[roles.from].peg;
    });
  }

  bool is_call(const Roles& roles) const {
    const std::size_t open =
        model_.text.rfind('(', model_.slots[std::min(roles.from, roles.to)].start);
    return open != std::string_view::npos && is_letter_at(model_.text, open - 1) &&
           model_.text.find(')', open) >= model_.slots[std::max(roles.from, roles.to)].end;
  }

  bool has_several_disks() const {
    for (int slot = 0; slot < model_.size(); ++slot) {
      const bool plural = columns_[slot].cues.counts == Cue::disks || role(slot) == Cue::disks;
      const auto several = [&](const Clause& clause) { return clause.slots[slot].number > 1; };
      if (plural && share(several) > 0) return true;
    }
    return false;
  }

  double share_of_two_pegs(const Roles& roles) const {
    return share([&](const Clause& clause) {
      return clause.slots[roles.from].peg != clause.slots[roles.to].peg;
    });
  }

  bool is_plausible(const Roles& roles) const {
    if (roles.from == no_slot) return false;
    const std::string_view between = joint(roles.from, roles.to);
    const bool opens_list = has(between, "[") && !has(between, "]");
    const bool other_source =
        roles.from < roles.to && role(roles.from) != Cue::from && mentions(between, Cue::from);
    const bool article =
        share([&](const Clause& clause) {
          return is_upper(clause.spelling(roles.from)[0]) == is_upper(clause.spelling(roles.to)[0]);
        }) == 0 &&
        model_.spelling(roles.from).size() == 1;
    if (opens_list || other_source || article) return false;
    // "disk 1 to 3" may name two pegs, but then never the same one twice.
    if (columns_[roles.from].numeric && role(roles.from) == Cue::disk) {
      return roles.disk == no_slot && !columns_[roles.to].cues.place &&
             share_of_two_pegs(roles) == 1;
    }
    if (columns_[roles.to].numeric && role(roles.to) == Cue::disk) return false;
    return roles.directed || share_of_two_pegs(roles) > 0.6;
  }

  double points(const Roles& roles) const {
    double points = 4 * share_of_two_pegs(roles);
    if (roles.disk != no_slot) points += 3 * continuity(roles);
    if (arrow_in(joint(roles.from, roles.to)) != 0) points += 3;
    points -= std::abs(roles.from - roles.to) - 1;
    for (const auto& [slot, wanted] : {std::pair(roles.from, Cue::from), {roles.to, Cue::to}}) {
      const Column& column = columns_[slot];
      if (role(slot) != Cue::none) points += role(slot) == wanted ? 4 : -4;
      if (column.cues.place) points += 2;
      if (column.constant && sample_count() > 2) points -= 2;
      points += 4 * column.peg_share;
    }
    return points;
  }

  const Evidence& evidence_;
  const Clause& model_;
  std::vector<Column> columns_;
};

}  // namespace

std::optional<Roles> find_roles(const Evidence& evidence) {
  const int slots = evidence.samples[0]->size();
  if (slots < 2 || slots > most_slots) return std::nullopt;
  return Judge(evidence).best_roles();
}

}  // namespace unfold::check

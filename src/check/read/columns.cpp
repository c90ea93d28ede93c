#include "unfold/check/read/columns.hpp"

#include "unfold/check/read/letters.hpp"

namespace unfold::check {
namespace {

/// The cue of each column's title, if the heading has as many titles as there are columns.
std::vector<Cue> titles_in(std::string_view heading, int columns) {
  std::vector<Cue> titles = cues_in(heading);
  for (const Cue spare : {Cue::filler, Cue::number, Cue::place}) {
    if (std::ssize(titles) > columns) std::erase(titles, spare);
  }
  if (std::ssize(titles) + 1 == columns && heading.contains("#"))
    titles.insert(titles.begin(), Cue::step);
  std::ranges::replace(titles, Cue::verb, Cue::step);
  const bool names_pegs =
      std::ranges::count(titles, Cue::from) == 1 && std::ranges::count(titles, Cue::to) == 1;
  if (!names_pegs || std::ssize(titles) != columns) titles.clear();
  return titles;
}

/// It is called a step, or nearly always goes up or nearly always down, as no disk or peg does.
bool is_counter(const Columns& columns, int slot) {
  if (columns[slot].role == Cue::step) return true;
  const Samples samples = columns.samples;
  std::size_t up = 0;
  std::size_t down = 0;
  for (std::size_t index = 1; index < samples.size(); ++index) {
    const int before = samples[index - 1]->slots[slot].number;
    const int now = samples[index]->slots[slot].number;
    up += now > before || now == large_number ? 1 : 0;
    down += now < before ? 1 : 0;
  }
  const auto [less, more] = std::minmax(up, down);
  return samples.size() == 2 ? up > 0 : more > 3 * less && 2 * more >= samples.size();
}

bool number_may_be_peg(const Columns& columns, int slot) {
  const SlotTraits& own = columns[slot];
  const std::string_view before = columns.model.gap(slot);
  const std::string_view after = columns.model.gap(slot + 1);
  if (own.role == Cue::step || own.role == Cue::disks) return false;
  if (before.ends_with("--") && after.starts_with("--")) return false;
  const double pegs = columns.share([&](const auto& row) { return row[slot].peg != not_a_peg; });
  const bool called_peg = own.place || own.role == Cue::from || own.role == Cue::to;
  const bool by_arrow = (slot > 0 && arrow_in(before) != 0) ||
                        (slot + 1 < columns.model.size() && arrow_in(after) != 0);
  if (called_peg || by_arrow) return pegs > 0.3;
  return pegs > 0.5 && own.counts == Cue::none && !(columns.samples.size() > 2 && own.counter);
}

}  // namespace

Columns::Columns(Samples clauses, std::string_view heading)
    : samples(clauses), model(*clauses[0]), has_heading(!heading.empty()) {
  const std::vector<Cue> titles = titles_in(model.is_bare() ? heading : "", model.size());
  for (int slot = 0; slot < model.size(); ++slot) {
    // In "move 1 disk: 1 -> 3" the word belongs to the number before it.
    const bool taken = slot > 0 && (traits.back().role == Cue::disk || traits.back().quantity);
    // In a lone "Size: 0 2 1" it may be a prompt.
    const bool prompted = slot == 0 && samples.size() == 1 && model.gap(0).ends_with(": ");
    traits.push_back({cues_around(model.gap(slot), model.gap(slot + 1))});
    SlotTraits& own = traits.back();
    if (own.role == Cue::disk && (taken || prompted)) own.role = Cue::none;
    if (own.role == Cue::step && prompted) own.role = Cue::none;
    if (!titles.empty()) own.role = titles[slot];
    const Slot& first = model.slots[slot];
    const auto is_same = [&](const auto& row) {
      return row[slot].number == first.number && row[slot].peg == first.peg;
    };
    own.numeric = first.is_number();
    own.constant = share(is_same) == 1;
    own.quantity = own.counts != Cue::none && own.role == Cue::none && own.constant &&
                   model.spelling(slot) == "1";
    own.counter = is_counter(*this, slot);
    own.may_be_peg = !own.numeric || number_may_be_peg(*this, slot);
  }
}

bool Columns::is_directed(const Roles& roles) const {
  return traits[roles.from].role == Cue::from || traits[roles.to].role == Cue::to ||
         arrow_in(model.between(roles.from, roles.to)) != 0;
}

bool Columns::is_third_peg(int slot, const Roles& roles) const {
  const SlotTraits& own = traits[slot];
  if (roles.is_peg(slot)) return false;
  if (own.role == Cue::via) return true;
  if (own.numeric && (samples.size() < 4 || own.role != Cue::none)) return false;
  if (lowered(model.spelling(slot)[0]) == 'a' && own.constant && is_directed(roles)) return false;
  return share([&](const auto& row) {
           const Peg peg = row[slot].peg;
           return peg != not_a_peg && peg != row[roles.from].peg && peg != row[roles.to].peg;
         }) == 1;
}

bool Columns::has_third_peg(const Roles& roles) const {
  for (int slot = 0; slot < model.size(); ++slot) {
    if (is_third_peg(slot, roles)) return true;
  }
  return false;
}

}  // namespace unfold::check

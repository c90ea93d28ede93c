// What a wording says besides its roles, which helps to tell a move from a remark.
#include "unfold/check/read/columns.hpp"
#include "unfold/check/read/letters.hpp"

namespace unfold::check {
namespace {

bool speaks_of_task(const Columns& columns, const Roles& roles) {
  const Clause& model = columns.model;
  for (int slot = 0; slot < model.size(); ++slot) {
    const bool plural = columns[slot].counts == Cue::disks || columns[slot].role == Cue::disks;
    if (plural && columns.share([&](const auto& row) { return row[slot].number > 1; }) > 0)
      return true;
  }
  const auto [first, second] = std::minmax(roles.from, roles.to);
  const std::string_view opening = model.text.substr(0, model.slots[first].start);
  const std::size_t open = opening.rfind('(');
  const bool is_call = open != std::string_view::npos && is_letter_at(opening, open - 1) &&
                       model.text.find(')', open) >= model.slots[second].end;
  const std::vector<Cue> words = cues_in(opening);
  const auto moves_tower = [](Cue noun, Cue next) {
    return (noun == Cue::place || noun == Cue::disks) && (next == Cue::from || next == Cue::verb);
  };
  const bool counted = first > 0 && columns[first - 1].counts == Cue::disks;
  return is_call || (!counted && std::ranges::adjacent_find(words, moves_tower) != words.end()) ||
         columns[roles.from].role == Cue::via || mentions(model.text, Cue::goal) ||
         mentions(opening, Cue::prompt) ||
         (columns.samples.size() == 1 && model.text.ends_with(':'));
}

}  // namespace

Form form_of(Samples samples, std::string_view heading, const Brief& brief) {
  const Clause& model = *samples[0];
  if (model.size() < 2 || model.size() > most_slots) return {};
  const Columns columns(samples, heading);
  Form form{plausible_roles(columns, brief)};
  if (form.roles.empty()) return form;
  const Roles roles = form.roles.front();
  form.directed = columns.is_directed(roles);
  form.labelled = roles.disk != no_slot && columns[roles.disk].role == Cue::disk;
  form.varied = !columns[roles.from].constant || !columns[roles.to].constant;
  form.third_peg = columns.has_third_peg(roles);
  form.of_task = speaks_of_task(columns, roles);
  for (int gap = 0; gap <= model.size(); ++gap)
    form.unknown_words += static_cast<int>(std::ranges::count(cues_in(model.gap(gap)), Cue::none));
  return form;
}

}  // namespace unfold::check

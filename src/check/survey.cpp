#include "unfold/check/survey.hpp"

#include <algorithm>
#include <unordered_map>

#include "unfold/check/cues.hpp"
#include "unfold/check/letters.hpp"
#include "unfold/check/optimal.hpp"
#include "unfold/core/words.hpp"

namespace unfold::check {
namespace {

constexpr std::size_t most_samples = 256;

/// Returns whether the shapes are few enough.
bool sort_clauses(Survey& survey) {
  std::unordered_map<std::string, std::size_t> known;
  survey.lines.reserve(survey.transcript->different_lines().size());
  for (const Transcript::Line& line : survey.transcript->different_lines()) {
    std::vector<SortedClause>& sorted = survey.lines.emplace_back();
    if (line.text.empty()) continue;
    for (Clause& clause : clauses_of(find_slots(line.text, survey.names), survey.disks)) {
      const auto [entry, fresh] = known.try_emplace(shape_of(clause), known.size());
      Shape& shape = fresh ? survey.shapes.emplace_back() : survey.shapes[entry->second];
      shape.count += line.count;
      shape.first = std::min(shape.first, Place{line.first, sorted.size()});
      shape.last = std::max(shape.last, Place{line.last, sorted.size()});
      sorted.push_back({std::move(clause), entry->second});
      if (known.size() > most_shapes) return false;
    }
  }
  return true;
}

void take_samples(Survey& survey) {
  std::size_t wanting = survey.shapes.size();
  for (const std::uint32_t place : survey.transcript->order()) {
    for (const SortedClause& sorted : survey.lines[place]) {
      Shape& shape = survey.shapes[sorted.shape];
      if (shape.samples.size() == most_samples) continue;
      shape.samples.push_back(&sorted.clause);
      if (shape.samples.size() == std::min(shape.count, most_samples) && --wanting == 0) return;
    }
  }
}

/// A table's titles may have a rule under them.
std::string_view heading_above(const Transcript& transcript, std::size_t line) {
  for (std::size_t above = line - 1; above > 0 && above + 3 >= line; --above) {
    const std::string& text = transcript.different_lines()[transcript.order()[above - 1]].text;
    if (has_words(text)) return std::ranges::any_of(text, is_digit) ? "" : std::string_view(text);
  }
  return {};
}

void assign_roles(const Survey& survey, Shape& shape, unsigned known_steps = 0) {
  shape.roles = find_roles({shape.samples, survey.disks,
                            heading_above(*survey.transcript, shape.first.line), known_steps});
}

/// Whether it is more than a remark that happens to name two pegs.
bool stands_alone(const Shape& shape) {
  return shape.is_repeated() || (shape.roles->labelled && shape.roles->directed);
}

int plainness(const Roles& roles) { return (roles.directed ? 1 : 0) - 2 * roles.task_signs; }

Shape* find_main(Survey& survey) {
  const auto merit = [](const Shape& shape) {
    return std::tuple(stands_alone(shape), plainness(*shape.roles), shape.count,
                      -std::ssize(shape.model().text));
  };
  Shape* main = nullptr;
  for (Shape& shape : survey.shapes) {
    if (shape.roles && (main == nullptr || merit(shape) > merit(*main))) main = &shape;
  }
  if (main == nullptr || stands_alone(*main)) return main;
  const bool bare = main->model().is_bare();
  const bool remark = main->roles->task_signs > 0 && (survey.disks != 1 || !main->roles->directed);
  return remark || (!main->roles->directed && !bare && survey.disks != 1) ? nullptr : main;
}

/// The first slot of the last stretch of `clause` that is worded as `model` is.
std::optional<int> find_inside(const Clause& clause, const Clause& model) {
  if (clause.size() > 2 * most_slots) return std::nullopt;
  for (int first = clause.size() - model.size(); first >= 0; --first) {
    bool same =
        wording_of(clause.gap(first)).ends_with(wording_of(lead_of(model))) &&
        wording_of(clause.gap(first + model.size())).starts_with(wording_of(tail_of(model)));
    for (int slot = 0; same && slot < model.size(); ++slot) {
      same = clause.slots[first + slot].is_number() == model.slots[slot].is_number() &&
             (slot == 0 || wording_of(clause.gap(first + slot)) == wording_of(model.gap(slot)));
    }
    if (same) return first;
  }
  return std::nullopt;
}

/// With no word or arrow to go by, `A B` is a move in "Enter n: A B", but not in "Pegs: A B C".
bool is_set_off(const Shape& main, const Shape& shape, int first) {
  const Clause& clause = shape.model();
  const int end = first + main.model().size();
  const bool at_start =
      first == 0 || wording_of(clause.gap(first)).size() > 1 || has_any(clause.gap(first), ":?");
  const bool total_follows = shape.first > main.first && has_words(clause.gap(end));
  return main.roles->directed || (at_start && (end == clause.size() || total_follows));
}

/// A prompt or a total that was printed without a line feed shares its line with a move.
void adopt_if_glued(const Shape& main, Shape& shape) {
  const Clause& clause = shape.model();
  const auto first = find_inside(clause, main.model());
  if (!first || shape.is_repeated() || !is_set_off(main, shape, *first)) return;
  Roles roles = *main.roles;
  for (int* slot : {&roles.from, &roles.to, &roles.disk}) *slot += *slot == no_slot ? 0 : *first;
  roles.varied = false;

  const std::string_view lead = lead_of(main.model());
  const std::string_view prompt = clause.text.substr(
      0, clause.slots[*first].start - std::min(clause.gap(*first).size(), lead.size()));
  const bool asks = mentions(prompt, Cue::prompt) || has(prompt, "?");
  const bool states_goal = mentions(prompt, Cue::goal) && !asks && roles.disk == no_slot;
  const bool named = clause.slots[roles.from].peg >= 0 && clause.slots[roles.to].peg >= 0;
  if (states_goal || (!named && !has_words(lead))) return;

  const bool ends_alike = *first + main.model().size() == clause.size() &&
                          wording_of(tail_of(clause)) == wording_of(tail_of(main.model()));
  const bool sentence_after_colon = wording_of(lead).size() > 6 && trimmed(prompt).ends_with(':');
  const bool names_its_disk = roles.disk != no_slot && roles.directed && has_words(lead);
  shape.roles = roles;
  shape.has_main_inside = true;
  shape.prompt_length = prompt.size();
  shape.is_sure = names_its_disk || (ends_alike && (asks || sentence_after_colon));
}

/// A number at the start of a rare shape is a step if the main shape has its step there.
unsigned steps_shared(const Shape& main, const Shape& shape) {
  const bool alike = shape.model().size() > 2 && shape.model().slots[0].is_number() &&
                     wording_of(lead_of(shape.model())) == wording_of(lead_of(main.model()));
  return alike ? main.roles->steps & 1U : 0;
}

/// One or two lines say little by themselves, so they are read in the light of the main shape.
void reread_rare_shapes(Survey& survey) {
  for (Shape& shape : survey.shapes) {
    if (&shape == survey.main || shape.count > 2) continue;
    if (const unsigned steps = steps_shared(*survey.main, shape))
      assign_roles(survey, shape, steps);
    adopt_if_glued(*survey.main, shape);
  }
}

/// Lists of the disks on numbered pegs look like bare moves, so these must not be barer than the
/// main shape.
bool could_join(const Shape& main, const Shape& shape) {
  const Roles& roles = *shape.roles;
  const bool numeric = shape.model().slots[roles.from].is_number();
  if (numeric && main.roles->directed && !roles.directed && !roles.labelled) return false;
  return roles.task_signs <= main.roles->task_signs;
}

/// A banner or a closing remark sets out from the source, if it gives a direction at all.
bool could_be_banner(const Shape& shape) {
  const Peg from = shape.move_in(shape.model()).from;
  return !stands_alone(shape) && (from <= 0 || !shape.roles->directed);
}

void find_minus_signs(Survey& survey) {
  std::vector<Shape*> dashed;
  bool some_have_none = false;
  for (Shape& shape : survey.shapes) {
    if (!shape.is_moves || shape.roles->disk == no_slot) continue;
    const bool dash = shape.model().gap(shape.roles->disk).ends_with(" -");
    if (dash) dashed.push_back(&shape);
    some_have_none = some_have_none || !dash;
  }
  for (Shape* shape : dashed) shape->has_minus = some_have_none;
}

}  // namespace

ListedMove Shape::move_in(const Clause& clause) const {
  ListedMove move{.from = clause.slots[roles->from].peg, .to = clause.slots[roles->to].peg};
  if (roles->disk != no_slot) move.label = clause.slots[roles->disk].number;
  if (has_minus) move.label = -move.label;
  move.text = clause.text.substr(&clause == &model() ? prompt_length : 0);
  return move;
}

Pattern Shape::pattern() const {
  const Clause& clause = model();
  Pattern pattern{{{std::string(lead_of(clause))}}};
  for (int slot = 0; slot < clause.size(); ++slot) {
    FormatPart& part = pattern.parts.back();
    if (slot > 0) part.literal += clause.gap(slot);
    if (clause.slots[slot].is_number()) part.placeholder = Placeholder::step;
    if (slot == roles->disk) part.placeholder = Placeholder::disk;
    if (slot == roles->from) part.placeholder = Placeholder::from;
    if (slot == roles->to) part.placeholder = Placeholder::to;
    if (part.placeholder == Placeholder::none) {
      part.literal += clause.spelling(slot);
    } else {
      pattern.parts.emplace_back();
    }
  }
  pattern.parts.back().literal += tail_of(clause);
  return pattern;
}

Survey survey_of(const Transcript& transcript, const PegNames& names, int disks) {
  Survey survey{&transcript, names, disks};
  if (!sort_clauses(survey)) return survey;
  take_samples(survey);
  for (Shape& shape : survey.shapes) assign_roles(survey, shape);
  survey.main = find_main(survey);
  return survey;
}

std::vector<const Shape*> shapes_where(const Survey& survey,
                                       const std::function<bool(const Shape&)>& test) {
  constexpr std::size_t most = 16;
  std::vector<const Shape*> shapes;
  for (const Shape& shape : survey.shapes) {
    if (test(shape)) shapes.push_back(&shape);
  }
  std::ranges::stable_sort(shapes, std::greater(), &Shape::count);
  shapes.resize(std::min(shapes.size(), most));
  return shapes;
}

bool reads_better(const Survey& one, const Survey& other) {
  if (one.main == nullptr || other.main == nullptr) return one.main != nullptr;
  const auto merit = [](const Shape& main) {
    return std::tuple(stands_alone(main), plainness(*main.roles), main.count, main.roles->points);
  };
  return merit(*one.main) > merit(*other.main);
}

void choose_moves(Survey& survey) {
  Shape& main = *survey.main;
  main.is_sure = true;
  survey.first_move = main.first;
  survey.last_move = main.last;
  std::uint64_t moves = 0;
  const auto take = [&](Shape& shape) {
    shape.is_moves = true;
    moves += shape.count;
    survey.first_move = std::min(survey.first_move, shape.first);
    survey.last_move = std::max(survey.last_move, shape.last);
  };
  reread_rare_shapes(survey);
  for (Shape& shape : survey.shapes) {
    if (!shape.roles || !could_join(main, shape)) continue;
    if (shape.is_sure || !could_be_banner(shape)) take(shape);
  }
  for (Shape& shape : survey.shapes) {
    if (shape.is_moves || !shape.roles || !could_join(main, shape)) continue;
    if (survey.is_among_moves(shape)) take(shape);
  }
  // "Goal: A -> C" states the task and "Moves: A -> C" makes a move. Only their number tells them
  // apart: a solution for any number of disks, right or wrong, is one short of a power of two.
  for (Shape& shape : survey.shapes) {
    if (shape.is_moves || !shape.has_main_inside) continue;
    const ListedMove move = shape.move_in(shape.model());
    if (move.from != 0 || move.to != 2 || !disks_solved_in(moves)) take(shape);
  }
  find_minus_signs(survey);
}

}  // namespace unfold::check

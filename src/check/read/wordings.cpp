#include "unfold/check/read/wordings.hpp"

#include <tuple>
#include <unordered_map>

#include "unfold/check/read/cues.hpp"
#include "unfold/check/read/letters.hpp"

namespace unfold::check {
namespace {

constexpr std::size_t most_samples = 256;

/// Where the last prompt in the line ends, or else 0.
std::size_t end_of_prompt(const Clause& line) {
  std::size_t start = 0;
  if (line.size() < 2) return start;
  const std::size_t limit = std::min<std::size_t>(line.slots[line.size() - 2].start, 400);
  for (std::size_t at = 0; at < limit; ++at) {
    const std::string_view rest = line.text.substr(at);
    const bool wide = rest.starts_with("：") || rest.starts_with("？");
    if (!wide && rest[0] != ':' && rest[0] != '?') continue;
    const std::string_view lead = line.text.substr(start, at - start);
    // A number just before the colon may be a step's or a disk's, unless it ends a range.
    if (is_digit(byte_at(lead, lead.size() - 1)) && !mentions(lead, Cue::to)) break;
    if (const auto words = cues_in(lead); !words.empty() && words.back() == Cue::goal) break;
    const bool question = (rest[0] == '?' || rest.starts_with("？")) && at < line.slots[0].start;
    if (question || asks(lead)) start = at + (wide ? 3 : 1);
  }
  return start;
}

/// Gives up once there are too many wordings.
void sort_clauses(Wordings& wordings, const Brief& brief) {
  std::unordered_map<std::string, std::size_t> known;
  wordings.lines.reserve(brief.transcript->different_lines().size());
  for (const Transcript::Line& line : brief.transcript->different_lines()) {
    std::vector<Clause>& clauses = wordings.lines.emplace_back();
    if (line.text.empty()) continue;
    Clause whole = find_slots(line.text, wordings.names);
    if (known.size() > most_wordings) return;
    if (has_any(line.text, ":?\xEF") && !known.contains(shape_of(whole)))
      whole = whole.part(end_of_prompt(whole), line.text.size());
    clauses = clauses_of(std::move(whole), brief);
    for (std::size_t place = 0; Clause& clause : clauses) {
      clause.wording = known.try_emplace(shape_of(clause), known.size()).first->second;
      wordings.all.resize(known.size());
      LineWording& wording = wordings.all[clause.wording];
      wording.count += line.count;
      wording.first = std::min(wording.first, {line.first, place});
      wording.last = std::max(wording.last, {line.last, place++});
    }
  }
}

void take_samples(Wordings& wordings) {
  std::size_t wanting = wordings.all.size();
  for (const std::uint32_t place : wordings.brief->transcript->order()) {
    for (const Clause& clause : wordings.lines[place]) {
      LineWording& wording = wordings.all[clause.wording];
      if (wording.samples.size() == most_samples) continue;
      wording.samples.push_back(&clause);
      if (wording.samples.size() == std::min(wording.count, most_samples) && --wanting == 0) return;
    }
  }
}

/// A table's titles may have a rule under them.
std::string_view heading_above(const Transcript& transcript, std::size_t line) {
  for (std::size_t above = line - 1; above > 0 && above + 3 >= line; --above) {
    const std::string& text = transcript.line(above).text;
    if (has_words(text)) return has_digits(text) ? "" : std::string_view(text);
  }
  return {};
}

/// About how many of its clauses name two different pegs.
std::size_t moves_in(const LineWording& wording) {
  if (!wording.could_be_moves()) return 0;
  const auto names_pegs = [&](const Clause* clause) {
    return joins_two_pegs(wording.roles().move_in(*clause));
  };
  return wording.count * std::ranges::count_if(wording.samples, names_pegs) /
         wording.samples.size();
}

auto plainness(const LineWording& wording) {
  const Form& form = wording.form;
  return std::tuple(wording.stands_alone(), !form.of_task, form.directed, !form.third_peg);
}

Wordings sorted_by(const Brief& brief, const PegNames& names) {
  const Transcript& transcript = *brief.transcript;
  Wordings wordings{&brief, names};
  sort_clauses(wordings, brief);
  if (wordings.all.size() > most_wordings) return wordings;
  take_samples(wordings);
  const auto merit = [](const LineWording& wording) {
    return std::tuple(plainness(wording), wording.count, -std::ssize(wording.model().text));
  };
  LineWording*& main = wordings.main;
  for (LineWording& wording : wordings.all) {
    wording.form = form_of(wording.samples, heading_above(transcript, wording.first.line), brief);
    if (wording.could_be_moves() && (main == nullptr || merit(wording) > merit(*main)))
      main = &wording;
  }
  // A single line that names two pegs in passing is no move, unless one move is all it takes.
  if (main != nullptr && !main->stands_alone() && brief.disks() != 1 &&
      (main->form.of_task || (!main->form.directed && !main->model().is_bare()))) {
    main = nullptr;
  }
  return wordings;
}

}  // namespace

Pattern LineWording::pattern(const Roles& chosen) const {
  const Clause& clause = model();
  Pattern pattern{{{std::string(lead_of(clause))}}};
  for (int slot = 0; slot < clause.size(); ++slot) {
    FormatPart& part = pattern.parts.back();
    if (slot > 0) part.literal += clause.gap(slot);
    if (clause.slots[slot].is_number()) part.placeholder = Placeholder::step;
    if (slot == chosen.disk) part.placeholder = Placeholder::disk;
    if (slot == chosen.from) part.placeholder = Placeholder::from;
    if (slot == chosen.to) part.placeholder = Placeholder::to;
    if (part.placeholder == Placeholder::none) {
      part.literal += clause.spelling(slot);
    } else {
      pattern.parts.emplace_back();
    }
  }
  pattern.parts.back().literal += tail_of(clause);
  return pattern;
}

Wordings sort_wordings(const Brief& brief) {
  const auto merit = [&](const Wordings& wordings) {
    std::size_t moves = 0;
    const LineWording& main = *wordings.main;
    for (const LineWording& wording : wordings.all) {
      if (!wording.form.of_task && wording.form.directed == main.form.directed)
        moves += moves_in(wording);
    }
    return std::tuple(plainness(main), moves, moves_in(main),
                      brief.starts_on(main.first_move().from));
  };
  const auto may_set_out = [&](const Wordings& wordings) {
    const LineWording* main = wordings.main;
    if (main == nullptr || !main->numbers_pegs() || main->count > 2) return false;
    return std::ranges::any_of(main->form.roles, [&](const Roles& roles) {
      return brief.starts_on(roles.move_in(main->model()).from);
    });
  };
  Wordings best;
  for (const PegNames& names : brief.namings) {
    Wordings other = sorted_by(brief, names);
    // Counting the pegs from 0 may fit as well as from 1, as it does for a lone `1 0 2`.
    const bool tie =
        best.main && other.main && best.main->numbers_pegs() && merit(best) == merit(other);
    if (tie || (may_set_out(best) && may_set_out(other)))
      other.names_unsure = best.names_unsure = true;
    if (best.names.empty() || (other.main && (!best.main || merit(other) > merit(best))))
      best = std::move(other);
    if (best.all.size() > most_wordings) break;
    // Most lines are plain moves between pegs with these very names.
    const LineWording* main = best.main;
    if (main != nullptr && !main->form.of_task && !is_digit(best.names[0][0]) && main->count > 6 &&
        2 * main->count > brief.transcript->order().size()) {
      break;
    }
  }
  return best;
}

}  // namespace unfold::check

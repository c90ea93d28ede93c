#include "unfold/check/read/reading.hpp"

#include <ranges>

#include "unfold/check/read/cues.hpp"
#include "unfold/check/read/letters.hpp"
#include "unfold/check/read/names.hpp"
#include "unfold/check/read/pictures.hpp"
#include "unfold/check/read/wordings.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

using namespace check;

constexpr std::size_t most_readings = 32;
constexpr std::size_t most_patterns = 4;

/// For each wording, the roles that it is taken to have; or none, if it is taken for a remark.
using Choices = std::vector<std::optional<Roles>>;
/// Each one's first line and last.
using Runs = std::vector<std::pair<std::size_t, std::size_t>>;

std::size_t ways_to_take(const LineWording& wording) {
  if (wording.standing == Standing::remark) return 1;
  return wording.form.roles.size() + (wording.standing == Standing::doubtful ? 1 : 0);
}

/// Each digit of `number` says in which of its ways one wording is taken.
Choices choices_numbered(const Wordings& wordings, std::size_t number) {
  Choices choices;
  for (const LineWording& wording : wordings.all) {
    const std::size_t way = number % ways_to_take(wording);
    number /= ways_to_take(wording);
    const bool is_move = wording.standing != Standing::remark && way < wording.form.roles.size();
    choices.push_back(is_move ? std::optional(wording.form.roles[way]) : std::nullopt);
  }
  // A wording that is glued to other text has the roles that were chosen for its host.
  const Choices own = choices;
  for (auto&& [wording, choice] : std::views::zip(wordings.all, choices)) {
    if (!choice || wording.host == nullptr) continue;
    const auto& hosts = own[wording.host - wordings.all.data()];
    choice = hosts ? std::optional(hosts->shifted(wording.shift)) : std::nullopt;
  }
  return choices;
}

std::string assumption_on(const LineWording& wording, const std::optional<Roles>& roles) {
  if (!roles) return fmt::format("{} is not a move", wording.cited());
  if (wording.form.roles.size() == 1) return fmt::format("{} is a move", wording.cited());
  if (roles->disk_in_words != 0)
    return fmt::format("{} means disk {}", wording.cited(), roles->disk_in_words);
  return fmt::format("{} has the form '{}'", wording.cited(),
                     excerpt(text_of(wording.pattern(*roles))));
}

/// Ready to paste into a shell.
std::string as_options(const std::vector<std::string>& patterns, bool whole_lines) {
  std::string options;
  for (const std::string& pattern : patterns) {
    const std::string quoted = joined(split(shortened(printable(pattern), 200), '\''), R"('\'')");
    options += fmt::format(" --pattern '{}'", whole_lines ? '^' + quoted + '$' : quoted);
  }
  return options.erase(0, 1);
}

/// Nothing if, by these choices, some move names a peg that is none.
std::optional<Reading> reading_by(const Wordings& wordings, const Choices& choices) {
  Reading reading{wordings.brief->transcript, wordings.names};
  bool whole_lines = false;
  for (const auto& [wording, chosen] : std::views::zip(wordings.all, choices)) {
    if (ways_to_take(wording) > 1) reading.assumptions.push_back(assumption_on(wording, chosen));
    whole_lines = whole_lines || (wording.could_be_moves() && !chosen);
    if (chosen && wording.host == nullptr && reading.patterns.size() < most_patterns)
      reading.patterns.push_back(text_of(wording.pattern(*chosen)));
  }
  reading.remedy = as_options(reading.patterns, whole_lines);
  for (const auto& clauses : wordings.lines) {
    std::vector<ListedMove>& moves = reading.moves.emplace_back();
    for (const Clause& clause : clauses) {
      const std::optional<Roles>& roles = choices[clause.wording];
      if (!roles) continue;
      const ListedMove& move = moves.emplace_back(roles->move_in(clause));
      if (move.to == not_a_peg || (move.from == not_a_peg && roles->from != no_slot))
        return std::nullopt;
    }
  }
  return reading;
}

/// The stretches of lines that may each be a whole answer, if the text may hold more than one: more
/// disks leave the start than there are, and each stretch sets out from there.
Runs possible_runs(const Reading& reading, const Brief& brief) {
  const std::int64_t gone = reading.sum([&](const ListedMove& move) {
    return (brief.starts_on(move.from) ? 1 : 0) - (brief.starts_on(move.to) ? 1 : 0);
  });
  if (gone <= brief.disks()) return {};
  Runs runs;
  bool plausible = true;
  reading.each_move([&](const ListedMove& move, std::size_t line) {
    const bool after_prompt = asks(reading.transcript->line(line).text.substr(0, 80));
    if (runs.empty() || line > runs.back().second + (after_prompt ? 0 : 1)) {
      runs.emplace_back(line, line);
      plausible = brief.starts_on(move.from) && runs.size() < most_readings;
    }
    runs.back().second = line;
    return plausible && line < 100'000;
  });
  if (!plausible || runs.size() < 2 || 2 * runs.size() > reading.move_count()) return {};
  return runs;
}

/// Adds the readings that take only some of the first one's lines.
void add_parts(std::vector<Reading>& readings, const LineWording& main, const Brief& brief) {
  Runs parts = possible_runs(readings.front(), brief);
  std::string remedy = fmt::format("keep only the run for {}", counted(brief.disks(), "disk"));
  std::string whole = fmt::format("its {} runs count as one", parts.size());
  // "Move 3 disks from A to C" may state the task in the very words of the moves.
  if (parts.empty() && main.form.of_task && main.first_move().label == brief.disks() &&
      brief.disks() > 1) {
    parts = {{main.first.line + 1, brief.transcript->order().size()}};
    remedy = fmt::format("take out line {}", main.first.line);
    whole = fmt::format("{} is a move", main.cited());
  }
  if (parts.empty()) return;
  for (Reading& reading : readings) reading.assumptions.push_back(whole);
  for (const auto& [first, last] : parts) {
    Reading part = readings.front();
    part.first_line = first;
    part.last_line = last;
    part.assumptions.back() = fmt::format("only lines {} to {} count", first, last);
    part.remedy = remedy;
    readings.push_back(std::move(part));
  }
  readings.front().remedy.clear();
}

/// None if no move is found.
std::vector<Reading> read_by_wording(const Brief& brief) {
  Wordings wordings = sort_wordings(brief);
  const LineWording* main = wordings.main;
  if (main == nullptr || !main->stands_alone() || !main->form.directed) {
    const bool worded = main != nullptr && !main->form.of_task;
    if (auto pictures = read_pictures(brief, worded); !pictures.empty()) return pictures;
  }
  if (wordings.all.size() > most_wordings)
    fail("its lines are worded in more than {} ways; {}", grouped(most_wordings), ask_for_pattern);
  if (main == nullptr) return {};
  settle_standings(wordings);
  refuse_damage(wordings);
  std::size_t ways = 1;
  for (const LineWording& wording : wordings.all)
    ways = std::min(ways * ways_to_take(wording), most_readings + 1);
  std::vector<Reading> readings;
  for (std::size_t number = 0; number < ways && ways <= most_readings; ++number) {
    std::optional<Reading> reading = reading_by(wordings, choices_numbered(wordings, number));
    if (reading && (!reading->patterns.empty() || !main->is_repeated()))
      readings.push_back(std::move(*reading));
  }
  if (readings.empty()) fail("it can be read in too many ways; {}", ask_for_pattern);
  add_parts(readings, *main, brief);
  return readings;
}

/// Whether a line in which no move was found could still hold one, with other names for the pegs.
bool may_hold_move(std::string_view line, int disks) {
  const std::size_t mark = line.find_last_of(":?=");
  const std::string_view rest = trimmed(line.substr(mark == std::string_view::npos ? 0 : mark + 1));
  const auto words = split(rest, ' ');
  const auto is_short = [](std::string_view word) { return word.size() <= 2; };
  if (arrow_in(line) != 0 || (mentions(line, Cue::from) && mentions(line, Cue::to))) return true;
  if (disks == 0) return words.size() > 1 && std::ranges::all_of(words, is_short);
  // A prompt and a total hold few numbers, and the total for three disks is not `13`.
  if (std::ranges::count_if(split(line, ' '), has_digits) > 4 || (disks < 4 && rest.size() == 2))
    return true;
  return (words.size() > 1 || has_words(rest)) && !lower_case(rest).contains("hanoi");
}

/// A text in which no move was found has none only if it is no more than a prompt and a total.
Reading without_moves(const Brief& brief) {
  Reading nothing{brief.transcript, brief.namings.front()};
  std::string pegs;
  for (const PegNames& names : brief.namings)
    pegs += (pegs.empty() ? "" : " or ") + joined({names.begin(), names.end()}, ", ");
  std::size_t lines = 0;
  for (const Transcript::Line& line : brief.transcript->different_lines()) {
    nothing.moves.emplace_back();
    if (!line.text.empty()) lines += line.count;
    if (lines <= 3 && !may_hold_move(line.text, brief.disks())) continue;
    if (!brief.patterns.empty())
      fail("no line fits the pattern with the pegs {}; check --pattern and --pegs", pegs);
    fail("no line moves a disk between two of the pegs {}; name other pegs with --pegs, or {}",
         pegs, ask_for_pattern);
  }
  return nothing;
}

}  // namespace

std::uint64_t Reading::move_count() const {
  if (first_line == 1 && last_line == SIZE_MAX) return sum([](const ListedMove&) { return 1; });
  std::uint64_t count = 0;
  each_move([&](const ListedMove&, std::size_t) { return ++count > 0; });
  return count;
}

std::vector<Reading> readings_of(Brief brief) {
  for (const Transcript::Line& line : brief.transcript->different_lines()) {
    if (line.text.starts_with("#include")) fail("{}", is_a_program);
  }
  if (brief.namings.empty()) brief.namings = usual_namings(brief);
  try {
    auto readings = brief.patterns.empty() ? read_by_wording(brief) : read_by_patterns(brief);
    if (readings.empty()) readings.push_back(without_moves(brief));
    return readings;
  } catch (const Error&) {
    const PegNames found = names_found(brief);
    if (found.empty() || std::ranges::is_permutation(found, brief.namings.front())) throw;
    fail(
        "its pegs seem to have other names; if they are right, from the source to the target, "
        "give --pegs {}",
        excerpt(joined({found.begin(), found.end()}, ",")));
  }
}

}  // namespace unfold

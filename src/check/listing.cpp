#include "unfold/check/listing.hpp"

#include <algorithm>
#include <functional>

#include "unfold/check/cues.hpp"
#include "unfold/check/doubts.hpp"
#include "unfold/check/letters.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

using namespace check;

std::vector<PegNames> possible_names(const Assignment& assignment) {
  if (assignment.names_pegs) return {assignment.puzzle.conventions.pegs};
  return {{"A", "B", "C"}, {"1", "2", "3"}, {"0", "1", "2"}};
}

Listing empty_listing(const Transcript& transcript, const Assignment& assignment,
                      const PegNames& names) {
  Listing listing{&transcript, assignment.puzzle};
  listing.puzzle.conventions.pegs = names;
  listing.moves.resize(transcript.different_lines().size());
  return listing;
}

/// `X -> Z`, `from X to Z` or `X Z`, whatever the pegs are called.
bool could_be_move(std::string_view line) {
  const auto words = split(line, ' ');
  const auto is_short = [](std::string_view word) { return word.size() <= 2; };
  return arrow_in(line) != 0 || (mentions(line, Cue::from) && mentions(line, Cue::to)) ||
         (words.size() > 1 && std::ranges::all_of(words, is_short));
}

/// Text without moves is an answer only if it is blank or, for no disks, no more than a few words.
std::string trouble_without_moves(const Transcript& transcript, const Assignment& assignment) {
  std::size_t lines = 0;
  bool suspect = false;
  for (const Transcript::Line& line : transcript.different_lines()) {
    if (!line.text.empty()) lines += line.count;
    suspect = suspect || (lines <= 3 && could_be_move(line.text));
  }
  if (lines == 0 || (assignment.puzzle.disks == 0 && lines <= 3 && !suspect)) return {};
  const std::string pegs = assignment.names_pegs
                               ? joined({assignment.puzzle.conventions.pegs.begin(),
                                         assignment.puzzle.conventions.pegs.end()},
                                        ", ")
                               : "A, B, C or 1, 2, 3 or 0, 1, 2";
  if (!assignment.patterns.empty()) {
    return fmt::format("no line fits the pattern with the pegs {}; check --pattern and --pegs",
                       pegs);
  }
  return fmt::format(
      "no line moves a disk between two of the pegs {}; name other pegs with --pegs, or give the "
      "moves' wording with --pattern",
      pegs);
}

/// Most lines are plain moves between these pegs, so other names need not be tried.
bool is_settled(const Survey& survey) {
  const Shape* main = survey.main;
  if (main == nullptr || main->count < 7 || main->roles->task_signs > 0) return false;
  const auto names_pegs = [&](const Clause* clause) {
    const ListedMove move = main->move_in(*clause);
    return move.from != not_a_peg && move.to != not_a_peg;
  };
  const bool by_name = !main->model().slots[main->roles->from].is_number();
  return 2 * main->count > survey.transcript->order().size() && (by_name || main->count > 30) &&
         std::ranges::all_of(main->samples, names_pegs);
}

Survey best_survey(const Transcript& transcript, const Assignment& assignment) {
  std::optional<Survey> best;
  for (const PegNames& names : possible_names(assignment)) {
    Survey survey = survey_of(transcript, names, assignment.puzzle.disks);
    if (!best || reads_better(survey, *best)) best = std::move(survey);
    if (is_settled(*best) || best->shapes.size() > most_shapes) break;
  }
  return std::move(*best);
}

Listing learn_and_read(const Transcript& transcript, const Assignment& assignment) {
  constexpr std::size_t most_patterns = 4;
  Survey survey = best_survey(transcript, assignment);
  Listing listing = empty_listing(transcript, assignment, survey.names);
  if (survey.shapes.size() > most_shapes) {
    listing.trouble = fmt::format(
        "its lines are worded in more than {} ways; give the moves' wording with --pattern",
        grouped(most_shapes));
  }
  if (survey.main == nullptr) return listing;
  choose_moves(survey);
  listing.trouble = doubt_about(survey);
  for (const Shape& shape : survey.shapes) {
    if (!shape.is_moves || shape.has_main_inside || listing.patterns.size() == most_patterns)
      continue;
    listing.patterns.push_back(text_of(shape.pattern()));
  }
  for (std::size_t line = 0; line < survey.lines.size(); ++line) {
    for (const auto& [clause, index] : survey.lines[line]) {
      const Shape& shape = survey.shapes[index];
      if (shape.is_moves) listing.moves[line].push_back(shape.move_in(clause));
    }
  }
  return listing;
}

/// Adds the line's moves to `moves`, and returns the text after the last.
std::string_view find_moves(const std::vector<Pattern>& patterns, std::string_view text,
                            const PegNames& names, std::vector<ListedMove>& moves,
                            const std::function<void(std::string_view)>& skipped) {
  std::size_t done = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    for (const Pattern& pattern : patterns) {
      const auto match = match_at(pattern, text, at, names);
      if (!match) continue;
      skipped(text.substr(done, at - done));
      moves.push_back(match->move);
      done = match->end;
      at = done - 1;
      break;
    }
  }
  return text.substr(done);
}

Listing read_by_patterns(const Transcript& transcript, const Assignment& assignment,
                         const PegNames& names) {
  std::vector<Pattern> patterns(assignment.patterns.size());
  std::ranges::transform(assignment.patterns, patterns.begin(), parse_pattern);
  Listing listing = empty_listing(transcript, assignment, names);
  listing.patterns = assignment.patterns;
  auto moves = listing.moves.begin();
  bool begun = false;
  for (const Transcript::Line& line : transcript.different_lines()) {
    const auto skipped = [&](std::string_view text) {
      for (const Pattern& pattern : patterns) {
        if (!listing.trouble.empty()) return;
        const auto stray = mistyped_peg(pattern, trimmed(text), names, begun);
        if (stray) listing.trouble = no_such_peg(line.first, line.text, *stray, names);
      }
    };
    skipped(find_moves(patterns, line.text, names, *moves, skipped));
    begun = !moves++->empty() || begun;
  }
  return listing;
}

Listing read_by_patterns(const Transcript& transcript, const Assignment& assignment) {
  std::optional<Listing> best;
  for (const PegNames& names : possible_names(assignment)) {
    Listing listing = read_by_patterns(transcript, assignment, names);
    if (!best || listing.move_count() > best->move_count()) best = std::move(listing);
    if (best->trouble.empty() && best->move_count() >= transcript.order().size()) break;
  }
  return std::move(*best);
}

}  // namespace

void validate_pattern(std::string_view pattern) { parse_pattern(pattern); }

std::uint64_t Listing::move_count() const {
  std::uint64_t count = 0;
  auto line = transcript->different_lines().begin();
  for (const auto& in_line : moves) count += in_line.size() * line++->count;
  return count;
}

Listing read_listing(const Transcript& transcript, const Assignment& assignment) {
  Listing listing = assignment.patterns.empty() ? learn_and_read(transcript, assignment)
                                                : read_by_patterns(transcript, assignment);
  if (listing.move_count() == 0 && listing.trouble.empty()) {
    listing.trouble = trouble_without_moves(transcript, assignment);
  }
  return listing;
}

}  // namespace unfold

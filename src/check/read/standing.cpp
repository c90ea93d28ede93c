// Tells moves from banners and remarks. Where form and place leave that open, it stays open.
#include "unfold/check/read/cues.hpp"
#include "unfold/check/read/letters.hpp"
#include "unfold/check/read/wordings.hpp"
#include "unfold/core/words.hpp"

namespace unfold::check {
namespace {

/// The first slot of the last stretch of `clause` that is worded as `model` is.
std::optional<int> find_inside(const Clause& clause, const Clause& model) {
  if (clause.size() > 2 * most_slots) return std::nullopt;
  for (int first = clause.size() - model.size(); first >= 0; --first) {
    if (worded_alike(model, 0, clause, first, model.size()) &&
        wording_of(clause.gap(first)).ends_with(wording_of(lead_of(model))) &&
        wording_of(clause.gap(first + model.size())).starts_with(wording_of(tail_of(model))))
      return first;
  }
  return std::nullopt;
}

class Sifter {
 public:
  explicit Sifter(Wordings& wordings) : wordings_(wordings) {}

  void sift() {
    std::vector<const LineWording*> hosts;
    std::vector<LineWording*> rare;
    for (LineWording& wording : wordings_.all) {
      if (&wording != &main_ && !wording.is_repeated()) {
        rare.push_back(&wording);
        if (could_join(wording) && wording.stands_alone()) hosts.push_back(&wording);
      } else if (could_join(wording)) {
        settle(wording, wording.stands_alone() ? Standing::moves : standing_alone(wording));
        hosts.push_back(&wording);
      }
    }
    hosts.resize(std::min<std::size_t>(hosts.size(), 8));
    for (LineWording* wording : rare) {
      for (const LineWording* host : hosts) adopt(*wording, *host);
    }
    // Each sure move may put others among the moves, so those that state the task come last.
    for (const bool of_task : {false, true}) {
      for (LineWording* wording : rare) {
        if (could_join(*wording) && states_task(*wording) == of_task)
          settle(*wording, standing_of_rare(*wording));
      }
    }
    doubt_echoes();
  }

 private:
  void settle(LineWording& wording, Standing standing) {
    // A trace shows if one statement outside the recursion printed all of a line.
    const auto is_aside = [&](const LineWording& one) {
      return brief_.transcript->line(one.last.line).aside;
    };
    const bool aside = standing == Standing::doubtful && is_aside(wording) && !is_aside(main_);
    wording.standing = aside ? Standing::remark : standing;
    if (standing != Standing::moves) return;
    wordings_.first_move = std::min(wordings_.first_move, wording.first);
    wordings_.last_move = std::max(wordings_.last_move, wording.last);
  }

  /// Rows of disks on numbered pegs look like bare moves, so they must not be barer than the main.
  bool could_join(const LineWording& wording) const {
    if (wording.host != nullptr) return true;
    if (!wording.could_be_moves()) return false;
    const Form& form = wording.form;
    const bool barer = main_.form.directed && !form.directed && !form.labelled;
    if (barer && wording.numbers_pegs()) return false;
    const bool says_more = wording.is_repeated() && wording.model().size() > main_.model().size();
    if (says_more && main_.form.labelled && !form.labelled && form.unknown_words > 2)
      return false;  // It explains a move, with other pegs but no disk.
    return !form.of_task || main_.form.of_task || (form.labelled && !wording.is_repeated());
  }

  /// A banner goes from the start to the goal, or to where the program takes the tower.
  bool states_task(const LineWording& wording) const {
    const auto& line = wordings_.lines[brief_.transcript->order()[main_.last.line - 1]];
    const ListedMove last = main_.roles().move_in(line[main_.last.clause]);
    const ListedMove move = wording.first_move();
    return brief_.starts_on(move.from) && move.to != move.from &&
           (move.to == last.to || std::ranges::contains(brief_.goal, move.to));
  }

  /// A prompt or a total that was printed without a line feed shares its line with a move.
  static void adopt(LineWording& wording, const LineWording& host) {
    const Clause& clause = wording.model();
    if (wording.host != nullptr || host.host != nullptr || &wording == &host) return;
    const auto first = find_inside(clause, host.model());
    if (!first) return;
    const Roles roles = host.roles().shifted(*first);
    const ListedMove move = roles.move_in(clause);
    if ((move.from == not_a_peg || move.to == not_a_peg) && !has_words(lead_of(host.model())))
      return;
    // With no word or arrow to go by, `A B` is a move in "Title: A B", but not in "Pegs: A B C".
    const int end = *first + host.model().size();
    const bool starts =
        *first == 0 || has_words(clause.gap(*first)) || has_any(clause.gap(*first), ":?=");
    const bool ends = end == clause.size() || (*first == 0 && has_words(clause.gap(end)));
    if (!host.form.directed && !(starts && ends)) return;
    wording.host = &host;
    wording.shift = *first;
    wording.form.roles = {roles};
  }

  /// The only line that could be a move may as well be a banner.
  static Standing standing_alone(const LineWording& wording) {
    const Clause& clause = wording.model();
    const Form& form = wording.form;
    const bool titled = clause.gap(0).contains(":") && form.unknown_words > 0;
    const bool chatty = form.third_peg || titled || form.unknown_words > 1;
    const bool numbered = clause.size() > (form.third_peg ? 3 : 2);
    const std::vector<Cue> words = cues_in(clause.text);
    const bool sums_up = mentions(clause.text, Cue::disks) ||
                         (mentions(clause.text, Cue::heading) &&
                          (form.unknown_words > 1 || words.back() == Cue::heading));
    const bool of_task = form.of_task && (words.empty() || words.front() != Cue::verb || !numbered);
    return (chatty && !numbered) || sums_up || of_task ? Standing::doubtful : Standing::moves;
  }

  /// No banner has a step's number, or speaks of one disk, just where a move does.
  static bool is_unmistakable(const LineWording& host) {
    const int pegs = host.numbers_pegs() ? 2 : 0;
    const auto numbers = std::ranges::count_if(host.model().slots, &Slot::is_number);
    return (numbers > pegs && (pegs == 0 || host.form.directed)) ||
           mentions(host.model().text, Cue::disk);
  }

  Standing standing_of_glued(const LineWording& wording) const {
    const Clause& clause = wording.model();
    const Clause& host = wording.host->model();
    const std::size_t lead = std::min(clause.gap(wording.shift).size(), lead_of(host).size());
    const std::string_view before = clause.text.substr(0, clause.slots[wording.shift].start - lead);
    const std::string_view gap = clause.gap(wording.shift + host.size());
    const std::string_view after = gap.substr(std::min(gap.size(), tail_of(host).size()));
    const bool unmistakable = is_unmistakable(*wording.host);
    if (mentions(before, Cue::goal) && !asks(before)) {
      const bool sets_out = brief_.starts_on(wording.first_move().from) && !states_task(wording);
      return unmistakable || sets_out ? Standing::doubtful : Standing::remark;
    }
    if ((unmistakable && !wording.host->form.of_task) || !states_task(wording) ||
        wordings_.is_among_moves(wording)) {
      return Standing::moves;
    }
    const bool has_more = wording.shift + host.size() < clause.size();
    if ((has_more && wording.form.third_peg) || after.ends_with(':')) return Standing::remark;
    if (has_words(before) || has_digits(before))
      return standing_after(trimmed(before), wording, !has_more && !has_words(after));
    const bool new_sentence = is_upper(byte_at(after, after.find_first_not_of(stops)));
    return new_sentence || !has_words(after) ? Standing::moves : Standing::doubtful;
  }

  /// The words before what reads as the task or the first move may be a prompt, or a banner's own.
  Standing standing_after(std::string_view words, const LineWording& wording,
                          bool ends_line) const {
    const Clause& host = wording.host->model();
    if (host.gap(0).ends_with('(') && words.ends_with('('))
      words = trimmed(words.substr(0, words.size() - 1));
    const char seam = byte_at(words, words.size() - 1);
    if (seam == ',' || seam == '(') return asks(words) ? Standing::doubtful : Standing::remark;
    const bool heads = announces(words) && !is_lower(seam) && wording.last < wordings_.first_move;
    if ((asks(words) || heads) && ends_line) return Standing::moves;
    // "The disks go from A to C" is one sentence.
    const std::vector<Cue> lead = cues_in(lead_of(host));
    const bool one_sentence = is_lower(seam) && words.contains(" ") && !asks(words) &&
                              mentions(wording.model().gap(wording.shift), Cue::from) &&
                              (lead.empty() || lead.front() == Cue::from);
    return one_sentence ? standing_at_edge(wording) : Standing::doubtful;
  }

  /// It states the task, before or after all the moves, in words of its own.
  Standing standing_at_edge(const LineWording& wording) const {
    const Form& form = wording.form;
    if (form.labelled && form.directed)
      return form.unknown_words == 0 ? Standing::moves : Standing::doubtful;
    // What follows a prompt may have lost its start with it.
    const bool says_less = wording.model().size() < main_.model().size() &&
                           !asks(brief_.transcript->line(wording.first.line).text);
    return form.unknown_words > 0 || form.of_task || says_less ? Standing::remark
                                                               : Standing::doubtful;
  }

  Standing standing_of_rare(const LineWording& wording) const {
    if (wording.host != nullptr) return standing_of_glued(wording);
    const Form& form = wording.form;
    if (form.of_task && !main_.form.of_task) return Standing::doubtful;
    if (wordings_.is_among_moves(wording))
      return form.directed || !main_.form.directed ? Standing::moves : Standing::doubtful;
    if (form.third_peg && !main_.form.third_peg) return Standing::remark;
    if (states_task(wording)) return standing_at_edge(wording);
    if (form.unknown_words == 0) return form.directed ? Standing::moves : Standing::doubtful;
    return form.directed && form.unknown_words < 5 ? Standing::doubtful : Standing::remark;
  }

  /// Two wordings for moves take turns. A remark on a move has the same pegs as that move, and
  /// remarks on calls come several in a row.
  void doubt_echoes() {
    std::vector<LineWording>& all = wordings_.all;
    const auto is_own = [](const LineWording& one) {
      return one.standing == Standing::moves && one.host == nullptr;
    };
    if (std::ranges::count_if(all, is_own) < 2) return;
    const auto repeated = std::ranges::count_if(
        all, [&](const LineWording& one) { return is_own(one) && one.is_repeated(); });
    std::vector<std::size_t> clashes(all.size());
    std::size_t last = all.size();
    std::pair<Peg, Peg> last_pegs;
    for (const std::uint32_t place : brief_.transcript->order()) {
      for (const Clause& clause : wordings_.lines[place]) {
        const std::size_t index = clause.wording;
        if (!is_own(all[index])) continue;
        const ListedMove move = all[index].roles().move_in(clause);
        const std::pair<Peg, Peg> pegs = std::minmax(move.from, move.to);
        const bool in_a_row = repeated > 1 && all[index].form.unknown_words > 0;
        if (last < all.size() && (index == last ? in_a_row : pegs == last_pegs)) {
          ++clashes[last];
          ++clashes[index];
        }
        last = index;
        last_pegs = pegs;
      }
    }
    for (std::size_t index = 0; index < all.size(); ++index) {
      const std::size_t count = all[index].count;
      if (2 * clashes[index] > count && clashes[index] >= std::min<std::size_t>(count, 3))
        all[index].standing = Standing::doubtful;
    }
  }

  Wordings& wordings_;
  const LineWording& main_ = *wordings_.main;
  const Brief& brief_ = *wordings_.brief;
};

}  // namespace

void settle_standings(Wordings& wordings) { Sifter(wordings).sift(); }

}  // namespace unfold::check

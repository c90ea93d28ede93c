// A run of leaves, to be written out or corrected.
#include <algorithm>
#include <set>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/sheets/questions.hpp"

namespace unfold::worksheet {
namespace {

struct Listed {
  Count number;
  const Leaf* leaf;
  Fact fact;

  std::string text() const { return leaf->text(number); }
};

struct LeafList {
  std::vector<Listed> moves;
  bool whole;
};

struct Lister : Sink {
  Answer enter(const Call& call, const Position& /*at*/) override {
    open.push_back(&call);
    return Answer::open;
  }
  void leave(const Call& /*call*/, const Position& /*at*/) override { open.pop_back(); }
  void leaf(const Leaf& leaf, const Position& at) override {
    moves.push_back({at.moves + 1, &leaf, Fact::prints(*open.back(), leaf)});
  }

  std::vector<const Call*> open;
  std::vector<Listed> moves;
};

/// All the leaves if they are at most `longest`. Otherwise some near the start, but not so near
/// that one student need not work out where they begin.
Range range_for(const Setting& setting, int longest) {
  constexpr int part = 12;
  if (const auto& range = setting.window.range) {
    if (range->length() > most_by_hand) {
      fail("a question cannot list {} moves, as the limit is {}; use a shorter --range",
           rounded(range->length()), most_by_hand);
    }
    return *range;
  }
  const Count& moves = setting.call().size.moves;
  if (moves <= longest) return {1, moves};
  const std::uint64_t latest = std::min<Count>(moves - part, 20).word();
  const Count first = latest + 1 - setting.random.below(latest / 2 + 1);
  return {first, first + part - 1};
}

std::optional<LeafList> claim_listing(const Setting& setting, int longest) {
  const Call& call = setting.call();
  if (call.size.moves < (setting.syllabus.has_subject ? 1 : 2)) return {};
  const Range range = range_for(setting, longest);
  LeafList listing{.whole = range.length() == call.size.moves};
  Ledger& ledger = setting.ledger;
  if (!ledger.ask(Fact::about(call, Fact::Aspect::inside)) ||
      !ledger.claim(Fact::about(call, Fact::Aspect::all_leaves)) ||
      (listing.whole && !ledger.show(Fact::size_of(call)))) {
    return {};
  }
  Lister lister;
  play(setting.source(), {.range = range}, lister);
  listing.moves = std::move(lister.moves);
  const auto can_be_asked = [&](const Listed& move) {
    return setting.syllabus.can_be_asked(move.leaf->pattern);
  };
  if (!std::ranges::all_of(listing.moves, can_be_asked)) return {};
  return listing;
}

std::string name_of(const LeafList& listing, const Setting& setting) {
  const Phrases& phrases = setting.syllabus.phrases;
  return fmt::format(fmt::runtime(listing.whole ? phrases.leaves : phrases.some_leaves),
                     setting.call().text, listing.moves.front().number,
                     listing.moves.back().number);
}

/// A long number is told from its neighbours by its last digits.
std::string short_number(const Count& number) {
  const std::string digits = number.text();
  return digits.size() <= 6 ? digits : "…" + digits.substr(digits.size() - 3);
}

/// After its number, unless moves are worded with their numbers.
Sheet::Line numbered(const LeafList& listing, const Count& number, Sheet::Piece move) {
  if (listing.moves.front().leaf->shows_number()) return {{std::move(move)}};
  const std::size_t digits = listing.moves.back().number.text().size();
  return {{{fmt::format("{:>{}}. ", short_number(number), std::min<std::size_t>(digits, 4))},
           std::move(move)}};
}

std::vector<std::string> slips_for(const Listed& right, const LeafList& listing,
                                   const Slips& make) {
  std::vector<std::string> slips;
  if (make) {
    slips = make(*right.leaf, right.number);
  } else {
    for (const Listed& other : listing.moves) slips.push_back(other.text());
  }
  std::erase(slips, right.text());
  return slips;
}

}  // namespace

Draft ask_leaves(const Setting& setting) {
  const auto listing = claim_listing(setting, 31);
  if (!listing) return {};
  Sheet::Question question{.prompt = "List " + name_of(*listing, setting) + ", in order.",
                           .shape = Sheet::Shape::list,
                           .marks = 5};
  std::set<Fact> asked;
  for (const Listed& move : listing->moves) {
    if (asked.insert(move.fact).second && !setting.ledger.blank(move.fact)) return {};
    question.lines.push_back(
        numbered(*listing, move.number, {move.text(), setting.syllabus.room.leaf}));
  }
  if (!listing->whole) return question;
  // The room must not say how many there are.
  do {
    question.lines.push_back(
        numbered(*listing, question.lines.size() + 1, {"", setting.syllabus.room.leaf}));
  } while (question.lines.size() % 4 != 0);
  question.prompt += " You may not need every line.";
  return question;
}

Draft ask_mistake(const Setting& setting, const Slips& slips) {
  const auto listing = claim_listing(setting, 15);
  if (!listing) return {};
  // The line that is asked for must not stand, correctly, elsewhere in the listing.
  std::vector<const Listed*> unrepeated;
  for (const Listed& move : listing->moves) {
    if (std::ranges::count(listing->moves, move.fact, &Listed::fact) == 1) {
      unrepeated.push_back(&move);
    }
  }
  if (unrepeated.empty()) return {};
  const Listed& right = *unrepeated[setting.random.below(unrepeated.size())];
  const std::vector<std::string> wrong = slips_for(right, *listing, slips);
  if (wrong.empty() || !setting.ledger.blank(right.fact)) return {};
  const std::string& slip = wrong[setting.random.below(wrong.size())];

  Sheet::Question question{
      fmt::format("This listing of {} has one wrong line. Find it, and put it right.",
                  name_of(*listing, setting)),
      Sheet::Shape::list};
  for (const Listed& move : listing->moves) {
    if (&move != &right && !setting.ledger.show(move.fact)) return {};
    question.lines.push_back(
        numbered(*listing, move.number, {&move == &right ? slip : move.text()}));
  }
  question.marks = 2;
  question.closing = {{{{"Line "},
                        {short_number(right.number), 6},
                        {" should read: "},
                        {right.text(), setting.syllabus.room.leaf}}}};
  return question;
}

}  // namespace unfold::worksheet

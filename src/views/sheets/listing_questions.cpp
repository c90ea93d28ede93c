// A run of moves, to be written out or corrected.
#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/sheets/questions.hpp"

namespace unfold::worksheet {
namespace {

using Aspect = Fact::Aspect;

struct Listed {
  Count number;
  const Leaf* leaf;
  Fact fact;

  std::string text() const { return leaf->text(number); }
};

struct Listing {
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

/// All the moves if they are at most `longest`, and otherwise some near the start.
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
  const Count first = 1 + setting.random.below(std::min<Count>(moves - part, 20).word() + 1);
  return {first, first + part - 1};
}

std::optional<Listing> claim_listing(const Setting& setting, int longest) {
  const Call& call = setting.call();
  if (call.size.moves < (setting.run().hanoi ? 1 : 2)) return {};
  const Range range = range_for(setting, longest);
  Listing listing{.whole = range.length() == call.size.moves};
  Ledger& ledger = setting.ledger;
  if (!ledger.ask(Fact::about(call, Aspect::inside)) ||
      !ledger.claim(Fact::about(call, Aspect::all_moves)) ||
      (listing.whole && !ledger.show(Fact::size_of(call)))) {
    return {};
  }
  Lister lister;
  play(setting.source(), {.range = range}, lister);
  listing.moves = std::move(lister.moves);
  return listing;
}

/// "the moves of TH(3, A, B, C)", "lines 5 to 16 of what count(20) prints"
std::string name_of(const Listing& listing, const Setting& setting) {
  const std::string_view noun = setting.run().leaf_noun();
  const Count& first = listing.moves.front().number;
  const Count& last = listing.moves.back().number;
  const std::string part =
      listing.whole ? fmt::format("the {}s", noun) : fmt::format("{}s {} to {}", noun, first, last);
  if (setting.run().hanoi) return fmt::format("{} of {}", part, setting.call().text);
  return fmt::format("{} {} {} prints", part, listing.whole ? "that" : "of what",
                     setting.call().text);
}

/// A long number is told from its neighbours by its last digits.
std::string short_number(const Count& number) {
  const std::string digits = number.text();
  return digits.size() <= 6 ? digits : "…" + digits.substr(digits.size() - 3);
}

/// After its number, unless moves are worded with their numbers.
Sheet::Line numbered(const Listing& listing, const Count& number, Sheet::Piece move) {
  if (listing.moves.front().leaf->shows_number()) return {{std::move(move)}};
  const std::size_t digits = listing.moves.back().number.text().size();
  return {{{fmt::format("{:>{}}. ", short_number(number), std::min<std::size_t>(digits, 4))},
           std::move(move)}};
}

/// Lines that a careless solver might give in place of `right`.
std::vector<std::string> slips_for(const Listed& right, const Listing& listing, const Run& run) {
  std::vector<std::string> slips;
  if (run.hanoi) {
    const auto [disk, from, to] = right.leaf->move;
    const Peg via = 3 - from - to;
    const int other_disk = disk == 1 ? std::min(2, run.hanoi->puzzle().disks) : disk - 1;
    for (const Move& slip :
         {Move{disk, from, via}, {disk, via, to}, {disk, to, from}, {other_disk, from, to}}) {
      slips.push_back(run.hanoi->puzzle().move_text(slip, right.number));
    }
  } else {
    for (const Listed& other : listing.moves) slips.push_back(other.text());
  }
  std::erase(slips, right.text());
  return slips;
}

}  // namespace

Draft ask_moves(const Setting& setting) {
  const auto listing = claim_listing(setting, 31);
  if (!listing) return {};
  Sheet::Question question{"List " + name_of(*listing, setting) + ", in order.",
                           Sheet::Shape::list};

  for (const Listed& move : listing->moves) {
    if (!setting.ledger.ask(move.fact)) return {};
    question.lines.push_back(numbered(*listing, move.number, {move.text(), setting.room.leaf}));
  }
  if (!listing->whole) return question;
  // The room must not say how many there are.
  do {
    question.lines.push_back(
        numbered(*listing, question.lines.size() + 1, {"", setting.room.leaf}));
  } while (question.lines.size() % 4 != 0);
  question.prompt += " You may not need every line.";
  return question;
}

Draft ask_mistake(const Setting& setting) {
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
  const std::vector<std::string> slips = slips_for(right, *listing, setting.run());
  if (slips.empty() || !setting.ledger.ask(right.fact)) return {};
  const std::string& slip = slips[setting.random.below(slips.size())];

  Sheet::Question question{
      fmt::format("This listing of {} has one wrong line. Find it, and put it right.",
                  name_of(*listing, setting)),
      Sheet::Shape::list};
  for (const Listed& move : listing->moves) {
    if (&move != &right && !setting.ledger.show(move.fact)) return {};
    question.lines.push_back(
        numbered(*listing, move.number, {&move == &right ? slip : move.text()}));
  }
  question.closing = {{{{"Line "},
                        {short_number(right.number), 6},
                        {" should read: "},
                        {right.text(), setting.room.leaf}}}};
  return question;
}

}  // namespace unfold::worksheet

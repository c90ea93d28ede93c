// What a domain says about its worksheets: the calls to ask about, and the kinds of question.
#pragma once

#include "unfold/core/run.hpp"
#include "unfold/views/sheets/ledger.hpp"
#include "unfold/views/sheets/random.hpp"
#include "unfold/views/sheets/sheet.hpp"

namespace unfold::worksheet {

/// No more calls or leaves than this are followed by hand.
constexpr int most_by_hand = 64;

/// By default, a tree or a trace folds its calls until it has no more nodes than this.
constexpr int usual_nodes = 30;

struct Topic {
  Run run;  ///< of this call alone, so that its leaves count from 1
  const Call* call;
  Position at;  ///< of the call, in the run that it is a part of

  Count nodes() const { return call->size.calls + call->size.moves; }
};

/// The columns that a blank needs for the longest of its kind in any topic.
struct Room {
  static constexpr int widest = 64;

  int call = 0;
  int leaf = 0;
  int result = 0;
};

/// Makes room for the text, within reason.
void widen(int& room, std::string_view text);

/// Formats for the prompts, in which {0} is a call, and {1} and {2} are numbers of leaves.
struct Phrases {
  std::string_view leaves;       ///< "the moves of {0}"
  std::string_view some_leaves;  ///< "moves {1} to {2} of {0}"
  std::string_view leaf;         ///< "move {1} of {0}"
  std::string_view moment;       ///< "as move {1} of {0} is made"
};

struct Syllabus;

/// What one question is drawn up from.
struct Setting {
  const Syllabus& syllabus;
  const Topic& topic;
  const Window& window;
  const Sheet::Question* model;  ///< the question that it must be as hard as, if any
  bool is_choosy;                ///< if not, a lesser question will do
  Ledger& ledger;
  Random& random;

  const Source& source() const { return *topic.run.source; }
  const Call& call() const { return *topic.call; }
};

using Draft = std::optional<Sheet::Question>;

struct QuestionKind {
  std::string_view name;
  /// Enters what it asks for and shows in the ledger. Gives nothing if the topic does not suit it,
  /// or the ledger objects.
  std::function<Draft(const Setting&)> ask;
  std::string_view needs;  ///< "a call that prints"
  std::vector<Topic> topics;
  Count largest = 0;  ///< it prefers the topic nearest below this many nodes, and then above
  /// Questions are drawn up in turn. From `late` on, they take any topic that the others left.
  int turn = 0;
  static constexpr int late = 10;
};

struct Syllabus {
  Sheet preface;                        ///< the title, the code and the notes
  std::vector<QuestionKind> kinds;      ///< in their order on a sheet
  std::vector<std::string_view> usual;  ///< the default kinds, of which the first fit best
  Phrases phrases;
  Room room;
  Ledger ledger;  ///< with what the preface shows
  /// Whether each kind's first topic is the subject itself, which is never too small to ask about.
  bool has_subject = false;
  std::string_view remedy;  ///< for too little room: ", or run the program on a larger input"
  /// Whether a student can arrive at this text of a call, a result or a leaf.
  std::function<bool(std::string_view)> can_be_asked = [](std::string_view) { return true; };
};

}  // namespace unfold::worksheet

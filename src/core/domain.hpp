#pragma once

#include "unfold/core/number.hpp"
#include "unfold/core/state.hpp"
#include "unfold/core/step.hpp"
#include "unfold/core/value.hpp"
#include "unfold/core/window.hpp"

namespace unfold {

struct Run;
struct TreeSketch;
class Writer;
namespace worksheet {
struct Syllabus;
}

/// What a domain calls its numbered leaves.
struct Wording {
  std::string_view leaf;          ///< "move"
  std::string_view capital_leaf;  ///< "Move"
  /// Whether they are the work itself, as moves are, and not remarks on it, as printed lines are.
  /// Such leaves go by a bare number, and are counted even where there are none.
  bool are_the_work = false;
  bool is_mathematics = false;  ///< the lines of its substitution are formulas
};

struct CountTable {
  std::vector<std::string> titles;
  std::vector<std::vector<std::string>> rows;
  std::size_t word_columns = 0;    ///< how many come before the columns of numbers
  std::vector<std::string> notes;  ///< paragraphs to go before it
};

/// What a call on the stack holds, in printable text.
struct FrameNote {
  std::string locals;   ///< "mid = 3, i = 0"
  std::string waiting;  ///< what a paused call will do with the result: "will return 4 * ?"
  /// Its parameters and locals one by one, as words or lists of words. A list's text is its type.
  std::vector<Value> variables;
};

/// What a run is about. A view asks it for all that calls and leaves do not tell, and so serves
/// every domain. All text is printable.
class Domain {
 public:
  virtual ~Domain() = default;

  virtual std::string title() const = 0;
  /// What is the same in every call, and so is left out of them: `s = "cat", t = "cup"`.
  virtual std::string caption() const { return {}; }
  virtual Wording wording() const = 0;
  /// What a call is to do: "move 2 disks from X to Y, using Z".
  virtual std::string task(const Call& /*call*/) const { return {}; }
  /// A record of a leaf, for CSV and JSON.
  virtual Value fields(const Leaf& leaf) const { return Value::record({{"text", leaf.pattern}}); }
  /// What follows the totals in `count`; if `plain`, for a spreadsheet.
  virtual CountTable counts(bool plain) const = 0;
  /// A record of what `count` adds to the usual totals or, if it has the calls, tells instead.
  virtual Value further_totals() const { return {}; }
  /// What a call costs without those that it makes, if the domain says.
  virtual std::optional<Number> cost(const Call& /*call*/) const { return {}; }
  /// For a run of no particular size, its tree in formulas: see sketch.hpp.
  virtual std::shared_ptr<const TreeSketch> sketch() const { return {}; }
  /// The run as an expression that is rewritten, a line for each step, if it can be shown so.
  virtual std::vector<std::string> substitution(const Window& /*window*/) const { return {}; }

  /// In lines; none if it is not known.
  virtual std::vector<std::string> code() const = 0;
  /// The number beside a line of `code`, which starts again in each further file; 0 for none.
  virtual int line_number(int line) const { return line; }
  /// All but the counter, for any step but a failed run's `end`.
  virtual Narration narrate(const Step& step) const = 0;
  /// How many lines are known to have run between the two events at this position.
  virtual int line_stops(const Position& /*at*/) const { return 0; }
  /// `now` is the step's own instant for the running call, and for a paused one the last instant
  /// at its callee's position.
  virtual FrameNote note(const Frame& /*frame*/, const Instant& /*now*/) const { return {}; }

  /// Quickest if the instants come in order.
  virtual State state(const Instant& /*now*/) const { return {}; }
  /// What a call finds, and what it leaves if that is worth showing, to be drawn in its node.
  virtual std::vector<State> states_of(const Call& /*call*/) const { return {}; }

  /// The questions for a worksheet: see views/sheets/syllabus.hpp. Null if it sets none.
  virtual std::shared_ptr<worksheet::Syllabus> syllabus(const Run& /*run*/,
                                                        const Window& /*window*/) const {
    return {};
  }

  /// Writes a saved trace of the window's part of the run.
  virtual void save(const Run& run, const Window& window, Writer& out) const = 0;
};

}  // namespace unfold

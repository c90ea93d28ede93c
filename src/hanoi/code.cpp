#include "unfold/hanoi/code.hpp"

#include <algorithm>

#include "unfold/core/words.hpp"
#include "unfold/hanoi/runnable.hpp"

namespace unfold {
namespace {

using Type = Scribe::Type;

/// What one call of a tower's function does. The shown body is written from this, and so is the
/// body that really runs.
class Rehearsal final : public Tracer {
 public:
  /// A call or, if its n is 0, a move.
  std::vector<Subtask> deeds;

  Rehearsal(const Recursion& recursion, Subtask task) : Tracer(0) {
    task.n = 2;
    recursion.run(task, *this);
  }
  void move(int /*disk*/, Peg from, Peg to) override { deeds.push_back({.from = from, .to = to}); }

 private:
  bool begin(const Subtask& task) override {
    if (task.n < 2) deeds.push_back(task);
    return task.n == 2;
  }
  void end(const Subtask& /*task*/) override {}
};

/// The text of a call's arguments. Those that its function does not take are ignored.
struct Passed {
  std::string n = "n - 1";
  std::string from, via, to, largest;
  std::vector<std::string> more;  ///< the spare pegs after `via`
};

std::vector<std::string> in_order(const Signature& signature, const Passed& passed) {
  std::vector<std::string> all = {passed.n, passed.largest, passed.from, passed.via, passed.to};
  all.append_range(passed.more);
  std::vector<std::string> arguments;
  for (const int slot : slots_of(signature)) arguments.push_back(all[slot]);
  return arguments;
}

class CodeWriter {
 public:
  explicit CodeWriter(const PuzzleSource& source)
      : source_(source),
        recursion_(source.recursion()),
        conventions_(source.puzzle().conventions),
        scribe_(conventions_) {}

  Code write() && {
    const std::vector<Subtask> functions = functions_used();
    const bool has_positions = recursion_.first().routine >= Routine::gather;
    if (conventions_.wants_program()) {
      begin_program(source_.puzzle(), has_positions || !conventions_.takes_via(), scribe_);
    }
    write_tables(functions);
    scribe_.gap();
    for (const Subtask& task : std::span(functions).subspan(1)) {
      const auto [parameters, name] = signature(task);
      if (conventions_.notation == Notation::c) scribe_.statement(scribe_.head(name, parameters));
    }
    for (const Subtask& task : functions) write_function(task);
    if (conventions_.wants_program()) end_program(conventions_, first_call(), scribe_);
    code_.lines = std::move(scribe_).finish();
    return std::move(code_);
  }

 private:
  /// A task for each function that the first may call, however indirectly.
  std::vector<Subtask> functions_used() const {
    std::vector<Subtask> tasks = {recursion_.first()};
    const Subtask first = tasks[0];
    for (int pegs = first.pegs - 1; pegs >= 3; --pegs) {
      tasks.push_back({.routine = Routine::frame_stewart, .pegs = pegs});
    }
    if (first.routine == Routine::rearrange) {
      tasks.insert(tasks.end(), {{Routine::gather}, {Routine::spread}});
    }
    if (first.routine >= Routine::gather) tasks.push_back(tower_task(Ways::classic, 0, 0, 2));
    if (first.routine >= Routine::frame_stewart) return tasks;
    for (const Subtask& deed : Rehearsal(recursion_, first).deeds) {
      if (deed.n > 0 && !std::ranges::contains(tasks, deed.routine, &Subtask::routine)) {
        tasks.push_back(deed);
      }
    }
    return tasks;
  }

  void write_tables(const std::vector<Subtask>& functions) {
    const Rules& rules = source_.rules();
    for (const Subtask& task : functions) {
      std::vector<std::string> items;
      if (task.pegs > 3) {
        for (int n = 0; n <= rules.disks(); ++n) {
          items.push_back(std::to_string(recursion_.table().parked(n, task.pegs)));
        }
        if (task.pegs == rules.pegs) scribe_.comment("The best k for 0, 1, 2, ... disks");
        scribe_.table("int", fmt::format("parked{}", task.pegs), items);
      } else if (task.routine == Routine::gather || task.routine == Routine::spread) {
        const bool is_start = task.routine == Routine::gather;
        for (const Peg peg : is_start ? rules.start : rules.goal) items.push_back(scribe_.peg(peg));
        scribe_.comment(
            fmt::format("Where the disks {}, smallest first", is_start ? "start" : "end"));
        scribe_.table(scribe_.type_name(Type::peg), is_start ? "starts" : "ends", items);
      }
    }
  }

  void write_function(const Subtask& task) {
    marks_ = &code_.marks[{task.routine, task.pegs}];
    const auto [parameters, name] = signature(task);
    scribe_.gap();
    marks_->first = scribe_.function(name, parameters) + 1;
    const bool stops_at_one = task.routine == Routine::frame_stewart ||
                              (task.routine == Routine::tower && recursion_.base() == 1);
    const bool stops_at_zero = recursion_.base() == 0 && task.routine != Routine::rearrange;
    guards_ = !stops_at_one && recursion_.base() == 1;
    disk_ = task.pegs < recursion_.first().pegs ? "largest" : "n";
    if (stops_at_zero) scribe_.when("n >= 1");
    if (stops_at_one) {
      scribe_.when("n == 1");
      marks_->lone_move = write_move("from", "to");
      scribe_.otherwise();
    }
    switch (task.routine) {
      case Routine::frame_stewart: write_frame_stewart(task); break;
      case Routine::gather: write_gather(); break;
      case Routine::spread: write_spread(); break;
      case Routine::rearrange: write_rearrange(); break;
      default: write_tower(task);
    }
    if (stops_at_zero || stops_at_one) scribe_.close();
    marks_->end = scribe_.close();
  }

  void write_tower(const Subtask& task) {
    const auto role = [&](Peg peg) {
      return peg == task.from ? "from" : peg == task.to ? "to" : "via";
    };
    if (!conventions_.takes_via()) let_via();
    for (const Subtask& deed : Rehearsal(recursion_, task).deeds) {
      if (deed.n == 0) {
        move(role(deed.from), role(deed.to));
      } else {
        call(deed, {"n - 1", role(deed.from), role(deed.via), role(deed.to)});
      }
    }
  }

  void write_frame_stewart(const Subtask& task) {
    std::vector<std::string> more;
    for (int spare = 2; spare <= task.pegs - 2; ++spare)
      more.push_back(fmt::format("via{}", spare));
    const std::string parked = more.empty() ? "n - 1" : "k";
    const std::string largest = more.empty() ? "largest - 1" : "largest - n + k";
    if (!more.empty()) scribe_.let(Type::number, "k", fmt::format("parked{}[n]", task.pegs));
    call(task, {parked, "from", "to", "via", largest, more});
    if (more.empty()) {
      move("from", "to");
    } else {
      call({.routine = Routine::frame_stewart, .pegs = task.pegs - 1},
           {"n - k", "from", more[0], "to", disk_, {more.begin() + 1, more.end()}});
    }
    call(task, {parked, "via", "from", "to", largest, more});
  }

  void write_gather() {
    scribe_.let(Type::peg, "from", "starts[n - 1]");
    scribe_.when("from == to");
    marks_->lone_call = write_call({Routine::gather}, {.to = "to"});
    scribe_.otherwise();
    let_via();
    call({Routine::gather}, {.to = "via"});
    move("from", "to");
    call({Routine::tower}, {"n - 1", "via", "from", "to"});
    scribe_.close();
  }

  void write_spread() {
    scribe_.let(Type::peg, "to", "ends[n - 1]");
    scribe_.when("from == to");
    marks_->lone_call = write_call({Routine::spread}, {.from = "from"});
    scribe_.otherwise();
    let_via();
    call({Routine::tower}, {"n - 1", "from", "to", "via"});
    move("from", "to");
    call({Routine::spread}, {.from = "via"});
    scribe_.close();
  }

  void write_rearrange() {
    const bool twice = recursion_.moves_twice();
    scribe_.let(Type::peg, "from", "starts[n - 1]");
    scribe_.let(Type::peg, "to", "ends[n - 1]");
    let_via();
    scribe_.comment(twice ? "Here it is shorter to move this disk twice"
                          : "Here moving this disk twice saves nothing");
    call({Routine::gather}, {.to = twice ? "to" : "via"});
    if (twice) {
      move("from", "via");
      call({Routine::tower}, {"n - 1", "to", "via", "from"});
    }
    move(twice ? "via" : "from", "to");
    call({Routine::spread}, {.from = twice ? "from" : "via"});
  }

  void let_via() { scribe_.let(Type::peg, "via", "other(from, to)"); }
  void move(const char* from, const char* to) { marks_->moves.push_back(write_move(from, to)); }
  void call(const Subtask& callee, const Passed& passed) {
    marks_->calls.push_back(write_call(callee, passed));
  }

  int write_move(const char* from, const char* to) {
    if (conventions_.notation == Notation::pseudocode) {
      return scribe_.line(fmt::format("move disk {} from {} to {}", scribe_.spelled(disk_),
                                      scribe_.spelled(from), scribe_.spelled(to)));
    }
    if (!conventions_.wants_program() && source_.rules().pegs == 3) {
      return scribe_.call("move", {from, to});
    }
    return scribe_.call(mover_name(conventions_), {disk_, from, to});
  }

  int write_call(const Subtask& callee, const Passed& passed) {
    const Signature called = signature(callee);
    return scribe_.call(called.name, in_order(called, passed), guards_);
  }

  std::string first_call() const {
    if (source_.root() == nullptr) return "";
    const Subtask& task = recursion_.first();
    Passed passed{std::to_string(task.n), scribe_.peg(task.from), scribe_.peg(task.via),
                  scribe_.peg(task.to)};
    for (const Peg peg : recursion_.more_spares(task.pegs)) passed.more.push_back(scribe_.peg(peg));
    const Signature called = signature(task);
    const std::vector<std::string> arguments = in_order(called, passed);
    return fmt::format("{}({})", called.name, joined({arguments.begin(), arguments.end()}, ", "));
  }

  Signature signature(const Subtask& task) const {
    return signature_of(conventions_, recursion_.first(), task);
  }

  const PuzzleSource& source_;
  const Recursion& recursion_;
  const Conventions& conventions_;
  Scribe scribe_;
  Code code_;
  /// These three are of the function that is being written.
  Code::Marks* marks_ = nullptr;
  std::string disk_;
  bool guards_ = false;
};

}  // namespace

int Code::Marks::line_of(std::span<const Part> parts, int place) const {
  const bool is_call = parts[place].call != nullptr;
  const int lone = is_call ? lone_call : lone_move;
  if (parts.size() == 1 && lone != 0) return lone;
  const auto is_alike = [&](const Part& part) { return (part.call != nullptr) == is_call; };
  return (is_call ? calls : moves)[std::ranges::count_if(parts.first(place), is_alike)];
}

Code code_of(const PuzzleSource& source) { return CodeWriter(source).write(); }

}  // namespace unfold

#include "unfold/hanoi/move_counts.hpp"

#include "unfold/core/words.hpp"

namespace unfold {
namespace {

/// A table with a row for each n from 0, filled a column at a time.
class Columns {
 public:
  Columns(const PuzzleSource& source, bool plain)
      : source_(source), plain_(plain), with_working_(!plain && source.puzzle().disks <= 20) {
    table_.rows.resize(source.puzzle().disks + 1);
  }

  template <typename Cell>
  void add(std::string_view title, std::string_view plain_title, const Cell& cell) {
    table_.titles.emplace_back(plain_ ? plain_title : title);
    for (int n = 0; n < std::ssize(table_.rows); ++n) table_.rows[n].push_back(cell(n));
  }

  /// `sum(n)` is how `value(n)` comes about, which is shown while the numbers are short.
  template <typename Sum, typename Moves>
  void add_recurrence(std::string_view title, std::string_view plain_title, const Sum& sum,
                      const Moves& value, int last = most_disks) {
    add(title, plain_title, [&](int n) {
      if (n > last) return std::string();
      const std::string working = with_working_ && n > 0 ? sum(n) : "";
      return (working.empty() ? "" : working + " = ") + Count(value(n)).text();
    });
  }

  /// The moves of the call that takes a tower of n disks between these pegs, as a function of n.
  auto tower(Peg from, Peg to) const {
    return [this, from, to](int n) { return n == 0 ? 0 : source_.call(n, from, to).size.moves; };
  }

  std::string name_of(const Subtask& task) const {
    return signature_of(source_.puzzle().conventions, source_.recursion().first(), task).name;
  }
  std::string name_of(Peg from, Peg to) const {
    return name_of(tower_task(source_.rules().ways, 1, from, to));
  }

  void note(std::string text) { table_.notes.push_back(std::move(text)); }
  CountTable take() && { return std::move(table_); }

 private:
  const PuzzleSource& source_;
  bool plain_;
  bool with_working_;
  CountTable table_;
};

void add_classic(Columns& columns) {
  const auto m = columns.tower(0, 2);
  columns.add_recurrence(
      "M(n) = 2·M(n−1) + 1", "recurrence", [&](int n) { return fmt::format("2·{} + 1", m(n - 1)); },
      m);
  columns.add("2ⁿ − 1", "closed_form", [](int n) { return (Count::power_of_two(n) - 1).text(); });
}

void add_cyclic(Columns& columns) {
  const auto q = columns.tower(0, 1);
  const auto r = columns.tower(0, 2);
  columns.note(fmt::format("Q(n) counts the moves of {}, and R(n) those of {}.",
                           columns.name_of(0, 1), columns.name_of(0, 2)));
  columns.add_recurrence(
      "Q(n) = 2·R(n−1) + 1", "one_step", [&](int n) { return fmt::format("2·{} + 1", r(n - 1)); },
      q);
  columns.add_recurrence(
      "R(n) = 2·R(n−1) + Q(n−1) + 2", "two_steps",
      [&](int n) { return fmt::format("2·{} + {} + 2", r(n - 1), q(n - 1)); }, r);
}

void add_adjacent(const Subtask& first, Columns& columns) {
  const auto m = columns.tower(0, 2);
  const auto h = columns.tower(0, 1);
  const bool is_half = first.routine != Routine::across;
  columns.add_recurrence(
      "M(n) = 3·M(n−1) + 2", is_half ? "across" : "recurrence",
      [&](int n) { return fmt::format("3·{} + 2", m(n - 1)); }, m);
  if (is_half) {
    columns.note(fmt::format("M(n) counts the moves of {}, and H(n) those of {}.",
                             columns.name_of(0, 2), columns.name_of(first)));
    columns.add_recurrence(
        "H(n) = M(n−1) + 1 + H(n−1)", "recurrence",
        [&](int n) { return fmt::format("{} + 1 + {}", m(n - 1), h(n - 1)); }, h);
  }
  Count power = 1;
  columns.add(is_half ? "(3ⁿ − 1)/2" : "3ⁿ − 1", "closed_form", [&](int n) {
    if (n > 0) power = power * 3;
    return ((power - 1) / (is_half ? 2 : 1)).text();
  });
}

void add_frame_stewart(const Recursion& recursion, Columns& columns) {
  const FrameStewart& table = recursion.table();
  const int pegs = recursion.rules().pegs;
  columns.note(fmt::format(
      "M(n, p) counts the moves for n disks on p pegs, with the best number k of parked disks. {}",
      recursion.rules().is_proven()
          ? "No solution is shorter."
          : "This is the best known: nobody has proven it the shortest."));
  columns.add("k", "k", [&](int n) { return std::to_string(table.parked(n, pegs)); });
  columns.add_recurrence(
      fmt::format("M(n, {0}) = 2·M(k, {0}) + M(n−k, {1})", pegs, pegs - 1), "recurrence",
      [&](int n) {
        const int k = table.parked(n, pegs);
        return fmt::format("2·{} + {}", table.moves(k, pegs), table.moves(n - k, pegs - 1));
      },
      [&](int n) { return table.moves(n, pegs); });
}

/// A run has at most one call of `gather`, and one of `spread`, for each n.
void add_chain(const PuzzleSource& source, Routine routine, Columns& columns) {
  const Catalog& catalog = *source.catalog();
  std::vector<Count> moves(1);
  for (std::uint32_t id = 0; id < catalog.call_count(); ++id) {
    const Subtask& task = source.task(catalog.call(id));
    if (task.routine == routine && task.n > 0) moves.push_back(catalog.call(id).size.moves);
  }
  const std::string name = columns.name_of({routine});
  const char letter = routine == Routine::gather ? 'G' : 'S';
  columns.note(
      fmt::format("{0}(n) counts the moves of {1}. It is only {0}(n−1) if disk n need not move.",
                  letter, name));
  columns.add_recurrence(
      fmt::format("{0}(n) = {0}(n−1) + 2^(n−1)", letter), name,
      [&](int n) {
        if (moves[n] == moves[n - 1]) return std::string();
        return fmt::format("{} + {}", moves[n - 1], Count::power_of_two(n - 1));
      },
      [&](int n) { return moves[n]; }, static_cast<int>(moves.size()) - 1);
}

void add_rearrangement(const PuzzleSource& source, Columns& columns) {
  const int n = source.recursion().first().n;
  std::string sum;
  for (const Part& part : source.parts(*source.root())) {
    sum += (sum.empty() ? "" : " + ") + rounded(part.moves());
  }
  const bool twice = source.recursion().moves_twice();
  columns.note(fmt::format("Disk {0} moves {1}, so the total is G({2}) + 1 + {3}S({2}) = {4}.",
                           source.puzzle().disk_label(n), twice ? "twice" : "once", n - 1,
                           twice ? fmt::format("(2^{} − 1) + 1 + ", n - 1) : "", sum));
  add_chain(source, Routine::gather, columns);
  add_chain(source, Routine::spread, columns);
}

}  // namespace

CountTable recurrence_table(const PuzzleSource& source, bool plain) {
  const Subtask& first = source.recursion().first();
  Columns columns(source, plain);
  columns.add("n", "n", [](int n) { return std::to_string(n); });
  switch (first.routine) {
    case Routine::tower: add_classic(columns); break;
    case Routine::one_step:
    case Routine::two_steps: add_cyclic(columns); break;
    case Routine::across:
    case Routine::inward:
    case Routine::outward: add_adjacent(first, columns); break;
    case Routine::frame_stewart: add_frame_stewart(source.recursion(), columns); break;
    case Routine::gather:
    case Routine::spread: add_chain(source, first.routine, columns); break;
    case Routine::rearrange: add_rearrangement(source, columns); break;
  }
  const std::vector<Count> moves = source.moves_of_disks();
  columns.add("Moves of disk n", "moves_of_disk_n",
              [&](int n) { return n == 0 ? "" : moves[source.puzzle().disk_label(n) - 1].text(); });
  return std::move(columns).take();
}

}  // namespace unfold

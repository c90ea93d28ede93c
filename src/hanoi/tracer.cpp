#include "unfold/hanoi/tracer.hpp"

#include <algorithm>

#include "unfold/core/words.hpp"

namespace unfold {

PuzzleSource::PuzzleSource(Puzzle puzzle)
    : puzzle_(std::move(puzzle)),
      size_(puzzle_.size()),
      calls_(slot(puzzle_.disks + 1, 0, 0)),
      leaves_(calls_.size()) {
  const auto catalog = std::make_shared<Catalog>();
  Function description{.name = puzzle_.conventions.name};
  for (const Role role : puzzle_.conventions.arguments) {
    description.parameters.emplace_back(name_of(role));
  }
  const Function& function = catalog->add(description);
  for (int n = puzzle_.conventions.base; n <= puzzle_.disks; ++n) {
    const Size size = puzzle_.size_of(n);
    for (Peg from = 0; from < 3; ++from) {
      add_entries(*catalog, function, size, {n, from, (from + 1) % 3});
      add_entries(*catalog, function, size, {n, from, (from + 2) % 3});
    }
  }
  catalog_ = catalog;
}

/// Adds `move`, and the call whose middle part it is.
void PuzzleSource::add_entries(Catalog& catalog, const Function& function, const Size& size,
                               const Move& move) {
  const auto [n, from, to] = move;
  const std::array<Value, 4> by_role = {Value::word(puzzle_.peg_name(from)),
                                        Value::word(puzzle_.peg_name(3 - from - to)),
                                        Value::word(puzzle_.peg_name(to)), n};
  std::vector<Value> arguments;
  for (const Role role : puzzle_.conventions.arguments) {
    arguments.emplace_back(by_role[static_cast<int>(role)]);
  }
  Call call = catalog.describe(function, arguments);
  call.size = size;
  call.subproblem = static_cast<std::uint32_t>(catalog.call_count());
  call.pure = true;
  calls_[slot(n, from, to)] = &catalog.add(std::move(call));
  tasks_.push_back(move);
  if (n == 0) return;
  leaves_[slot(n, from, to)] =
      &catalog.add(Leaf{.pattern = catalog.keep(puzzle_.move_pattern(move)), .move = move});
}

void PuzzleSource::play(Sink& sink) const {
  Tracer trace(*this, sink);
  if (puzzle_.conventions.base == 0) {
    TH(puzzle_.disks, 0, 1, 2, trace);
  } else if (puzzle_.disks > 0) {
    TH_base_one(puzzle_.disks, 0, 1, 2, trace);
  }
}

std::string PuzzleSource::task_in_words(const Call& call) const {
  const auto [n, from, to] = task(call);
  if (n == 0) return "nothing to move";
  return fmt::format("move {} from {} to {}, using {}", counted(n, "disk"), puzzle_.peg_name(from),
                     puzzle_.peg_name(to), puzzle_.peg_name(3 - from - to));
}

bool Tracer::enter(int n, Peg from, Peg to) {
  const Call& call = source_.call(n, from, to);
  if (sink_.enter(call, at_) == Answer::skip) {
    at_.calls += call.size.calls;
    at_.moves += call.size.moves;
    return false;
  }
  ++at_.calls;
  ++at_.depth;
  return true;
}

void Tracer::move(int disk, Peg from, Peg to) {
  sink_.leaf(source_.leaf({disk, from, to}), at_);
  ++at_.moves;
}

void Tracer::leave(int n, Peg from, Peg to) {
  --at_.depth;
  sink_.leave(source_.call(n, from, to), at_);
}

}  // namespace unfold

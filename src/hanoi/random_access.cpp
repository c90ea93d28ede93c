// What a PuzzleSource tells of a run of any length, without making its moves.
#include "unfold/hanoi/tracer.hpp"

namespace unfold {

int PuzzleSource::part_holding(const Call& call, Count& moves) const {
  int place = 0;
  for (const Part& part : parts(call)) {
    if (moves < part.moves()) break;
    moves = moves - part.moves();
    ++place;
  }
  return place;
}

// Goes down to the next move. At each level, the disks that the inner call does not handle are
// settled: they stand where the parts before it left them, or else where the outer call found them.
Arrangement PuzzleSource::arrangement_after(Count moves) const {
  if (moves >= size_.moves) return rules().goal;
  Arrangement now = rules().start;
  for (const Call* call = root_; call != nullptr;) {
    const Subtask& outer = task(*call);
    const std::span<const Part> all = parts(*call);
    const int place = part_holding(*call, moves);
    call = all[place].call;
    const Subtask inner = call != nullptr ? task(*call) : Subtask{.smaller = outer.smaller};
    const auto settle = [&](int disk) {
      if (outer.routine != Routine::gather && outer.routine != Routine::rearrange) {
        now[disk - 1] = outer.from;
      }
      for (const auto& [done, move] : all.first(place)) {
        if (done != nullptr && task(*done).handles(disk)) now[disk - 1] = task(*done).to;
        if (move.disk == disk) now[disk - 1] = move.to;
      }
    };
    for (int disk = outer.smaller + 1; disk <= inner.smaller; ++disk) settle(disk);
    for (int disk = inner.largest() + 1; disk <= outer.largest(); ++disk) settle(disk);
  }
  return now;
}

std::vector<Count> PuzzleSource::moves_of_disks() const {
  std::vector<Count> moves(puzzle_.disks);
  if (root_ == nullptr) return moves;
  std::vector<Count> occurrences(root_->id + 1);
  occurrences.back() = 1;
  for (std::uint32_t id = root_->id + 1; id-- > 0;) {
    for (const auto& [call, move] : parts(catalog_->call(id))) {
      (call != nullptr ? occurrences[call->id] : moves[move.disk - 1]) += occurrences[id];
    }
  }
  return moves;
}

}  // namespace unfold

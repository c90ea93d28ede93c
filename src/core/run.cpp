#include "unfold/core/run.hpp"

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {

Run Run::of(const Puzzle& puzzle) {
  const auto hanoi = std::make_shared<const PuzzleSource>(puzzle);
  return {.source = hanoi, .hanoi = hanoi};
}

std::string Run::title() const {
  if (!hanoi) return file.empty() ? "the run" : printable(file);
  if (hanoi->size().calls == 0) return "0 disks";
  return std::string(hanoi->call(hanoi->puzzle().disks, 0, 2).text);
}

std::string contents(const Run& run, const Call& call) {
  std::string calls = counted(call.size.calls, "call");
  return call.size.moves == 0 ? calls : calls + ", " + counted(call.size.moves, run.leaf_noun());
}

std::string contents(const Run& run, const Call& call, const Count& moves_before) {
  std::string text = contents(run, call);
  if (call.size.moves > 0) text += fmt::format(": {}", moves_before + 1);
  if (call.size.moves > 1) text += fmt::format("-{}", moves_before + call.size.moves);
  return text;
}

std::string ending(const Call& call) {
  switch (call.outcome) {
    case Outcome::unfinished: return "did not return";
    case Outcome::threw:
      return std::string(call.result.empty() ? "threw" : "threw ").append(call.result);
    case Outcome::returned: break;
  }
  if (call.result.empty()) return "";
  return std::string("= ").append(call.result).append(call.repeat ? " (repeat)" : "");
}

}  // namespace unfold

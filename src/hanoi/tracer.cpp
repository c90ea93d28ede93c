#include "unfold/hanoi/tracer.hpp"

#include <algorithm>
#include <map>

#include "unfold/core/error.hpp"

namespace unfold {
namespace {

/// Passes what a recursion does on to a sink, and keeps count.
class Relay final : public Tracer {
 public:
  Relay(const PuzzleSource& source, Sink& sink)
      : Tracer(source.recursion().base()), source_(source), sink_(sink) {}

  void move(int disk, Peg from, Peg to) override {
    sink_.leaf(source_.leaf({disk, from, to}), at_);
    ++at_.moves;
  }

 private:
  bool begin(const Subtask& task) override {
    const Call& call = source_.call(task);
    if (sink_.enter(call, at_) == Answer::skip) {
      at_.calls += call.size.calls;
      at_.moves += call.size.moves;
      return false;
    }
    ++at_.calls;
    ++at_.depth;
    return true;
  }

  void end(const Subtask& task) override {
    --at_.depth;
    sink_.leave(source_.call(task), at_);
  }

  const PuzzleSource& source_;
  Sink& sink_;
  Position at_;
};

void add_leaves(const Puzzle& puzzle, Catalog& catalog) {
  const std::vector<FormatPart> format = parse_move_format(puzzle.conventions.move_format);
  const int pegs = puzzle.peg_count();
  for (int disk = 1; disk <= puzzle.disks; ++disk) {
    for (Peg from = 0; from < pegs; ++from) {
      for (int ahead = 1; ahead < pegs; ++ahead) {
        const Move move{disk, from, (from + ahead) % pegs};
        catalog.add(Leaf{.pattern = catalog.keep(puzzle.move_pattern(move, format)), .move = move});
      }
    }
  }
}

}  // namespace

/// Learns the calls of a recursion by running it, going into each different call only once.
class PuzzleSource::Surveyor final : public Tracer {
 public:
  Surveyor(PuzzleSource& source, Catalog& catalog)
      : Tracer(source.recursion_.base()), source_(source), catalog_(catalog) {}

  void move(int disk, Peg from, Peg to) override { parts_.push_back({nullptr, {disk, from, to}}); }

 private:
  struct Described {
    const Function* function = nullptr;
    Signature signature;
  };

  bool begin(const Subtask& task) override {
    const auto known = source_.calls_.find(key_of(task));
    if (known == source_.calls_.end()) {
      starts_.push_back(parts_.size());
      return true;
    }
    parts_.push_back({known->second});
    return false;
  }

  void end(const Subtask& task) override {
    const std::span parts = std::span(parts_).subspan(starts_.back());
    Call call = describe(task);
    call.size.calls = 1;
    for (const Part& part : parts) {
      call.size.moves += part.moves();
      if (part.call == nullptr) continue;
      call.size.calls += part.call->size.calls;
      call.size.depth = std::max(call.size.depth, part.call->size.depth + 1);
    }
    call.subproblem = static_cast<std::uint32_t>(catalog_.call_count());
    call.pure = true;
    source_.entries_.push_back({task, static_cast<std::uint32_t>(source_.parts_.size()),
                                static_cast<std::uint32_t>(parts.size())});
    source_.parts_.insert(source_.parts_.end(), parts.begin(), parts.end());
    parts_.resize(starts_.back());
    starts_.pop_back();
    parts_.push_back({source_.calls_[key_of(task)] = &catalog_.add(std::move(call))});
  }

  Call describe(const Subtask& task) {
    const Puzzle& puzzle = source_.puzzle_;
    auto& [function, signature] = functions_[{task.routine, task.pegs}];
    if (function == nullptr) {
      signature = signature_of(puzzle.conventions, source_.recursion_.first(), task);
      Function description{.name = signature.name};
      for (const std::string_view parameter : signature.parameters) {
        description.parameters.push_back(puzzle.conventions.parameter_name(parameter));
      }
      function = &catalog_.add(description);
    }
    Passed passed{std::to_string(task.n), puzzle.peg_name(task.from), puzzle.peg_name(task.via),
                  puzzle.peg_name(task.to), std::to_string(task.largest())};
    for (const Peg peg : source_.recursion_.more_spares(task.pegs)) {
      passed.more.push_back(puzzle.peg_name(peg));
    }
    arguments_.resize(signature.parameters.size());
    for (std::size_t place = 0; std::string & text : in_order(signature, passed)) {
      const bool is_number = is_count(signature.parameters[place]);
      arguments_[place].kind = is_number ? Value::Kind::number : Value::Kind::word;
      arguments_[place++].text = std::move(text);
    }
    return catalog_.describe(*function, arguments_);
  }

  PuzzleSource& source_;
  Catalog& catalog_;
  std::map<std::pair<Routine, int>, Described> functions_;
  std::vector<Value> arguments_;
  std::vector<Part> parts_;          ///< so far, of all the open calls
  std::vector<std::size_t> starts_;  ///< where each open call's parts begin
};

PuzzleSource::PuzzleSource(Puzzle puzzle)
    : puzzle_(std::move(puzzle)), recursion_(puzzle_.rules(), puzzle_.conventions.base) {
  if (rules().pegs > 3 && !puzzle_.conventions.takes_via()) {
    fail("--args {} leaves out the spare pegs, and with {} pegs a call must name them; add via",
         puzzle_.conventions.get("args"), rules().pegs);
  }
  const auto catalog = std::make_shared<Catalog>();
  catalog_ = catalog;
  add_leaves(puzzle_, *catalog);
  Surveyor surveyor(*this, *catalog);
  for (int n = 0; rules().pegs == 3 && n <= puzzle_.disks; ++n) {
    for (Peg from = 0; from < 3; ++from) {
      recursion_.run(tower_task(rules().ways, n, from, (from + 1) % 3), surveyor);
      recursion_.run(tower_task(rules().ways, n, from, (from + 2) % 3), surveyor);
    }
  }
  recursion_.run(recursion_.first(), surveyor);
  if (puzzle_.disks < recursion_.base()) return;
  root_ = &call(recursion_.first());
  size_ = root_->size;
}

std::uint64_t PuzzleSource::key_of(const Subtask& task) {
  std::uint64_t key = task.smaller * (most_disks + 1) + task.n;
  for (const int field :
       {static_cast<int>(task.routine), task.from, task.via, task.to, task.pegs}) {
    key = key << 4 | field;
  }
  return key;
}

void PuzzleSource::play(Sink& sink) const {
  Relay relay(*this, sink);
  recursion_.run(recursion_.first(), relay);
}

const Leaf& PuzzleSource::leaf(const Move& move) const {
  const int pegs = rules().pegs;
  const int ahead = move.to - move.from + (move.to < move.from ? pegs : 0);
  return catalog_->leaf(((move.disk - 1) * pegs + move.from) * (pegs - 1) + ahead - 1);
}

std::span<const Part> PuzzleSource::parts(const Call& call) const {
  const Entry& entry = entries_[call.id];
  return std::span(parts_).subspan(entry.first_part, entry.part_count);
}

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

#include "unfold/hanoi/tracer.hpp"

#include <algorithm>
#include <map>

#include "unfold/core/error.hpp"
#include "unfold/core/packing.hpp"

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

}  // namespace

/// Learns the calls of a recursion by running it, going into each different call only once.
class PuzzleSource::Surveyor final : public Tracer {
 public:
  Surveyor(PuzzleSource& source, Catalog& catalog)
      : Tracer(source.recursion_.base()),
        source_(source),
        puzzle_(source.puzzle_),
        catalog_(catalog),
        format_(parse_move_format(puzzle_.conventions.move_format)) {
    for (const std::string& name : puzzle_.conventions.pegs)
      packed_pegs_.push_back(packed(Value::word(name)));
  }

  void move(int disk, Peg from, Peg to) override {
    const Move made{disk, from, to};
    parts_.push_back({nullptr, made});
    const Leaf*& leaf = source_.leaves_[source_.slot_of(made)];
    if (leaf != nullptr) return;
    leaf = &catalog_.add(
        Leaf{.pattern = catalog_.keep(puzzle_.move_pattern(made, format_)), .move = made});
  }

 private:
  struct Described {
    const Function* function = nullptr;
    std::vector<int> slots;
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
    Size& size = sizes_[key_of({.routine = task.routine, .n = task.n, .pegs = task.pegs})];
    if (size.calls == 0) size = size_of(parts);
    call.size = size;
    call.subproblem = static_cast<std::uint32_t>(catalog_.call_count());
    call.pure = true;
    source_.entries_.push_back({task, static_cast<std::uint32_t>(source_.parts_.size()),
                                static_cast<std::uint32_t>(parts.size())});
    source_.parts_.append_range(parts);
    parts_.resize(starts_.back());
    starts_.pop_back();
    parts_.push_back({source_.calls_[key_of(task)] = &catalog_.add(std::move(call))});
  }

  static Size size_of(std::span<const Part> parts) {
    Size size{.calls = 1, .moves = std::ranges::count(parts, nullptr, &Part::call)};
    for (const Part& part : parts) {
      if (part.call == nullptr) continue;
      size.moves += part.call->size.moves;
      size.calls += part.call->size.calls;
      size.depth = std::max(size.depth, part.call->size.depth + 1);
    }
    return size;
  }

  const Described& function_of(const Subtask& task) {
    Described& known = functions_[{task.routine, task.pegs}];
    if (known.function != nullptr) return known;
    const Signature signature = signature_of(puzzle_.conventions, source_.recursion_.first(), task);
    Function function{.name = signature.name};
    for (const std::string_view parameter : signature.parameters) {
      function.parameters.push_back(puzzle_.conventions.parameter_name(parameter));
    }
    return known = {&catalog_.add(function), slots_of(signature)};
  }

  /// As Catalog::describe, but from pegs that are packed once: a run may have 20,000 different
  /// calls.
  Call describe(const Subtask& task) {
    const auto& [function, slots] = function_of(task);
    std::array<int, all_parameters.size()> values = {task.n, task.largest(), task.from, task.via,
                                                     task.to};
    std::ranges::copy(source_.recursion_.more_spares(task.pegs), values.begin() + 5);
    text_.assign(function->name) += '(';
    arguments_ = '[';
    for (const int& slot : slots) {
      const bool is_number = slot < 2;
      const std::string digits = is_number ? std::to_string(values[slot]) : "";
      const std::string_view comma = &slot == slots.data() ? "" : ", ";
      text_.append(comma) += is_number ? digits : puzzle_.peg_name(values[slot]);
      arguments_.append(comma) += is_number ? digits : packed_pegs_[values[slot]];
    }
    return {.function = function,
            .text = catalog_.keep(text_ += ')'),
            .arguments = catalog_.keep(arguments_ += ']')};
  }

  PuzzleSource& source_;
  const Puzzle& puzzle_;
  Catalog& catalog_;
  std::vector<FormatPart> format_;
  std::vector<std::string> packed_pegs_;
  std::map<std::pair<Routine, int>, Described> functions_;
  std::unordered_map<std::uint64_t, Size> sizes_;  ///< which do not depend on a call's pegs
  std::string text_;
  std::string arguments_;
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
  leaves_.resize(slot_of({puzzle_.disks + 1}));
  calls_.reserve(16 * puzzle_.disks);
  entries_.reserve(16 * puzzle_.disks);
  parts_.reserve(64 * puzzle_.disks);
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

std::span<const Part> PuzzleSource::parts(const Call& call) const {
  const Entry& entry = entries_[call.id];
  return std::span(parts_).subspan(entry.first_part, entry.part_count);
}

}  // namespace unfold

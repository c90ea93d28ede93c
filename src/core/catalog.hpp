#pragma once

#include <deque>
#include <memory_resource>
#include <set>

#include "unfold/core/event.hpp"

namespace unfold {

/// The distinct calls and leaves of a run, each kept once however often it occurs. References into
/// a catalog last as long as it does.
class Catalog {
 public:
  const Call& call(std::uint32_t id) const { return calls_[id]; }
  Call& call(std::uint32_t id) { return calls_[id]; }
  const Leaf& leaf(std::uint32_t id) const { return leaves_[id]; }
  std::size_t call_count() const { return calls_.size(); }
  std::size_t leaf_count() const { return leaves_.size(); }

  const Function& add(Function function) { return *functions_.insert(std::move(function)).first; }
  /// These give the entry its id. Its text must come from `describe` or `keep`.
  const Call& add(Call call);
  const Leaf& add(Leaf leaf);
  /// This copies the value and the expression.
  const Exit& add(Exit exit);

  /// A call with its function, text and arguments filled in, for the caller to complete and add.
  Call describe(const Function& function, const std::vector<Value>& arguments);
  std::string_view keep(std::string_view text);

 private:
  std::pmr::monotonic_buffer_resource memory_;
  std::set<Function> functions_;
  std::pmr::deque<Call> calls_{&memory_};
  std::pmr::deque<Leaf> leaves_{&memory_};
  std::deque<Exit> exits_;
  std::vector<const Exit*> recent_exits_{256};
};

}  // namespace unfold

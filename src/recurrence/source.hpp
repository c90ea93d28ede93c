#pragma once

#include <deque>

#include "unfold/core/protocol.hpp"
#include "unfold/recurrence/solution.hpp"

namespace unfold::recurrence {

/// The calls that a subproblem makes. A pure call has one depth, and a subproblem may turn up at
/// very many, so a Call is made only when it is first played. The subproblem must outlive this.
class RecurrenceSource : public Source {
 public:
  RecurrenceSource(const Recurrence& recurrence, const Subproblem& top);

  void play(Sink& sink) const override;
  const Size& size() const override { return top_.size; }
  std::shared_ptr<const Catalog> catalog() const override { return catalog_; }
  std::size_t entries() const override { return static_cast<std::size_t>(top_.size.depth) + 1; }

  const Subproblem& subproblem_of(const Call& call) const { return *subproblems_[call.subproblem]; }

 private:
  const Call& call_for(const Subproblem& subproblem, int depth) const;

  const Subproblem& top_;
  std::shared_ptr<Catalog> catalog_ = std::make_shared<Catalog>();
  const Function& function_;
  mutable std::map<const Subproblem*, std::map<int, const Call*>> calls_;
  mutable std::vector<const Subproblem*> subproblems_;
};

/// "80", "about 6.92820323"
inline std::string in_words(const Number& number) {
  return (number.is_exact() ? "" : "about ") + number.text();
}

}  // namespace unfold::recurrence

// What keeps one question from giving away another's answer.
#pragma once

#include <map>
#include <string>

#include "unfold/core/event.hpp"

namespace unfold::worksheet {

/// Something true of a call, wherever on a sheet that call turns up.
struct Fact {
  enum class Aspect { calls, prints, result, inside, all_moves, size, question };

  std::string call;
  Aspect aspect;
  std::string detail;

  static Fact calls(const Call& caller, const Call& callee) {
    return {std::string(caller.text), Aspect::calls, std::string(callee.text)};
  }
  static Fact prints(const Call& call, const Leaf& leaf) {
    return {std::string(call.text), Aspect::prints, std::string(leaf.pattern)};
  }
  /// Calls of one size have the same counts, whatever their arguments.
  static Fact size_of(const Call& call) { return {"", Aspect::size, call.size.calls.text()}; }
  static Fact about(const Call& call, Aspect aspect, std::string detail = {}) {
    return {std::string(call.text), aspect, std::move(detail)};
  }

  auto operator<=>(const Fact&) const = default;
};

/// On one sheet, a fact is asked for or shown, but never both.
class Ledger {
 public:
  /// Each of these returns whether it may be done.
  bool ask(const Fact& fact) { return asked_.try_emplace(fact, true).first->second; }
  bool show(const Fact& fact) { return !asked_.try_emplace(fact, false).first->second; }
  /// Shows a fact that no question has touched yet.
  bool claim(const Fact& fact) { return asked_.try_emplace(fact, false).second; }

  bool knows(const Fact& fact) const { return asked_.contains(fact); }
  bool is_asked(const Fact& fact) const { return knows(fact) && asked_.at(fact); }

 private:
  std::map<Fact, bool> asked_;
};

}  // namespace unfold::worksheet

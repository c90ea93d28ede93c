// What keeps one question from giving away another's answer.
#pragma once

#include <map>
#include <string>

#include "unfold/core/event.hpp"

namespace unfold::worksheet {

/// Something true of a call, wherever on a sheet that call turns up.
struct Fact {
  enum class Aspect { name, calls, prints, result, inside, all_leaves, size, question };

  std::string call;
  Aspect aspect;
  std::string detail;

  static Fact calls(const Call& caller, const Call& callee) {
    return {std::string(caller.text), Aspect::calls, std::string(callee.text)};
  }
  static Fact prints(const Call& call, const Leaf& leaf) {
    return {std::string(call.text), Aspect::prints, std::string(leaf.pattern)};
  }
  /// A result is often handed up unchanged, so calls that return the same share one fact.
  static Fact result_of(const Call& call) { return {"", Aspect::result, std::string(call.result)}; }
  static Fact effect_of(const Call& call) {
    return about(call, Aspect::result, std::string(call.effect));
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
  Ledger() = default;
  /// Answers may recur only where the subject has too few to fill a sheet otherwise.
  explicit Ledger(bool answers_recur) : answers_recur_(answers_recur) {}

  /// Each of these returns whether it may be done. `ask` keeps a fact from being shown, and `blank`
  /// also has the student write it down.
  bool ask(const Fact& fact) { return asked_.try_emplace(fact, true).first->second; }
  bool blank(const Fact& fact) { return (answers_recur_ || !knows(fact)) && ask(fact); }
  bool show(const Fact& fact) { return !asked_.try_emplace(fact, false).first->second; }
  /// Shows a fact that no question has touched yet.
  bool claim(const Fact& fact) { return asked_.try_emplace(fact, false).second; }

  /// For a call that a prompt names, and one that is part of an answer.
  bool name(const Call& call) {
    return answers_recur_ || show(Fact::about(call, Fact::Aspect::name));
  }
  bool withhold(const Call& call) {
    return answers_recur_ || ask(Fact::about(call, Fact::Aspect::name));
  }

  bool knows(const Fact& fact) const { return asked_.contains(fact); }
  bool is_asked(const Fact& fact) const { return knows(fact) && asked_.at(fact); }
  bool answers_recur() const { return answers_recur_; }

 private:
  bool answers_recur_ = false;
  std::map<Fact, bool> asked_;
};

}  // namespace unfold::worksheet

#pragma once

#include "unfold/program/habits.hpp"
#include "unfold/program/recording.hpp"

namespace unfold {

/// How a program's calls read: without what is the same in all of them, with only their own part
/// of an array, and with what they change.
class Labels {
 public:
  Labels() = default;
  /// Gives each call in the tree's catalog its text, result and effect.
  Labels(const ProgramText& text, const Tree& tree, Catalog& catalog);

  const Habits& habits_of(const Function& function) const { return habits_.at(&function); }
  /// Says what the calls leave out, if anything.
  std::string caption() const;
  /// The call's text, with the variables that are `drawn` going by their names.
  std::string text_of(const Call& call, const Variables& found,
                      const std::vector<std::string>& drawn = {}) const;

 private:
  bool keeps_constants(const Call& call, const Variables& found);
  std::string effect_of(const Call& call, const Variables& found) const;
  std::string watched_by(const Call& call, const Variables& found) const;

  Dialect dialect_ = Dialect::c;
  bool draws_boards_ = false;
  std::vector<std::string> watched_;
  std::map<const Function*, Habits> habits_;
};

}  // namespace unfold

#pragma once

#include <map>

#include "unfold/languages/c/instrument/survey.hpp"

namespace unfold::capture {

/// Which of the user's functions may call which. A function is its place in `Survey::definitions`.
class CallGraph {
 public:
  struct Use {
    std::optional<int> caller;  ///< none outside any function
    const Reference* reference;
  };

  explicit CallGraph(const Survey& survey);

  /// Every function that the reference might lead to.
  std::vector<int> targets(const Reference& reference) const;
  /// Every reference that might lead to the function.
  std::vector<Use> uses_of(int function) const;

  /// The first function of those that this one may call and be called by, if it may recurse.
  std::optional<int> cycle(int function) const { return possible_cycles_[function]; }
  /// Whether it is in a cycle of calls that leave no doubt of where they lead.
  bool surely_recurses(int function) const { return sure_cycles_[function].has_value(); }
  /// Whether it may call the other, directly or not.
  bool reaches(int function, int other) const { return reaches_[function][other]; }
  bool may_print(int function) const;
  /// Whether a library might call it, where we cannot see.
  bool is_callback(int function) const;

 private:
  std::vector<int> named(const Reference& reference) const;
  bool accepts(int function, const Reference& reference) const;
  bool is_sure(int caller, const Reference& reference) const;
  std::vector<std::vector<bool>> find_reaches(bool only_sure_calls) const;

  const std::deque<Definition>& definitions_;
  const Definition& outside_;
  std::map<unsigned, int> by_declaration_;
  std::multimap<std::string, int> by_name_;
  std::set<int> used_as_values_;
  std::vector<std::vector<bool>> reaches_;
  std::vector<std::optional<int>> possible_cycles_;
  std::vector<std::optional<int>> sure_cycles_;
};

}  // namespace unfold::capture

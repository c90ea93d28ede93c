#pragma once

#include "unfold/core/data.hpp"
#include "unfold/program/habits.hpp"
#include "unfold/program/memory.hpp"
#include "unfold/program/subscripts.hpp"

namespace unfold {

/// Gives values the shapes in which they are drawn.
class Shaper {
 public:
  explicit Shaper(const ProgramText& text)
      : dialect_(text.dialect), code_(text.code), subscripts_(subscripts_in(text.code)) {}

  /// Whether the code takes items from a variable of this name.
  bool is_indexed(const std::string& name) const { return subscripts_.contains(last_name(name)); }

  /// A variable as cells, with those of `scope` that index it as pointers, and any part in play.
  Cells cells_of(const Value& variable, const Memory& memory, const Variables& scope,
                 const Function& function, const std::optional<Bounds>& bounds) const;
  /// The nodes that these variables lead to, nearest first.
  std::vector<LinkedNode> nodes_of(const Variables& running, const Variables& paused,
                                   const Memory& memory) const;

 private:
  /// `board` for `self.board`.
  static std::string last_name(const std::string& name) { return name.substr(name.rfind('.') + 1); }

  /// By the index that each holds.
  using Pointers = std::multimap<std::int64_t, std::string>;

  Pointers pointers_into(const Value& array, int dimension, const Variables& scope,
                         const Function& function, const std::optional<Bounds>& bounds) const;
  std::set<Subscript> subscripts_of(const Value& array, int dimension,
                                    const Function& function) const;
  Cell cell_of(const Value& value) const;
  std::vector<Cell> row_of(const Value& list, const Pointers& pointers, const Memory& memory) const;

  Dialect dialect_;
  std::string_view code_;
  Subscripts subscripts_;
  mutable std::map<int, Subscripts> by_function_;  ///< by its line
};

}  // namespace unfold

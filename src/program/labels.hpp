#pragma once

#include "unfold/program/recording.hpp"

namespace unfold {

/// Chooses how a program's calls read.
class Labels {
 public:
  explicit Labels(const ProgramText& text) : dialect_(text.dialect) {}

  /// Gives each call its text and its result's.
  void write(Catalog& catalog) const;

 private:
  Dialect dialect_;
};

}  // namespace unfold

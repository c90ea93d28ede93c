// The instrumenter works on the user's own compiler's preprocessed text. There every macro is
// expanded and every #ifdef settled, the user's headers are in place, and __LINE__ is a number.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace unfold::capture {

struct Span {
  unsigned begin = 0;
  unsigned end = 0;

  bool holds(unsigned offset) const { return begin <= offset && offset < end; }
};

struct Place {
  std::string_view file;
  int line = 0;
  bool in_subject = false;  ///< rather than in a header
};

class Preprocessed {
 public:
  /// `include_folders` is the compiler's search path.
  Preprocessed(std::string text, const std::vector<std::filesystem::path>& include_folders);

  /// The user's code at the same offsets, with an #include in place of each system header: as one
  /// compiler expands those, another cannot read them.
  const std::string& outline() const { return outline_; }
  std::string_view text(Span span) const;
  Place place(unsigned offset) const;
  /// `__cplusplus` or `__STDC_VERSION__`, or 0 for C89.
  long standard() const;

  /// Insertions at one offset come out in the order in which they were made.
  void insert(unsigned offset, std::string text);
  /// Of two that share an end, make the outer one first.
  void wrap(Span span, std::string before, std::string after);
  void blank_out(Span span);
  std::string edited() const;

 private:
  struct Line {
    unsigned offset;
    Place place;
  };

  struct Insertion {
    unsigned offset;
    long order;
    std::string text;
  };

  std::string text_;
  std::string outline_;
  std::vector<Line> lines_;
  std::vector<Insertion> insertions_;
};

}  // namespace unfold::capture

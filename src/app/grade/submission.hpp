#pragma once

#include <array>

#include "unfold/app/grade/hand_ins.hpp"

namespace unfold::app {

/// What a program is given in one run.
struct Case {
  std::string name;  ///< printable
  std::string input;
  std::vector<std::string> arguments;
  std::string call;  ///< to make in place of `main`
  int n = 0;
};

/// The case that gives a program `n`: as input and as an argument, and in `call` for each `{n}`.
Case case_of(int n, std::string_view call);

/// A status other than 0 is no failure here: `return 1` spoils no answer.
inline bool ran_to_its_end(const Captured& captured) {
  return captured.end == Captured::End::well || captured.end == Captured::End::with_status;
}

/// A copy of one author's files under their own names, and the program that they make. Nothing
/// else is within its reach.
class Submission {
 public:
  /// Throws CompileError if the files hold no program, or are too large. `choice` picks
  /// one of several programs.
  Submission(Host& host, std::vector<HandedFile> files, ProgramRequest request,
             std::size_t choice = 0);

  std::size_t programs() const { return programs_; }
  /// The file that is traced, where it was handed in.
  const std::filesystem::path& file() const { return file_; }
  /// What the marker should know of how the files were put together.
  const std::vector<std::string>& notes() const { return notes_; }
  /// Whether some of its source files are not traced.
  bool is_partly_traced() const { return partly_traced_; }

  /// Throws CompileError. If tracing may be what made it fail, it runs again without.
  Captured run(const Case& given);

 private:
  void choose_sources(const std::vector<HandedFile>& files, std::size_t choice);
  Captured run_built(const Case& given, bool traces);
  std::string with_own_names(std::string_view message) const;

  Host& host_;
  ProgramRequest request_;
  TemporaryFolder folder_;
  std::filesystem::path file_;
  std::vector<std::string> notes_;
  std::size_t programs_ = 1;
  bool partly_traced_ = false;
  /// Without tracing and with, each with the call that it was built to make.
  std::array<std::pair<std::string, std::unique_ptr<Runnable>>, 2> built_;
};

}  // namespace unfold::app

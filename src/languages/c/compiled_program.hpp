// Traces a C or C++ program without changing its file: see docs/programs.md.
#pragma once

#include <filesystem>
#include <memory>

#include "unfold/core/run.hpp"
#include "unfold/languages/c/program_input.hpp"

namespace unfold {

bool is_c_or_cpp(const std::filesystem::path& path);

struct ProbeOptions {
  std::vector<std::string> functions;
  std::vector<std::string> hidden_arguments;
  std::string flags;  ///< for the compiler, quoted as in a shell
};

/// A program that passes one of these is stopped, and its run so far is kept.
struct RunLimits {
  int depth = 10'000;
  std::uint64_t calls = 5'000'000;
  std::uint64_t output_megabytes = 50;
  std::uint64_t memory_megabytes = 2'000;
  std::uint64_t seconds = 10;  ///< not counting waits for the keyboard
};

struct Captured {
  Run run;
  /// A sentence for each thing that the run does not show faithfully.
  std::vector<std::string> notes;
};

/// A temporary build of a source file, with probes in its recursive functions.
class CompiledProgram {
 public:
  /// Uses $CC or $CXX. If the file does not compile, the Error has the compiler's messages.
  CompiledProgram(const std::filesystem::path& source, const ProbeOptions& options);
  ~CompiledProgram();

  /// All that the program defines, and the parameters of those that are traced.
  std::vector<std::string_view> functions() const;
  std::vector<std::string_view> parameters() const;
  /// Whether an option, such as "--function fib", had an effect.
  bool matched(const std::string& option) const;
  bool traces_anything() const;
  /// Whether running it could show, or tell of, any recursion.
  bool may_recurse() const;
  const std::vector<std::string>& notes() const;

  Captured run(const std::vector<std::string>& arguments, ProgramInput& input,
               const RunLimits& limits) const;

 private:
  struct Build;
  std::unique_ptr<Build> build_;
};

}  // namespace unfold

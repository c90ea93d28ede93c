// What is asked of a user's program, in any language, and what comes of running it.
#pragma once

#include <filesystem>
#include <functional>

#include "unfold/core/error.hpp"
#include "unfold/core/run.hpp"

namespace unfold {

/// "c" for a C or C++ file, and so on; empty if the name is not that of a program.
std::string_view source_language(const std::filesystem::path& path);
inline bool is_source_file(const std::filesystem::path& path) {
  return !source_language(path).empty();
}

/// A program that passes one of these is stopped, and its run so far is kept.
struct RunLimits {
  int depth = 10'000;
  std::uint64_t calls = 5'000'000;
  std::uint64_t output_megabytes = 50;  ///< for what it prints, and again for the files it writes
  std::uint64_t memory_megabytes = 2'000;
  std::uint64_t seconds = 10;  ///< of computing or sleeping, but not of waiting for a processor
};

/// How much is recorded beside the calls. Each includes those before it.
enum class Detail : std::uint8_t { calls, locals, lines };

struct ProgramRequest {
  std::filesystem::path file;

  // What to record.
  bool traces = true;  ///< if not, only the output: calls and depth then have no limit
  std::vector<std::string> functions;
  std::vector<std::string> hidden_arguments;
  std::vector<std::string> watched;
  Detail detail = Detail::calls;
  /// Also trace each function that holds a loop and prints, `main` only if no other does; or, if
  /// there is none and nothing recurses, each function but `main` that holds a loop.
  bool loops = false;

  // How to build and run it.
  std::vector<std::string> arguments;
  bool shares_input = false;  ///< another program is to get the same standard input
  std::string call;           ///< to make in place of `main`, in the program's own language
  std::string flags;          ///< for the compiler, quoted as in a shell
  std::string encoding;       ///< of the source, if that is not Unicode
  RunLimits limits;
  bool confined = true;
  bool must_confine = false;  ///< refuse, and do not only warn, where the system cannot
  /// For a hand-in. It finds only its `companions`, as the files beside it are other students'
  /// work; its arguments name no files; and its standard error is kept, not shown.
  bool marking = false;
  std::vector<std::filesystem::path> companions;  ///< files
};

/// The names in a program, to check options against.
struct Inventory {
  std::vector<std::string> functions;   ///< all that it defines
  std::vector<std::string> parameters;  ///< of those that are traced
  std::vector<std::string> matched;     ///< the options that had an effect, as "--function fib"
  std::vector<std::string> obstacles;   ///< those of the notes that say what cannot be traced
  bool traces_anything = true;
  bool may_recurse = true;  ///< whether running it could show, or tell of, any recursion
};

/// Sees the inventory once, as soon as it is known, and may refuse the program by throwing.
using Vetting = std::function<void(const Inventory&)>;

/// The program is at fault, and the message has the compiler's own words.
struct CompileError : Error {
  using Error::Error;
};
/// It would compile, if there were a `main` or a call to make.
struct MissingMain : CompileError {
  using CompileError::CompileError;
};

struct Captured {
  enum class End : std::uint8_t {
    well,
    with_status,  ///< other than 0
    crashed,      ///< by a signal or an exception, or by going too deep
    timed_out,
    stopped,  ///< at another limit
  };

  Run run;
  /// A sentence for each thing that the run does not show faithfully.
  std::vector<std::string> notes;
  Inventory inventory;
  End end = End::well;
  std::string output;
  std::string errors;     ///< when marking: the start of its standard error, made safe
  bool is_traced = true;  ///< if not, the run has only its output, and a note says why
};

/// A program that has been built, to be run any number of times, from any threads.
class Runnable {
 public:
  virtual ~Runnable() = default;

  /// In a language that is compiled as it starts, this may throw CompileError.
  virtual Captured run(const std::vector<std::string>& arguments, std::string_view input) const = 0;
};

}  // namespace unfold

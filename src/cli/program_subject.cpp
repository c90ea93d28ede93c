#include "unfold/cli/program_subject.hpp"

#include <algorithm>
#include <cstdio>
#include <set>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/languages/c/compiled_program.hpp"

namespace unfold::cli {
namespace {

/// What the programs of one command have in common, since `compare --with` may trace two.
struct Shared {
  ProgramInput input;
  std::ptrdiff_t programs_left;
  std::set<std::string> matched;
};

Shared& shared(const Arguments& arguments) {
  static Shared state = [&] {
    std::vector<std::string> files = arguments.operands();
    if (arguments.typed("with")) files.push_back(*arguments.text("with"));
    const auto programs = std::ranges::count_if(files, is_source_file);
    return Shared{ProgramInput(programs > 1), programs};
  }();
  return state;
}

RunLimits read_limits(const Arguments& arguments) {
  const auto limit = [&](std::string_view name, std::uint64_t usual, std::uint64_t most) {
    return arguments.number(name, 1, most).value_or(usual).word();
  };
  const RunLimits usual;
  return {.depth = static_cast<int>(limit("max-depth", usual.depth, 10'000'000)),
          .calls = limit("max-calls", usual.calls, 500'000'000),
          .output_megabytes = limit("max-output", usual.output_megabytes, 2'000),
          .memory_megabytes = limit("max-memory", usual.memory_megabytes, 1'000'000),
          .seconds = limit("timeout", usual.seconds, 1'000'000)};
}

/// "; did you mean 'fib'?" or "; use f, g or main"
std::string advice(std::string_view name, const std::vector<std::string_view>& all) {
  std::vector<std::string_view> choices;
  for (const std::string_view choice : all) {
    if (std::ranges::count(choices, choice) == 0) choices.push_back(choice);
  }
  if (std::string hint = suggestion(name, choices); !hint.empty() || choices.empty()) return hint;
  constexpr std::size_t most = 12;
  if (choices.size() > most) {
    choices.resize(most);
    choices.emplace_back("another");
  }
  return "; use " + printable(one_of(choices));
}

/// Each name must be found in one of the command's programs.
void check_names(const ProbeOptions& options, const CompiledProgram& program, Shared& state) {
  const bool is_last = --state.programs_left <= 0;
  const auto is_missing = [&](const std::string& option) {
    if (program.matched(option)) state.matched.insert(option);
    return is_last && !state.matched.contains(option);
  };
  for (const std::string& name : options.functions) {
    if (!is_missing("--function " + name)) continue;
    fail("--function cannot be {}, as the program defines no such function{}", in_quotes(name),
         advice(name, program.functions()));
  }
  for (const std::string& name : options.hidden_arguments) {
    if (!is_missing("--hide-arg " + name)) continue;
    fail("--hide-arg cannot be {}, as no traced function has such a parameter{}", in_quotes(name),
         advice(name, program.parameters()));
  }
}

void tell(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) fmt::print(stderr, "unfold: note: {}\n", note);
}

[[noreturn]] void refuse_untraceable(const std::filesystem::path& path,
                                     const CompiledProgram& program,
                                     const std::vector<std::string>& notes) {
  if (!notes.empty()) fail("{}", joined({notes.begin(), notes.end()}, "; "));
  fail("{} has no recursive function, so name one to trace with --function{}",
       in_quotes(path.string()), advice("", program.functions()));
}

/// Each value may be a list, as in `--hide-arg left,right`.
std::vector<std::string> names(const Arguments& arguments, std::string_view option) {
  std::vector<std::string> found;
  for (const std::string& list : arguments.texts(option)) {
    for (const std::string_view name : split(list, ',')) found.emplace_back(trimmed(name));
  }
  return found;
}

}  // namespace

OptionGroup program_options() {
  return {"C and C++ subjects",
          {{"function", "NAME", "trace this function too; or, of the recursive ones, only this", 0,
            true},
           {"hide-arg", "NAME", "leave out this parameter", 0, true},
           {"cflags", "FLAGS", "flags for the compiler, which is $CC or $CXX", 0, true},
           {"max-depth", "N", "stop the program when its calls nest this deep (10000)"},
           {"max-calls", "N", "stop it after this many calls (5000000)"},
           {"max-output", "MB", "stop it when it has printed this much (50)"},
           {"max-memory", "MB", "stop it when it uses this much memory (2000)"},
           {"timeout", "SECONDS", "stop it after this long, not counting typing (10)"}}};
}

bool is_source_file(const std::filesystem::path& path) { return is_c_or_cpp(path); }

Run trace_program(const Arguments& arguments, const std::filesystem::path& path) {
  const std::vector<std::string> flags = arguments.texts("cflags");
  const ProbeOptions options{names(arguments, "function"), names(arguments, "hide-arg"),
                             joined({flags.begin(), flags.end()}, " ")};
  const RunLimits limits = read_limits(arguments);
  const CompiledProgram program(path, options);
  check_names(options, program, shared(arguments));

  // An iterative program is worth running only to compare its output.
  const bool needs_calls = !arguments.typed("with");
  if (needs_calls && !program.may_recurse()) refuse_untraceable(path, program, program.notes());
  auto [run, notes] = program.run(arguments.passed_on(), shared(arguments).input, limits);
  notes.insert(notes.begin(), program.notes().begin(), program.notes().end());
  if (needs_calls && !program.traces_anything()) refuse_untraceable(path, program, notes);
  if (needs_calls && run.source->size().calls == 0 && run.failure.empty()) {
    notes.emplace_back("the program ended without calling any of its traced functions");
  }
  tell(notes);
  return run;
}

}  // namespace unfold::cli

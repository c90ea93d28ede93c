#include "unfold/languages/c/compiler.hpp"

#include <algorithm>
#include <array>

#include <glib.h>
#include <unistd.h>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/input.hpp"
#include "unfold/host/platform.hpp"
#include "unfold/host/process.hpp"
#include "unfold/languages/c/files.hpp"

namespace unfold {

namespace capture {
namespace {

using Path = std::filesystem::path;
using Words = std::vector<std::string>;

constexpr std::string_view probe_text =
#include "probe.h.inc"
    ;
constexpr std::string_view hooks_text =
#include "hooks.h.inc"
    ;

struct Dialect {
  const char* name;
  const char* preprocessed;
  const char* variable;
  const char* usual_compiler;
};
constexpr Dialect c = {"c", "cpp-output", "CC", "cc"};
constexpr Dialect cpp = {"c++", "c++-cpp-output", "CXX", "c++"};

Words operator+(Words left, const Words& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

Words shell_words(const std::string& text, std::string_view what) {
  if (trimmed(text).empty()) return {};
  gchar** words = nullptr;
  int count = 0;
  if (g_shell_parse_argv(text.c_str(), &count, &words, nullptr) == 0) {
    fail("{} cannot be {}; quote its words as a shell would", what, in_quotes(text));
  }
  const std::unique_ptr<gchar*, decltype(&g_strfreev)> owner(words, g_strfreev);
  return {words, words + count};
}

Words compiler_for(const Dialect& dialect) {
  const char* setting = std::getenv(dialect.variable);
  Words command = shell_words(setting == nullptr ? "" : setting, dialect.variable);
  if (command.empty()) command = {dialect.usual_compiler};
  const std::unique_ptr<gchar, decltype(&g_free)> found(g_find_program_in_path(command[0].c_str()),
                                                        g_free);
  if (!found) {
    fail("there is no compiler {}; install GCC or Clang, or set {} to one", in_quotes(command[0]),
         dialect.variable);
  }
  return command;
}

/// The instrumenter and the runtime are beside us in a build tree, and in libexec once installed.
Path parts_folder() {
  const Path ours = own_executable().parent_path();
  for (const Path& folder : {ours, ours / UNFOLD_INSTALLED_PARTS}) {
    if (exists(folder / "unfold-instrument")) return folder;
  }
  fail(
      "this Unfold was built without libclang, which a C or C++ subject needs; install "
      "libclang-dev and build it again");
}

std::string first_lines(std::string_view text, std::size_t most) {
  std::vector<std::string_view> lines = split(trimmed(text), '\n');
  if (lines.size() > most) {
    lines.resize(most);
    lines.emplace_back("…");
  }
  std::string shown;
  for (const std::string_view line : lines) shown += "\n" + printable(line);
  return shown;
}

class Compiler {
 public:
  Compiler(const Path& source, const ProgramRequest& options, Path folder)
      : name_(printable(source.string())),
        source_(source.string().starts_with('-') ? "." / source : source),
        options_(options),
        folder_(std::move(folder)),
        parts_(parts_folder()),
        dialect_(source.extension() == ".c" ? c : cpp),
        command_(compiler_for(dialect_)) {
    for (const std::string& flag : shell_words(options.flags, "--cflags")) {
      if (!flag.starts_with('-') && is_c_or_cpp(flag)) {
        other_sources_.push_back(flag);
      } else if (flag != "-pedantic-errors") {  // the probes use GCC's extensions
        flags_.push_back(flag);
      }
    }
  }

  Compiled run(const std::string& bytes) {
    if (is_utf16(bytes)) use_copy(decoded(bytes));
    write_file(hooks(),
               fmt::format("#define UNFOLD_DECLARATIONS_ONLY\n{}{}", probe_text, hooks_text));
    Plan result = build_with_probes("full") ? settle_for_less() : plan();
    for (const std::string& other : other_sources_) {
      result.notes.push_back(fmt::format("the functions in {} are not traced, only those in {}",
                                         printable(other), name_));
    }
    return {executable(), std::move(result)};
  }

 private:
  Path hooks() const { return folder_ / "unfold_hooks.h"; }
  Path search_path() const { return folder_ / "preprocessor"; }
  Path plan_file() const { return folder_ / "plan"; }
  Path executable() const { return folder_ / "program"; }
  /// A compiler that is interrupted leaves its temporary files behind.
  Words environment() const { return {"TMPDIR=" + folder_.string()}; }

  /// For a file that compilers cannot read. The copy has its name and finds its headers.
  void use_copy(const std::string& text) {
    const std::unique_ptr<gchar, decltype(&g_free)> name(g_strescape(source_.c_str(), nullptr),
                                                         g_free);
    flags_ = Words{"-iquote", absolute(source_).parent_path()} + flags_;
    source_ = folder_ / "decoded";
    write_file(source_, fmt::format("#line 1 \"{}\"\n{}", name.get(), text));
  }

  Words preprocessor() const {
    return command_ + Words{"-include", hooks()} + flags_ +
           Words{"-w", "-E", "-Wp,-v", "-x", dialect_.name, source_};
  }

  Words instrumenter(const char* detail) const {
    Words command = {parts_ / "unfold-instrument", dialect_.name, detail, search_path(),
                     plan_file()};
    for (const auto& name : options_.functions) command = command + Words{"--function", name};
    for (const auto& name : options_.hidden_arguments)
      command = command + Words{"--hide-arg", name};
    return command;
  }

  Words builder(const char* language, const Path& file) const {
    return command_ + Words{"-x", language, file, "-x", "none"} + other_sources_ + flags_ +
           Words{"-w", "-pipe", "-lm", "-pthread", "-o", executable()};
  }

  /// Returns the messages of the stage that failed, if one did. The three start together, as for a
  /// small program starting is most of their work.
  std::optional<std::string> build_with_probes(const char* detail) const {
    const std::array<Words, 3> stages = {
        preprocessor(), instrumenter(detail),
        builder(dialect_.preprocessed, "-") +
            Words{"-u", "unfold_enter", parts_ / "libunfold_runtime.a"}};
    const std::array<Path, 3> messages = {search_path(), folder_ / "instrumenter",
                                          folder_ / "compiler"};
    std::array<std::optional<Process>, 3> processes;

    std::vector<std::pair<Descriptor, Descriptor>> pipes;
    while (pipes.size() < 2) pipes.push_back(make_pipe());
    for (const int stage : {1, 0, 2}) {  // the instrumenter is slowest to start
      const Descriptor errors = create_file(messages[stage]);
      std::vector<Process::Redirection> streams = {{errors.number(), STDERR_FILENO}};
      if (stage > 0) streams.push_back({pipes[stage - 1].first.number(), STDIN_FILENO});
      if (stage < 2) widen_pipe(pipes[stage].second.number());
      streams.push_back(
          {stage < 2 ? pipes[stage].second.number() : errors.number(), STDOUT_FILENO});
      processes[stage].emplace(stages[stage], streams, environment());
    }
    pipes.clear();
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
      if (processes[stage]->wait() != 0) return read_file(messages[stage], SIZE_MAX);
    }
    return std::nullopt;
  }

  Plan plan() const {
    return read_plan(exists(plan_file()) ? read_file(plan_file(), SIZE_MAX) : "");
  }

  /// The messages come from the user's own file, so their lines and columns are right.
  void require_that_it_compiles() const {
    const Finished plain = run_tool(builder(dialect_.name, source_), "", environment());
    if (plain.status != 0) fail("{} does not compile:{}", name_, first_lines(plain.errors, 30));
  }

  Plan settle_for_less() const {
    require_that_it_compiles();
    const std::optional<std::string> messages = build_with_probes("bare");
    Plan bare = plan();
    std::vector<std::string_view> names;
    for (const Probed& function : bare.functions) names.push_back(function.name);
    const std::string functions = names.empty() ? name_ : joined(names, ", ");
    if (messages) fail("cannot add the probe to {}:{}", functions, first_lines(*messages, 3));
    bare.notes.push_back(fmt::format(
        "the values of {} are not shown, as the compiler rejects the code that reads them",
        functions));
    return bare;
  }

  std::string name_;
  Path source_;
  const ProgramRequest& options_;
  Path folder_;
  Path parts_;
  const Dialect& dialect_;
  Words command_;
  Words flags_;
  Words other_sources_;
};

}  // namespace

Compiled compile(const Path& source, const std::string& bytes, const ProgramRequest& options,
                 const Path& folder) {
  return Compiler(source, options, folder).run(bytes);
}

}  // namespace capture
}  // namespace unfold

#include "capture/compiler.hpp"

#include <algorithm>
#include <array>

#include <fcntl.h>
#include <glib.h>

#include "capture/files.hpp"
#include "capture/system.hpp"
#include "unfold/base/error.hpp"
#include "unfold/base/input.hpp"
#include "unfold/base/platform.hpp"
#include "unfold/base/process.hpp"
#include "unfold/base/unicode.hpp"
#include "unfold/base/words.hpp"

namespace unfold {

bool is_c_or_cpp(const std::filesystem::path& path) {
  constexpr std::array<std::string_view, 5> extensions = {".c", ".cpp", ".cc", ".cxx", ".c++"};
  return std::ranges::count(extensions, lower_case(path.extension().string())) > 0;
}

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
  Compiler(const Path& source, const ProbeOptions& options, Path folder)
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
    Plan plan = instrument("full");
    if (link_with_probes().status != 0) plan = settle_for_less();
    for (const std::string& other : other_sources_) {
      plan.notes.push_back(fmt::format("the functions in {} are not traced, only those in {}",
                                       printable(other), name_));
    }
    return {executable(), std::move(plan)};
  }

 private:
  Path hooks() const { return folder_ / "unfold_hooks.h"; }
  Path instrumented() const { return folder_ / "instrumented"; }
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

  Plan instrument(const std::string& detail) const {
    const Path messages = folder_ / "messages";
    const Path report = folder_ / "report";
    Words instrumenter = {parts_ / "unfold-instrument", dialect_.name, detail, messages,
                          instrumented()};
    for (const auto& name : options_.functions)
      instrumenter = instrumenter + Words{"--function", name};
    for (const auto& name : options_.hidden_arguments) {
      instrumenter = instrumenter + Words{"--hide-arg", name};
    }
    const Words preprocessor = command_ + Words{"-include", hooks()} + flags_ +
                               Words{"-w", "-E", "-Wp,-v", "-x", dialect_.name, source_};

    auto [reader, writer] = make_pipe();
    widen_pipe(writer.number());
    const Descriptor messages_file = create_file(messages);
    const Descriptor report_file = create_file(report);
    const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    Process second(instrumenter,
                   {{reader.number(), 0}, {report_file.number(), 1}, {report_file.number(), 2}});
    reader.close();
    Process first(preprocessor,
                  {{nothing.number(), 0}, {writer.number(), 1}, {messages_file.number(), 2}},
                  environment());
    writer.close();
    const bool preprocessed = first.wait() == 0;
    if (!preprocessed || second.wait() != 0) {
      require_that_it_compiles();
      fail("cannot add the probes to {}:{}", name_,
           first_lines(
               read_file(report, SIZE_MAX) + (preprocessed ? "" : read_file(messages, SIZE_MAX)),
               5));
    }
    return read_plan(read_file(report, SIZE_MAX));
  }

  Finished link(const char* language, const Path& file, const Words& more) const {
    return run_tool(command_ + Words{"-x", language, file, "-x", "none"} + other_sources_ + flags_ +
                        more + Words{"-w", "-lm", "-pthread", "-o", executable()},
                    "", environment());
  }

  Finished link_with_probes() const {
    return link(dialect_.preprocessed, instrumented(),
                {"-u", "unfold_enter", parts_ / "libunfold_runtime.a"});
  }

  /// The messages come from the user's own file, so their lines and columns are right.
  void require_that_it_compiles() const {
    const Finished plain = link(dialect_.name, source_, {});
    if (plain.status != 0) fail("{} does not compile:{}", name_, first_lines(plain.errors, 30));
  }

  Plan settle_for_less() const {
    require_that_it_compiles();
    Plan plan = instrument("bare");
    std::vector<std::string_view> names;
    for (const Probed& function : plan.functions) names.push_back(function.name);
    const std::string functions = joined(names, ", ");
    if (const Finished bare = link_with_probes(); bare.status != 0) {
      fail("cannot trace {}, as the compiler rejects the probe; choose others with --function:{}",
           functions, first_lines(bare.errors, 3));
    }
    plan.notes.push_back(fmt::format(
        "the values of {} are not shown, as the compiler rejects the code that reads them",
        functions));
    return plan;
  }

  std::string name_;
  Path source_;
  const ProbeOptions& options_;
  Path folder_;
  Path parts_;
  const Dialect& dialect_;
  Words command_;
  Words flags_;
  Words other_sources_;
};

}  // namespace

Compiled compile(const Path& source, const std::string& bytes, const ProbeOptions& options,
                 const Path& folder) {
  return Compiler(source, options, folder).run(bytes);
}

}  // namespace capture
}  // namespace unfold

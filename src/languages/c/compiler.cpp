#include "unfold/languages/c/compiler.hpp"

#include <algorithm>

#include <glib.h>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/input.hpp"
#include "unfold/languages/c/source_text.hpp"
#include "unfold/languages/c/toolchain.hpp"
#include "unfold/languages/c/windows.hpp"
#include "unfold/languages/c/written_main.hpp"

namespace unfold::capture {
namespace {

constexpr std::string_view probe_text =
#include "probe.h.inc"
    ;
constexpr std::string_view hooks_text =
#include "hooks.h.inc"
    ;

std::string first_lines(std::string_view text, std::size_t most) {
  std::vector<std::string_view> lines = split(trimmed(text), '\n');
  if (lines.size() > most) {
    lines.resize(most);
    lines.emplace_back("…");
  }
  return "\n" + joined(lines, "\n");
}

std::string in_c_quotes(const std::filesystem::path& path) {
  const std::unique_ptr<gchar, decltype(&g_free)> name(g_strescape(path.c_str(), nullptr), g_free);
  return fmt::format("\"{}\"", name.get());
}

class Compiler {
 public:
  Compiler(const Sources& sources, const ProgramRequest& request, std::filesystem::path folder)
      : name_(printable(sources.file.string())),
        source_(sources.file.string().starts_with('-') ? "." / sources.file : sources.file),
        code_(bare_code(sources.text)),
        request_(request),
        folder_(std::move(folder)),
        tools_(source_, request) {
    if (!request.marking) tools_.admit_headers(source_, sources.text);
    readable_ = tools_.installed;
    for (const Paths* more : {&std::as_const(tools_.users), &sources.companions}) {
      readable_.insert(readable_.end(), more->begin(), more->end());
    }
    adapt(sources);
  }

  Compiled run() const {
    write_file(hooks(),
               fmt::format("#define UNFOLD_DECLARATIONS_ONLY\n{}{}", probe_text, hooks_text));
    Compiled compiled{.executable = executable(), .libraries = tools_.libraries};
    if (build_with_probes("full")) {
      compiled.plan = plan();
    } else {
      settle_for_less(compiled);
    }
    std::erase(compiled.plan.defined, displaced_main);
    for (const std::string& other : tools_.other_sources) {
      compiled.plan.notes.push_back(fmt::format(
          "the functions in {} are not traced, only those in {}", printable(other), name_));
    }
    // A confined linker cannot do this.
    permissions(executable(), std::filesystem::perms::owner_all);
    return compiled;
  }

 private:
  std::filesystem::path hooks() const { return folder_ / "unfold_hooks.h"; }
  std::filesystem::path search_path() const { return folder_ / "preprocessor"; }
  std::filesystem::path plan_file() const { return folder_ / "plan"; }
  std::filesystem::path executable() const { return folder_ / "program"; }

  Finished step(const Words& command, std::string_view input = {}) const {
    return run_build_step(command, readable_, folder_, request_.confined, input);
  }

  /// Where the text must change, a copy is compiled, which has its name and finds its headers.
  void adapt(const Sources& sources) {
    const std::filesystem::path windows = folder_ / "windows";
    create_directory(windows);
    std::string all_text = sources.text;
    for (const auto& header : tools_.admitted) all_text += "\n" + read_file(header, SIZE_MAX);
    tools_.flags = tools_.flags + Words{"-idirafter", windows};
    if (const std::string header = write_windows_headers(all_text, windows); !header.empty()) {
      forced_ = {"-include", header};
    }

    const std::string text = tools_.is_c ? sources.text : with_int_main(sources.text);
    if (text == sources.text && !sources.is_converted && request_.call.empty()) return;
    std::string copy = fmt::format("#line 1 {}\n{}\n\n", in_c_quotes(source_), decoded(text));
    if (!request_.call.empty()) {
      // In a header, so that the call is on no line of the user's file.
      write_file(folder_ / "unfold_call.h", main_for(request_.call, code_));
      copy =
          fmt::format("{}{}#define main {}\n{}#include \"unfold_call.h\"\n",
                      needs_library(text) ? usual_includes(tools_.is_c) : "",
                      missing_node_types(bare_code(all_text), tools_.is_c), displaced_main, copy);
    }
    tools_.flags = Words{"-iquote", absolute(source_).parent_path()} + tools_.flags;
    source_ = folder_ / "adapted";
    write_file(source_, copy);
  }

  /// Its names could clash with those of a program that does without it.
  bool needs_library(const std::string& text) const {
    if (!included_names(text).empty()) return false;
    const Words check = {"-Werror=implicit-function-declaration", "-fsyntax-only", "-x",
                         tools_.language(), "-"};
    return step(tools_.command + tools_.flags + check, text).status != 0;
  }

  Words preprocessor() const {
    return tools_.command + Words{"-include", hooks()} + forced_ + tools_.flags +
           Words{"-w", "-E", "-Wp,-v", "-x", tools_.language(), source_};
  }

  Words instrumenter(const char* detail) const {
    Words command = {tools_.instrumenter, tools_.language(), detail, search_path(), plan_file()};
    for (const auto& name : request_.functions) command = command + Words{"--function", name};
    for (const auto& name : request_.hidden_arguments)
      command = command + Words{"--hide-arg", name};
    for (const auto& name : request_.watched) command = command + Words{"--watch", name};
    return command + Words{"--detail", std::to_string(static_cast<int>(request_.detail)), "--loops",
                           request_.loops ? "1" : "0"};
  }

  Words builder(const char* language, const std::filesystem::path& file) const {
    return tools_.command + Words{"-x", language, file, "-x", "none"} + tools_.other_sources +
           tools_.flags + Words{"-w",
                                "-pipe",
                                "-Wl,--wrap=fopen,--wrap=freopen,--wrap=open,--wrap=system",
                                "-u",
                                "__wrap_fopen",
                                tools_.runtime,
                                "-lm",
                                "-pthread",
                                "-o",
                                executable()};
  }

  bool build_with_probes(const char* detail) const {
    const Finished preprocessed = step(preprocessor());
    if (preprocessed.status != 0) return false;
    write_file(search_path(), preprocessed.errors);
    const Finished probed = step(instrumenter(detail), preprocessed.output);
    const char* language = tools_.is_c ? "cpp-output" : "c++-cpp-output";
    return probed.status == 0 &&
           step(builder(language, "-") + Words{"-u", "unfold_enter"}, probed.output).status == 0;
  }

  Plan plan() const { return read_plan(read_file(plan_file(), SIZE_MAX)); }

  /// The messages come from the user's own file, so their lines and columns are right.
  void build_plainly() const {
    const Finished plain = step(builder(tools_.language(), source_) + forced_);
    if (plain.status == 0) return;
    const bool lacks_main = request_.call.empty() && places_of("main", code_).empty() &&
                            places_of("_tmain", code_).empty();
    if (lacks_main &&
        (!places_of("main", plain.errors).empty() ||
         (places_of("include", code_).empty() && sample_call(code_) != sample_call("")))) {
      throw MissingMain(fmt::format("{} has no main function; say which call to make, as in {}",
                                    name_, sample_call(code_)));
    }
    const bool was_denied = request_.confined && !request_.marking &&
                            plain.errors.find("Permission denied") != std::string::npos;
    throw CompileError(fmt::format(
        "{} does not compile{}:{}{}", name_, request_.call.empty() ? "" : " with this --call",
        first_lines(plain.errors, 30),
        was_denied ? "\nTo let the compiler read a file or folder, name it in --cflags, as with -I."
                   : ""));
  }

  void settle_for_less(Compiled& compiled) const {
    build_plainly();
    const std::filesystem::path plain = folder_ / "plain";
    rename(executable(), plain);
    compiled.is_traced = build_with_probes("bare");
    if (!compiled.is_traced) {
      rename(plain, executable());
      compiled.plan.notes = {fmt::format(
          "{} compiles, but Unfold cannot trace its calls, so only its output is shown", name_)};
      return;
    }
    compiled.plan = plan();
    std::vector<std::string_view> names;
    for (const Probed& function : compiled.plan.functions) names.push_back(function.name);
    compiled.plan.notes.push_back(fmt::format(
        "the values of {} are not shown, as the compiler rejects the code that reads them",
        names.empty() ? name_ : joined(names, ", ")));
  }

  std::string name_;
  std::filesystem::path source_;
  std::string code_;
  const ProgramRequest& request_;
  std::filesystem::path folder_;
  Toolchain tools_;
  Paths readable_;
  Words forced_;  ///< the flags that put headers in front of the source
};

}  // namespace

Compiled compile(const Sources& sources, const ProgramRequest& request,
                 const std::filesystem::path& folder) {
  return Compiler(sources, request, folder).run();
}

}  // namespace unfold::capture

#include "unfold/languages/c/compiler.hpp"

#include <algorithm>
#include <future>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/input.hpp"
#include "unfold/host/platform.hpp"
#include "unfold/languages/c/adaptation.hpp"
#include "unfold/languages/c/prelude.hpp"
#include "unfold/languages/c/source_text.hpp"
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

class Compiler {
 public:
  Compiler(const Sources& sources, const ProgramRequest& request, std::filesystem::path folder)
      : name_(printable(sources.file.string())),
        code_(bare_code(sources.text)),
        request_(request),
        folder_(std::move(folder)),
        tools_(sources, request),
        source_(adapted(sources, tools_, request, folder_)),
        prelude_(prelude_for(source_.text, tools_, request)) {
    if (prelude_.folder) tools_.readable.push_back(*prelude_.folder);
  }

  Compiled run() const {
    write_file(hooks(),
               fmt::format("#define UNFOLD_DECLARATIONS_ONLY\n{}{}", probe_text, hooks_text));
    Compiled compiled{.executable = executable(), .libraries = tools_.libraries};
    if (!request_.traces) {
      build_plainly();
      compiled.is_traced = false;
    } else if (build_with_probes("full", true)) {
      compiled.plan = plan();
    } else {
      settle_for_less(compiled);
    }
    std::erase(compiled.plan.defined, displaced_main);
    for (const std::string& other : compiled.is_traced ? tools_.other_sources : Words{}) {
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

  Finished step(const Words& command, ProgramInput input = ProgramInput::of_bytes("")) const {
    return run_build_step(command, tools_.readable, folder_, request_.confined, std::move(input));
  }

  Words preprocessor(const Prelude& prelude) const {
    return tools_.command + prelude.for_preprocessor + Words{"-include", hooks()} + source_.flags +
           tools_.flags + Words{"-w", "-E", "-Wp,-v", "-x", tools_.language(), source_.file};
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
    const Words runtime = {"-Wl,--wrap=freopen,--wrap=open,--wrap=system", "-u", "__wrap_open",
                           tools_.runtime};
    return tools_.command + Words{"-x", language, file, "-x", "none"} + tools_.other_sources +
           source_.flags + tools_.flags + runtime +
           Words{"-w", "-pipe", "-lm", "-pthread", "-o", executable()};
  }

  /// The instrumenter starts first, so that libclang loads while the preprocessor runs.
  std::optional<std::string> with_probes(const char* detail, const Prelude& prelude) const {
    std::future<Finished> probing;
    auto [reader, writer] = make_pipe();
    widen_pipe(writer.number());
    probing = std::async(std::launch::async, [&, pipe = std::move(reader)]() mutable {
      return step(instrumenter(detail) + prelude.for_instrumenter,
                  ProgramInput::of_pipe(std::move(pipe)));
    });
    const Finished preprocessed = step(preprocessor(prelude));
    if (preprocessed.status != 0) return std::nullopt;
    write_file(search_path(), preprocessed.errors);
    if (!writer.write(preprocessed.output) || !writer.close()) return std::nullopt;
    Finished probed = probing.get();
    return probed.status == 0 ? std::optional(std::move(probed.output)) : std::nullopt;
  }

  /// The shortcuts are the prelude, and a linker that is quicker than the usual one.
  bool build_with_probes(const char* detail, bool takes_shortcuts = false) const {
    const auto probed = with_probes(detail, takes_shortcuts ? prelude_ : Prelude{});
    if (!probed) return false;
    Words command =
        builder(tools_.is_c ? "cpp-output" : "c++-cpp-output", "-") + Words{"-u", "unfold_enter"};
    if (takes_shortcuts && !find_program("ld.gold").empty()) command.emplace_back("-fuse-ld=gold");
    return step(command, ProgramInput::of_bytes(*probed)).status == 0;
  }

  Plan plan() const { return read_plan(read_file(plan_file(), SIZE_MAX)); }

  /// The messages come from the user's own file, so their lines and columns are right.
  void build_plainly() const {
    const Finished plain = step(builder(tools_.language(), source_.file));
    if (plain.status == 0) return;
    const bool lacks_main = request_.call.empty() && places_of("main", code_).empty() &&
                            places_of("_tmain", code_).empty();
    if (lacks_main &&
        (!places_of("main", plain.errors).empty() ||
         (places_of("include", code_).empty() && sample_call(code_) != sample_call("")))) {
      throw MissingMain(fmt::format("{} has no main function; say which call to make, as in {}",
                                    name_, sample_call(code_)));
    }
    const bool was_denied =
        request_.confined && !request_.marking && plain.errors.contains("Permission denied");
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
    if (build_with_probes("full")) {
      compiled.plan = plan();
      return;
    }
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
  std::string code_;
  const ProgramRequest& request_;
  std::filesystem::path folder_;
  Toolchain tools_;
  Adapted source_;
  Prelude prelude_;
};

}  // namespace

Compiled compile(const Sources& sources, const ProgramRequest& request,
                 const std::filesystem::path& folder) {
  try {
    return Compiler(sources, request, folder).run();
  } catch (const CompileError&) {
    if (sources.file.extension() != ".c" || request.flags.contains("-std=")) throw;
    // Textbooks have C that was right before C23, and that compilers used to let pass.
    ProgramRequest older = request;
    older.flags +=
        " -std=gnu17 -Wno-implicit-int -Wno-implicit-function-declaration "
        "-Wno-return-mismatch -Wno-int-conversion -Wno-incompatible-pointer-types";
    return Compiler(sources, older, folder).run();
  }
}

}  // namespace unfold::capture

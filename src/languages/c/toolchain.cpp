#include "unfold/languages/c/toolchain.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <mutex>

#include <glib.h>

#include "unfold/core/words.hpp"
#include "unfold/host/input.hpp"
#include "unfold/host/platform.hpp"
#include "unfold/languages/c/source_text.hpp"

namespace unfold::capture {
namespace {

bool is_header(const std::filesystem::path& path) {
  constexpr std::string_view extensions = ".h .hpp .hh .hxx .h++ .inc .inl .ipp .tpp .def";
  return std::ranges::contains(split(extensions, ' '), lower_case(path.extension().string()));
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

Words compiler_from(const char* variable, const char* usual) {
  const char* setting = std::getenv(variable);
  Words command = shell_words(setting == nullptr ? "" : setting, variable);
  if (command.empty()) command = {usual};
  if (find_program(command[0]).empty()) {
    fail("there is no compiler {}; install GCC or Clang, or set {} to one", in_quotes(command[0]),
         variable);
  }
  return command;
}

/// A compiler's command may be a script that starts one which is installed elsewhere. Only that
/// one knows where, so it is asked.
Paths installation_behind(const Words& command) {
  static std::mutex mutex;
  static std::map<Words, Paths> known;
  const std::scoped_lock lock(mutex);
  const auto [entry, is_new] = known.try_emplace(command);
  std::array<char, 2> start{};
  if (is_new) std::ifstream(find_program(command[0])).read(start.data(), start.size());
  if (start != std::array{'#', '!'}) return entry->second;
  const Finished told = run_tool(command + Words{"-v"});
  for (const std::string_view line : split(told.errors, '\n')) {
    const std::string path(trimmed(line.substr(line.find_first_of("=:") + 1)));
    if (line.starts_with("COLLECT_GCC=")) entry->second = installation_of(path);
    if (line.starts_with("InstalledDir:")) entry->second = installation_of(path + "/clang");
  }
  return entry->second;
}

/// The instrumenter and the runtime are beside us in a build tree, and in libexec once installed.
std::filesystem::path parts_folder() {
  const std::filesystem::path ours = own_executable().parent_path();
  for (const auto& folder : {ours, ours / UNFOLD_INSTALLED_PARTS}) {
    if (exists(folder / "unfold-instrument")) return folder;
  }
  fail(
      "this Unfold was built without libclang, which a C or C++ subject needs; install "
      "libclang-22-dev and build it again");
}

/// What would be a path in `util.o`, `-Iinclude` or `--sysroot=/opt/x`.
std::string_view path_in(std::string_view flag) {
  for (const std::string_view start :
       {"-I", "-L", "-B", "@", "-isystem", "-iquote", "-idirafter", "-Wl,-rpath,"}) {
    if (flag.starts_with(start)) return flag.substr(start.size());
  }
  if (flag.starts_with("-D")) return "";
  return flag.starts_with('-') ? flag.substr(flag.find('=') + 1) : flag;
}

/// Adds those that a file includes, and theirs in turn.
void find_headers(const std::filesystem::path& file, std::string_view text, Paths& headers) {
  for (const std::string& quoted : included_names(text)) {
    std::error_code missing;
    const auto named = absolute(file).parent_path() / quoted.substr(1, quoted.size() - 2);
    const auto header = canonical(named, missing);
    const bool is_code = is_header(header) || source_language(header) == "c";
    if (!is_code || !is_regular_file(header, missing) || std::ranges::contains(headers, header))
      continue;
    headers.push_back(header);
    find_headers(named, read_file(header, SIZE_MAX), headers);
  }
}

}  // namespace

Toolchain::Toolchain(const Sources& sources, const ProgramRequest& request)
    : is_c(sources.file.extension() == ".c"),
      command(is_c ? compiler_from("CC", "cc") : compiler_from("CXX", "c++")),
      instrumenter(parts_folder() / "unfold-instrument"),
      runtime(instrumenter.parent_path() / "libunfold_runtime.a"),
      installed{instrumenter, runtime, std::filesystem::path(UNFOLD_LIBCLANG).parent_path()},
      readable(sources.companions) {
  for (const std::string& word : command) {
    const Paths parts = word.starts_with('-') ? Paths{path_in(word)} : installation_of(word);
    installed.append_range(parts);
  }
  installed.append_range(installation_behind(command));
  libraries = installed;
  for (std::string previous; const std::string& flag : shell_words(request.flags, "--cflags")) {
    const std::filesystem::path path = path_in(flag);
    std::error_code missing;
    readable.push_back(path);
    if (flag.starts_with("-L") || flag.starts_with("-Wl,") || previous == "-L" ||
        path.extension() == ".so") {
      libraries.push_back(path);
    }
    const bool is_source = !flag.starts_with('-') && source_language(path) == "c";
    if ((is_source || is_header(path)) && is_regular_file(path, missing) && !request.marking) {
      find_headers(path, read_file(path, SIZE_MAX), headers);
    }
    // The probes use GCC's extensions.
    if (flag != "-pedantic-errors") (is_source ? other_sources : flags).push_back(flag);
    previous = flag;
  }
  if (!request.marking) find_headers(sources.file, sources.text, headers);
  readable.push_back(sources.file);
  readable.append_range(installed);
  readable.append_range(headers);
}

}  // namespace unfold::capture

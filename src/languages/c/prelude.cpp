#include "unfold/languages/c/prelude.hpp"

#include <algorithm>
#include <future>
#include <map>
#include <mutex>
#include <set>

#include "unfold/core/words.hpp"
#include "unfold/languages/c/source_text.hpp"
#include "unfold/languages/cache.hpp"

namespace unfold::capture {
namespace {

using Headers = std::set<std::string_view>;

constexpr std::string_view whole_library = "bits/stdc++.h";
constexpr std::string_view large_headers =
    "bits/stdc++.h algorithm array bitset chrono deque fstream functional iomanip iostream list "
    "map "
    "memory numeric queue random regex set sstream stack string unordered_map unordered_set vector";

/// Those that come before anything that could change their meaning, such as a #define.
Headers leading_headers(std::string_view text) {
  const std::vector<std::string_view> large = split(large_headers, ' ');
  Headers headers;
  for (const std::string code = bare_code(text); const std::string_view line : split(code, '\n')) {
    if (trimmed(line).empty()) continue;
    const std::vector<std::string> names = included_names(line);
    if (names.size() != 1 || !trimmed(line).starts_with('#') || !names[0].starts_with('<')) break;
    const auto found = std::ranges::find(large, names[0].substr(1, names[0].size() - 2));
    if (found != large.end()) headers.insert(*found);
  }
  return headers.contains(whole_library) ? Headers{whole_library} : headers;
}

/// Whether the flag brings in none of the user's files.
bool is_self_contained(std::string_view flag) {
  const auto begins = [&](std::string_view start) { return flag.starts_with(start); };
  return flag.size() > 2 ? std::ranges::any_of(
                               split("-std= -O -D -U -g -l -W -pedantic -pthread", ' '), begins) &&
                               !begins("-Wp,")
                         : flag == "-g" || flag == "-O" || flag == "-w";
}

std::string key_for(const Headers& headers, const Toolchain& tools) {
  Words parts = Words{"prelude 1", find_program(tools.command[0]), UNFOLD_LIBCLANG} +
                tools.command + tools.flags + Words(headers.begin(), headers.end());
  for (const char* name : {"CPATH", "CPLUS_INCLUDE_PATH"}) {
    const char* value = std::getenv(name);
    parts.emplace_back(value == nullptr ? "" : value);
  }
  return joined({parts.begin(), parts.end()}, "\n");
}

bool is_in_demand(const std::string& key) {
  constexpr int enough = 2;
  static std::mutex mutex;
  static std::map<std::string, int> demand;
  const std::scoped_lock lock(mutex);
  return ++demand[key] >= enough;
}

/// The headers that were read, and the folders in which a new one could hide them.
Paths sources_of(const Finished& preprocessed, const Toolchain& tools) {
  std::set<std::filesystem::path> sources = {find_program(tools.command[0]), UNFOLD_LIBCLANG};
  for (const std::string_view line : split(preprocessed.output, '\n')) {
    if (line.starts_with("# 1 \"/")) sources.emplace(split(line, '"')[1]);
  }
  for (const std::string_view line : split(preprocessed.errors, '\n')) {
    if (line.starts_with(" /")) sources.emplace(line.substr(1));
    if (line.starts_with("ignoring nonexistent")) sources.emplace(split(line, '"').at(1));
  }
  return {sources.begin(), sources.end()};
}

/// Only GCC can use a precompiled header for text that is already preprocessed.
std::optional<Paths> precompile(const Headers& headers, const Toolchain& tools, bool confined,
                                const std::filesystem::path& folder) {
  const auto step = [&](const Words& command, std::string_view input = {}) {
    return run_build_step(command, tools.installed, folder, confined,
                          ProgramInput::of_bytes(input));
  };
  std::string includes;
  for (const std::string_view header : headers) includes += fmt::format("#include <{}>\n", header);
  const std::filesystem::path header = folder / "prelude.h";
  write_file(header, includes);
  const Words compiler = tools.command + tools.flags + Words{"-w"};
  const Finished preprocessed =
      step(compiler + Words{"-E", "-Wp,-v", "-x", "c++", "-"},
           includes + "enum { prelude_unfold_standard = __cplusplus };\n");
  if (preprocessed.status != 0) return std::nullopt;
  write_file(folder / "search", preprocessed.errors);
  auto parsed = std::async(std::launch::async, [&] {
    return step({tools.instrumenter, "c++", "prelude", folder / "search", folder / "parsed"},
                preprocessed.output);
  });
  const bool is_gcc = !preprocessed.errors.contains("clang -cc1");
  if (is_gcc && step(compiler + Words{"-x", "c++-header", header}).status != 0) return std::nullopt;
  if (parsed.get().status != 0) return std::nullopt;
  return sources_of(preprocessed, tools);
}

}  // namespace

Prelude prelude_for(std::string_view text, const Toolchain& tools, const ProgramRequest& request) {
  if (tools.is_c || !std::ranges::all_of(tools.flags, is_self_contained)) return {};
  std::vector<Headers> choices = {leading_headers(text)};
  if (choices[0].empty()) return {};
  if (choices[0].size() > 1 && choices[0].contains("iostream")) choices.push_back({"iostream"});
  for (const Headers& headers : choices) {
    const std::string key = key_for(headers, tools);
    CacheFiller fill = [&](const std::filesystem::path& folder) {
      return precompile(headers, tools, request.confined, folder);
    };
    if (request.marking && !is_in_demand(key)) fill = nullptr;
    Prelude prelude{cached_folder(key, fill)};
    if (!prelude.folder) continue;
    prelude.for_instrumenter = {"--prelude", *prelude.folder / "parsed"};
    if (exists(*prelude.folder / "prelude.h.gch")) {
      prelude.for_preprocessor = {"-fpch-preprocess", "-include", *prelude.folder / "prelude.h"};
    }
    return prelude;
  }
  return {};
}

}  // namespace unfold::capture

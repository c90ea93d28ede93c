#include "unfold/languages/c/adaptation.hpp"

#include <glib.h>

#include "unfold/core/unicode.hpp"
#include "unfold/host/input.hpp"
#include "unfold/languages/c/source_text.hpp"
#include "unfold/languages/c/windows.hpp"
#include "unfold/languages/c/written_main.hpp"

namespace unfold::capture {
namespace {

std::string in_c_quotes(const std::filesystem::path& path) {
  const std::unique_ptr<gchar, decltype(&g_free)> name(g_strescape(path.c_str(), nullptr), g_free);
  return fmt::format("\"{}\"", name.get());
}

/// Its names could clash with those of a program that does without it.
bool needs_library(const std::string& text, const Toolchain& tools, bool confined,
                   const std::filesystem::path& folder) {
  if (!included_names(text).empty()) return false;
  const Words check = {"-Werror=implicit-function-declaration", "-fsyntax-only", "-x",
                       tools.language(), "-"};
  return run_build_step(tools.command + tools.flags + check, tools.readable, folder, confined,
                        ProgramInput::of_bytes(text))
             .status != 0;
}

}  // namespace

Adapted adapted(const Sources& sources, const Toolchain& tools, const ProgramRequest& request,
                const std::filesystem::path& folder) {
  const std::filesystem::path windows = folder / "windows";
  create_directory(windows);
  const std::string text = decoded(sources.text);
  Adapted source{.file = sources.file.string().starts_with('-') ? "." / sources.file : sources.file,
                 .text = tools.is_c ? text : with_int_main(text),
                 .flags = {"-idirafter", windows}};
  std::string with_headers = text;
  for (const auto& header : tools.headers) with_headers += "\n" + read_file(header, SIZE_MAX);
  if (const std::string header = write_windows_headers(with_headers, windows); !header.empty()) {
    source.flags = source.flags + Words{"-include", header};
  }
  if (source.text == text && !sources.is_converted && request.call.empty()) return source;

  std::string copy = fmt::format("#line 1 {}\n{}\n\n", in_c_quotes(source.file), source.text);
  if (!request.call.empty()) {
    // In a header, so that the call is on no line of the user's file.
    write_file(folder / "unfold_call.h", main_for(request.call, bare_code(text)));
    const std::string library =
        needs_library(text, tools, request.confined, folder) ? usual_includes(tools.is_c) : "";
    copy =
        fmt::format("{}{}#define main {}\n{}#include \"unfold_call.h\"\n", library,
                    missing_node_types(bare_code(with_headers), tools.is_c), displaced_main, copy);
    source.text.insert(0, library);
  }
  source.flags = source.flags + Words{"-iquote", absolute(source.file).parent_path()};
  source.file = folder / "adapted";
  write_file(source.file, copy);
  return source;
}

}  // namespace unfold::capture

#include "unfold/languages/c/windows.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "unfold/core/words.hpp"
#include "unfold/host/scratch_file.hpp"
#include "unfold/languages/c/source_text.hpp"

namespace unfold::capture {
namespace {

struct StandIn {
  std::string_view names;
  std::string_view text;
};

/// There is no console, so nothing waits for a key, sleeps or changes colour.
constexpr std::array windows_headers = {
    StandIn{"conio.h", R"(
static __inline int getch(void) { return '\r'; }
static __inline int kbhit(void) { return 1; }
#define _getch getch
#define getche getch
#define _getche getch
#define _kbhit kbhit
)"},
    StandIn{"windows.h", R"(
#include <stdlib.h>
#include <string.h>
typedef void* HANDLE;
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned DWORD, UINT;
typedef struct { short X, Y; } COORD;
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };
#define TRUE 1
#define FALSE 0
#define GetStdHandle(which) ((HANDLE)0)
#define Sleep(milliseconds) ((void)(milliseconds))
#define SetConsoleCP(page) 1
#define SetConsoleOutputCP(page) 1
#define SetConsoleTitle(title) 1
#define SetConsoleTextAttribute(console, colour) 1
#define SetConsoleCursorPosition(...) 1
)"},
    StandIn{"stdafx.h pch.h tchar.h", R"(
#include <stdio.h>
#include <stdlib.h>
#define _tmain main
#define _TCHAR char
#define TCHAR char
#define _T(text) text
)"},
    StandIn{"process.h dos.h targetver.h sdkddkver.h", "#include <stdlib.h>\n"},
    StandIn{"iostream.h", "#include <iostream>\nusing namespace std;\n"},
};

/// Each name is defined only for a program that uses it, and has none of its own.
constexpr std::array windows_names = {
    StandIn{"scanf_s", "(...) unfold_scan(stdin, 0, __VA_ARGS__)"},
    StandIn{"fscanf_s", "(file, ...) unfold_scan(file, 0, __VA_ARGS__)"},
    StandIn{"sscanf_s", "(text, ...) unfold_scan(0, text, __VA_ARGS__)"},
    StandIn{"printf_s", " printf"},
    StandIn{"fprintf_s", " fprintf"},
    StandIn{"sprintf_s", " unfold_sprintf_s"},
    StandIn{"strcpy_s", "(to, ...) (strcpy(to, (__VA_ARGS__)), 0)"},
    StandIn{"strcat_s", "(to, ...) (strcat(to, (__VA_ARGS__)), 0)"},
    StandIn{"gets_s", "(to, ...) unfold_get_line(to)"},
    StandIn{"gets", "(to) unfold_get_line(to)"},
    StandIn{"fopen_s", "(file, name, mode) ((*(file) = fopen(name, mode)) == 0)"},
    StandIn{"freopen_s", "(file, name, mode, old) ((*(file) = freopen(name, mode, old)) == 0)"},
    StandIn{"_countof", "(array) (sizeof(array) / sizeof *(array))"},
    StandIn{"errno_t", " int"},
    StandIn{"__int64", " long long"},
    StandIn{"clrscr", "() ((void)0)"},
};

constexpr std::string_view windows_preface = R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define unfold_get_line(to) (*(to) = 0, scanf("%[^\n]", to) < 0 ? (char*)0 : (getchar(), to))
#ifdef __cplusplus
extern "C" int unfold_scan(FILE* file, const char* text, const char* format, ...);
#define unfold_sprintf_s(to, ...) unfold_print_into(to, sizeof(to), __VA_ARGS__)
template <class... Values>
int unfold_print_into(char* to, size_t size, const char* format, Values... values) {
  return snprintf(to, size, format, values...);
}
template <class... Values>
int unfold_print_into(char* to, size_t, size_t size, const char* format, Values... values) {
  return snprintf(to, size, format, values...);
}
#else
int unfold_scan(FILE* file, const char* text, const char* format, ...);
#define unfold_sprintf_s snprintf
#endif
)";

}  // namespace

std::string write_windows_headers(std::string_view text, const std::filesystem::path& folder) {
  // On Windows, `system("pause")` needs no header of its own.
  bool lacks_system = text.contains("system(\"");
  for (const std::string& quoted : included_names(text)) {
    const std::string name = quoted.substr(1, quoted.size() - 2);
    if (name == "stdlib.h" || name == "cstdlib" || name == "iostream") lacks_system = false;
    for (const auto& [names, header] : windows_headers) {
      if (!std::ranges::contains(split(names, ' '), lower_case(name))) continue;
      write_file(folder / name, fmt::format("#pragma once\n{}", header));
    }
  }
  const std::string code = bare_code(text);
  std::string macros;
  for (const auto& [name, definition] : windows_names) {
    const std::vector<std::size_t> uses = places_of(name, code);
    const bool is_own = !definitions_of(name, code).empty() ||
                        (!uses.empty() && word_before(uses[0], code) == "int");
    if (!uses.empty() && !is_own) macros += fmt::format("#define {}{}\n", name, definition);
  }
  if (macros.empty() && !lacks_system) return "";
  write_file(folder / "unfold_windows.h", fmt::format("{}{}", windows_preface, macros));
  return "unfold_windows.h";
}

std::string with_int_main(std::string text) {
  const std::string code = bare_code(text);
  for (const FunctionText& main : definitions_of("main", code)) {
    const std::string_view result = word_before(main.name, code);
    if (result != "void") continue;
    const std::string_view body =
        std::string_view(code).substr(main.body, closing_of(main.body, code) - main.body);
    std::vector<std::size_t> returns = places_of("return", body);
    std::ranges::reverse(returns);
    for (const std::size_t at : returns) {
      const std::size_t end = at + std::size("return") - 1;
      const std::size_t lambda = std::min(body.find("]("), body.find("] ("));
      const std::size_t lambda_body = body.find('{', lambda);
      const bool is_lambdas = lambda_body < at && at < closing_of(lambda_body, body);
      if (!is_lambdas && trimmed(body.substr(end)).starts_with(';'))
        text.insert(main.body + end, " 0");
    }
    return text.replace(result.data() - code.data(), result.size(), "int ");
  }
  return text;
}

}  // namespace unfold::capture

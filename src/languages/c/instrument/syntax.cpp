#include "unfold/languages/c/instrument/syntax.hpp"

#include <array>

#include <glib.h>

#include "unfold/core/error.hpp"
#include "unfold/host/scratch_file.hpp"

namespace unfold::capture {
namespace {

constexpr std::string_view outline_name = "unfold_outline";

std::string taken(CXString string) {
  const char* letters = clang_getCString(string);
  std::string text = letters == nullptr ? "" : letters;
  clang_disposeString(string);
  return text;
}

unsigned offset_of(CXSourceLocation location) {
  unsigned offset = 0;
  clang_getFileLocation(location, nullptr, nullptr, nullptr, &offset);
  return offset;
}

/// Expanded once already, the user's code may be inside a macro only by an accident of naming.
bool in_main_file(CXSourceLocation location) {
  CXFile file = nullptr;
  clang_getFileLocation(location, &file, nullptr, nullptr, nullptr);
  return file != nullptr && taken(clang_getFileName(file)).ends_with(outline_name);
}

const char* standard_flag(Language language, long standard) {
  if (language == Language::c) {
    return standard > 201710 ? "-std=gnu2x" : standard > 0 ? "-std=gnu17" : "-std=gnu89";
  }
  constexpr std::array<std::pair<long, const char*>, 5> after = {{{202002, "-std=gnu++2b"},
                                                                  {201703, "-std=gnu++20"},
                                                                  {201402, "-std=gnu++17"},
                                                                  {201103, "-std=gnu++14"},
                                                                  {199711, "-std=gnu++11"}}};
  for (const auto& [earlier, flag] : after) {
    if (standard > earlier) return flag;
  }
  return "-std=gnu++98";
}

std::vector<SyntaxError> errors_of(CXTranslationUnit unit) {
  std::vector<SyntaxError> errors;
  for (unsigned index = 0; index < clang_getNumDiagnostics(unit); ++index) {
    CXDiagnostic diagnostic = clang_getDiagnostic(unit, index);
    const CXSourceLocation location = clang_getDiagnosticLocation(diagnostic);
    if (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error && in_main_file(location)) {
      errors.push_back({offset_of(location), taken(clang_getDiagnosticSpelling(diagnostic))});
    }
    clang_disposeDiagnostic(diagnostic);
  }
  return errors;
}

}  // namespace

Syntax parse(const Preprocessed& source, Language language,
             const std::vector<std::filesystem::path>& include_folders,
             const std::filesystem::path& scratch) {
  std::vector<const char*> flags = {language == Language::c ? "-xc" : "-xc++",
                                    standard_flag(language, source.standard()),
                                    "-Wno-everything",
                                    "-ferror-limit=0",
                                    "-fno-spell-checking",
                                    "-Ulinux",
                                    "-Uunix"};
  for (const std::filesystem::path& folder : include_folders) {
    flags.insert(flags.end(), {"-idirafter", folder.c_str()});
  }
  // The indexer would free text given in memory while the syntax still points into it.
  const std::filesystem::path file = scratch / outline_name;
  write_file(file, source.outline());

  // Only the indexer will skip the bodies of the functions in system headers, and those alone.
  IndexerCallbacks no_callbacks{};
  CXTranslationUnit unit = nullptr;
  clang_indexSourceFile(clang_IndexAction_create(clang_createIndex(0, 0)), nullptr, &no_callbacks,
                        sizeof no_callbacks, CXIndexOpt_SkipParsedBodiesInSession, file.c_str(),
                        flags.data(), static_cast<int>(flags.size()), nullptr, 0, &unit,
                        CXTranslationUnit_KeepGoing);
  if (unit == nullptr) fail("libclang cannot read the program");

  Syntax syntax{children(clang_getTranslationUnitCursor(unit)), errors_of(unit)};
  std::erase_if(syntax.declarations, [](CXCursor cursor) { return !is_users(cursor); });
  return syntax;
}

std::vector<CXCursor> children(CXCursor cursor) {
  std::vector<CXCursor> found;
  clang_visitChildren(
      cursor,
      [](CXCursor child, CXCursor, CXClientData list) {
        static_cast<std::vector<CXCursor>*>(list)->push_back(child);
        return CXChildVisit_Continue;
      },
      &found);
  return found;
}

std::string name_of(CXCursor cursor) { return taken(clang_getCursorSpelling(cursor)); }

std::string spelling_of(CXType type) { return taken(clang_getTypeSpelling(type)); }

Span span_of(CXCursor cursor) {
  const CXSourceRange range = clang_getCursorExtent(cursor);
  return {offset_of(clang_getRangeStart(range)), offset_of(clang_getRangeEnd(range))};
}

unsigned offset_of(CXCursor cursor) { return offset_of(clang_getCursorLocation(cursor)); }

bool is_users(CXCursor cursor) { return in_main_file(clang_getCursorLocation(cursor)); }

bool is_function(CXCursor cursor) {
  switch (cursor.kind) {
    case CXCursor_FunctionDecl:
    case CXCursor_FunctionTemplate:
    case CXCursor_CXXMethod:
    case CXCursor_Constructor:
    case CXCursor_Destructor:
    case CXCursor_ConversionFunction: return true;
    default: return false;
  }
}

bool is_class(CXCursor cursor) {
  switch (cursor.kind) {
    case CXCursor_StructDecl:
    case CXCursor_ClassDecl:
    case CXCursor_ClassTemplate:
    case CXCursor_ClassTemplatePartialSpecialization: return true;
    default: return false;
  }
}

bool is_in_template(CXCursor declaration) {
  for (; clang_isDeclaration(declaration.kind) != 0;
       declaration = clang_getCursorSemanticParent(declaration)) {
    if (clang_getTemplateCursorKind(declaration) != CXCursor_NoDeclFound) return true;
  }
  return false;
}

CXCursor stripped(CXCursor expression) {
  while (expression.kind == CXCursor_UnexposedExpr || expression.kind == CXCursor_ParenExpr) {
    const std::vector<CXCursor> inside = children(expression);
    if (inside.size() != 1) break;
    expression = inside.front();
  }
  return expression;
}

bool matches(std::string_view text, const std::string& pattern) {
  return g_regex_match_simple(pattern.c_str(), std::string(text).c_str(), G_REGEX_RAW, {}) != 0;
}

}  // namespace unfold::capture

#include "unfold/languages/c/instrument/syntax.hpp"

#include <algorithm>
#include <array>
#include <map>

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

unsigned file_offset(CXSourceLocation location) {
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

/// The keywords of C23, in terms that an older libclang knows.
constexpr std::array new_c_keywords = {"-Dbool=_Bool",
                                       "-Dtrue=((_Bool)1)",
                                       "-Dfalse=((_Bool)0)",
                                       "-Dnullptr=((void*)0)",
                                       "-Dconstexpr=const",
                                       "-Dauto=__auto_type",
                                       "-Dstatic_assert=_Static_assert",
                                       "-Dalignas=_Alignas",
                                       "-Dalignof=_Alignof",
                                       "-Dthread_local=_Thread_local"};

/// An explicit `this` parameter is read as an ordinary one.
std::string without_explicit_this(std::string outline) {
  for (std::size_t at = 0; (at = outline.find("this", at)) != std::string::npos; ++at) {
    const std::size_t before = outline.find_last_not_of(" \t\n", at - 1);
    constexpr std::size_t enough = 40;
    if (before < at && outline[before] == '(' &&
        matches(outline.substr(at, enough), R"(^this\s+\w)")) {
      outline.replace(at, 4, 4, ' ');
    }
  }
  return outline;
}

/// The first token at or after a place.
std::string token_at(CXSourceLocation place, CXCursor cursor) {
  CXTranslationUnit unit = clang_Cursor_getTranslationUnit(cursor);
  CXToken* tokens = nullptr;
  unsigned count = 0;
  clang_tokenize(unit, clang_getRange(place, place), &tokens, &count);
  std::string spelling = count == 0 ? "" : taken(clang_getTokenSpelling(unit, tokens[0]));
  clang_disposeTokens(unit, tokens, count);
  return spelling;
}

std::vector<SyntaxError> errors_of(CXTranslationUnit unit) {
  std::vector<SyntaxError> errors;
  for (unsigned index = 0; index < clang_getNumDiagnostics(unit); ++index) {
    CXDiagnostic diagnostic = clang_getDiagnostic(unit, index);
    const CXSourceLocation location = clang_getDiagnosticLocation(diagnostic);
    if (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error && in_main_file(location)) {
      errors.push_back({file_offset(location), taken(clang_getDiagnosticSpelling(diagnostic))});
    }
    clang_disposeDiagnostic(diagnostic);
  }
  return errors;
}

std::vector<const char*> parser_flags(const Preprocessed& source, Language language,
                                      const std::vector<std::filesystem::path>& include_folders) {
  std::vector<const char*> flags = {language == Language::c ? "-xc" : "-xc++",
                                    standard_flag(language, source.standard()),
                                    "-Wno-everything",
                                    "-ferror-limit=0",
                                    "-fno-spell-checking",
                                    "-Ulinux",
                                    "-Uunix"};
  if (language == Language::c && source.standard() > 202000) {
    flags.append_range(new_c_keywords);
  }
  for (const std::filesystem::path& folder : include_folders) {
    flags.insert(flags.end(), {"-idirafter", folder.c_str()});
  }
  return flags;
}

}  // namespace

void save_prelude(const Preprocessed& source,
                  const std::vector<std::filesystem::path>& include_folders,
                  const std::filesystem::path& prelude) {
  std::vector<const char*> flags = parser_flags(source, Language::cpp, include_folders);
  flags.push_back("-xc++-header");
  const std::filesystem::path file = prelude.string() + ".h";
  write_file(file, source.outline());
  CXTranslationUnit unit = clang_parseTranslationUnit(
      clang_createIndex(0, 0), file.c_str(), flags.data(), static_cast<int>(flags.size()), nullptr,
      0,
      CXTranslationUnit_ForSerialization | CXTranslationUnit_Incomplete |
          CXTranslationUnit_SkipFunctionBodies | CXTranslationUnit_KeepGoing);
  if (unit == nullptr || clang_saveTranslationUnit(unit, prelude.c_str(), 0) != CXSaveError_None) {
    fail("libclang cannot save the headers");
  }
}

Syntax parse(const Preprocessed& source, Language language,
             const std::vector<std::filesystem::path>& include_folders,
             const std::filesystem::path& scratch, const std::filesystem::path& prelude) {
  std::vector<const char*> flags = parser_flags(source, language, include_folders);
  if (!prelude.empty()) flags.insert(flags.end(), {"-include-pch", prelude.c_str()});
  // The indexer would free text given in memory while the syntax still points into it.
  const std::filesystem::path file = scratch / outline_name;
  write_file(file, without_explicit_this(source.outline()));

  // Only the indexer will skip the bodies of the functions in system headers, and those alone.
  IndexerCallbacks no_callbacks{};
  CXIndex without_prelude = clang_createIndex(1, 0);
  CXTranslationUnit unit = nullptr;
  clang_indexSourceFile(clang_IndexAction_create(without_prelude), nullptr, &no_callbacks,
                        sizeof no_callbacks, CXIndexOpt_SkipParsedBodiesInSession, file.c_str(),
                        flags.data(), static_cast<int>(flags.size()), nullptr, 0, &unit,
                        CXTranslationUnit_KeepGoing);
  if (unit == nullptr) fail("libclang cannot read the program");

  Syntax syntax{children(clang_getTranslationUnitCursor(unit)), errors_of(unit)};
  // The list also has the members that were made from templates, such as a generic lambda's.
  std::erase_if(syntax.declarations, [](CXCursor cursor) {
    return !is_users(cursor) || is_class(clang_getCursorLexicalParent(cursor));
  });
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
  return {file_offset(clang_getRangeStart(range)), file_offset(clang_getRangeEnd(range))};
}

unsigned offset_of(CXCursor cursor) { return file_offset(clang_getCursorLocation(cursor)); }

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

bool is_pack(CXCursor parameter) {
  return spelling_of(clang_getCursorType(parameter)).ends_with("...");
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

bool is_constant(CXType type) {
  type = clang_getCanonicalType(type);
  const bool is_own_const = clang_isConstQualifiedType(type) != 0;
  while (clang_getArrayElementType(type).kind != CXType_Invalid)
    type = clang_getArrayElementType(type);
  return (is_own_const || clang_isConstQualifiedType(type) != 0) &&
         (type.kind != CXType_Pointer || is_constant(clang_getPointeeType(type)));
}

std::string operator_of(CXCursor expression) {
  const CXCursor operand = children(expression).front();
  const CXSourceLocation at = span_of(operand).begin > span_of(expression).begin
                                  ? clang_getRangeStart(clang_getCursorExtent(expression))
                                  : clang_getRangeEnd(clang_getCursorExtent(operand));
  return token_at(at, expression);
}

std::vector<CXCursor> arguments_in(CXCursor call) {
  std::vector<CXCursor> arguments(std::max(clang_Cursor_getNumArguments(call), 0));
  for (unsigned index = 0; index < arguments.size(); ++index) {
    arguments[index] = clang_Cursor_getArgument(call, index);
  }
  return arguments;
}

std::string called_name(CXCursor call) {
  const CXCursor target = clang_getCursorReferenced(call);
  if (is_function(target)) return name_of(target);
  const std::vector<CXCursor> inside = children(call);
  if (inside.empty() || !is_dependent_name(stripped(inside.front()))) return "";
  return token_at(clang_getCursorLocation(stripped(inside.front())), call);
}

bool is_dependent_name(CXCursor callee) {
  if (callee.kind != CXCursor_DeclRefExpr && callee.kind != CXCursor_MemberRefExpr) return false;
  const CXCursorKind kind = clang_getCursorReferenced(callee).kind;
  return kind != CXCursor_VarDecl && kind != CXCursor_ParmDecl && kind != CXCursor_FieldDecl;
}

bool may_name_users_function(CXCursor callee) {
  const CXCursor overloads = clang_getCursorReferenced(callee);
  for (unsigned index = 0; index < clang_getNumOverloadedDecls(overloads); ++index) {
    if (is_users(clang_getOverloadedDecl(overloads, index))) return true;
  }
  return false;
}

std::string on_one_line(std::string_view text) {
  std::string line;
  for (std::size_t at = 0;
       (at = text.find_first_not_of(" \t\r\n", at)) != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(" \t\r\n", at);
    line.append(line.empty() ? "" : " ").append(text.substr(at, end - at));
    at = end;
  }
  return line;
}

bool matches(std::string_view text, const std::string& pattern) {
  static std::map<std::string, GRegex*> compiled;
  GRegex*& regex = compiled[pattern];
  if (regex == nullptr) regex = g_regex_new(pattern.c_str(), G_REGEX_RAW, {}, nullptr);
  return regex != nullptr && !text.empty() &&
         g_regex_match_full(regex, text.data(), std::ssize(text), 0, {}, nullptr, nullptr) != 0;
}

}  // namespace unfold::capture

#include "unfold/languages/c/instrument/values.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace unfold::capture {
namespace {

constexpr const char* unknown = "unfold_put_unknown()";

bool is_char(CXType type) {
  const CXTypeKind kind = clang_getCanonicalType(type).kind;
  return kind == CXType_Char_S || kind == CXType_Char_U;
}

bool is_array(CXType type) { return clang_getArrayElementType(type).kind != CXType_Invalid; }

/// The `unfold_put_` function for a number, or nothing.
std::string_view number_kind(CXType type) {
  if (is_char(type)) return "char";
  if (type.kind == CXType_Bool) return "bool";
  if (type.kind == CXType_Float) return "float";
  if (type.kind == CXType_Double || type.kind == CXType_LongDouble) return "double";
  if (type.kind >= CXType_UChar && type.kind <= CXType_ULongLong) return "unsigned";
  if (type.kind >= CXType_SChar && type.kind <= CXType_LongLong) return "signed";
  return "";
}

std::string put_enumerator(const std::string& value, const std::string& names) {
  return fmt::format("unfold_put_enumerator((long long)({}), {})", value, names);
}

/// Puts the parts between brackets, until the value is too long.
std::string put_parts(const std::vector<std::string>& parts, std::string_view brackets) {
  std::string code = fmt::format(R"((unfold_put("{}"), )", brackets[0]);
  for (int index = 0; const std::string& part : parts) {
    code += fmt::format("unfold_put_part({}) && ({}, 1) && ", index++, part);
  }
  return code + fmt::format(R"(1, unfold_put("{}")))", brackets[1]);
}

std::vector<CXCursor> fields_of(CXCursor definition) {
  std::vector<CXCursor> fields = children(definition);
  std::erase_if(fields, [](CXCursor member) {
    if (member.kind == CXCursor_FieldDecl) return name_of(member).empty();
    return clang_Cursor_isAnonymousRecordDecl(member) == 0;
  });
  return fields;
}

/// `room` is how many more parts may be written, so that the code for a large array stays small.
std::string put_in_c(const std::string& value, CXType written, int& room) {
  const CXType type = clang_getCanonicalType(written);
  --room;
  if (const std::string_view kind = number_kind(type); !kind.empty()) {
    return fmt::format("unfold_put_{}({})", kind, value);
  }
  if (type.kind == CXType_Enum) return put_enumerator(value, enumerators_of(type));
  if (type.kind == CXType_Pointer) {
    return fmt::format("unfold_put_{}pointer((const void*){})",
                       is_char_pointer(type) ? "char_" : "", value);
  }
  std::vector<std::string> parts;
  const auto add = [&](const std::string& part, CXType part_type) {
    const bool fits = room > 0;
    parts.push_back(fits ? put_in_c(part, part_type, room) : unknown);
    return fits;
  };
  if (type.kind == CXType_ConstantArray) {
    const CXType element = clang_getArrayElementType(type);
    const long long size = clang_getArraySize(type);
    if (is_char(element)) return fmt::format("unfold_put_string({}, {})", value, size);
    for (int index = 0; index < size && add(fmt::format("{}[{}]", value, index), element);) ++index;
    return put_parts(parts, "[]");
  }
  const CXCursor definition = clang_getTypeDeclaration(type);
  if (definition.kind != CXCursor_StructDecl || !is_users(definition)) return unknown;
  for (const CXCursor field : fields_of(definition)) {
    const bool is_named = field.kind == CXCursor_FieldDecl;
    if (!add(value + "." + name_of(field), is_named ? clang_getCursorType(field) : CXType{})) break;
  }
  return put_parts(parts, "{}");
}

}  // namespace

bool is_scalar(CXType type) {
  type = clang_getCanonicalType(type);
  return !number_kind(type).empty() || type.kind == CXType_Enum || type.kind == CXType_Pointer;
}

bool is_char_pointer(CXType type) {
  type = clang_getCanonicalType(type);
  if (is_array(type)) return is_char(clang_getArrayElementType(type));
  return type.kind == CXType_Pointer && is_char(clang_getPointeeType(type));
}

std::string enumerators_of(CXType type) {
  type = clang_getCanonicalType(type);
  if (type.kind != CXType_Enum) return "";
  std::string names;
  for (const CXCursor member : children(clang_getTypeDeclaration(type))) {
    if (member.kind != CXCursor_EnumConstantDecl) continue;
    names += fmt::format("{}={},", clang_getEnumConstantDeclValue(member), name_of(member));
  }
  return '"' + names + '"';
}

std::string put_value(const std::string& variable, CXType type, Language language) {
  if (const std::string names = enumerators_of(type); !names.empty()) {
    return put_enumerator(variable, names);
  }
  if (language == Language::cpp) return fmt::format("::unfold_probe::guarded({})", variable);
  const CXType canonical = clang_getCanonicalType(type);
  if (is_array(canonical) || canonical.kind == CXType_FunctionProto) {
    return fmt::format("unfold_put_{}pointer((const void*){})",
                       is_char_pointer(type) ? "char_" : "", variable);
  }
  int room = 32;
  return put_in_c(variable, type, room);
}

std::string showing_members(CXCursor definition) {
  std::vector<std::string> parts;
  // The object may have more than these fields, from a base class or a derived one.
  if (std::ranges::any_of(children(definition), [](CXCursor member) {
        return member.kind == CXCursor_CXXBaseSpecifier || clang_CXXMethod_isVirtual(member) != 0;
      })) {
    parts.emplace_back(unknown);
  }
  for (const CXCursor field : fields_of(definition)) {
    const std::string value = "this->" + name_of(field);
    const std::string names = enumerators_of(clang_getCursorType(field));
    parts.push_back(field.kind != CXCursor_FieldDecl ? unknown
                    : names.empty()                  ? "::unfold_probe::put(" + value + ")"
                                                     : put_enumerator(value, names));
  }
  // As a template it costs nothing unless it is used; but not in a function or `extern "C"`.
  CXCursor around = definition;
  while (is_class(around)) around = clang_getCursorSemanticParent(around);
  const bool as_template =
      around.kind == CXCursor_TranslationUnit || around.kind == CXCursor_Namespace;
  return fmt::format("public: typedef void unfold_shown; {} const {{ {}; }}",
                     as_template ? "template <class unfold_T> void unfold_show(unfold_T)"
                                 : "void unfold_show(int)",
                     put_parts(parts, "{}"));
}

}  // namespace unfold::capture

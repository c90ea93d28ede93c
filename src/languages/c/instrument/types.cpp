#include "unfold/languages/c/instrument/types.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "unfold/core/words.hpp"
#define UNFOLD_DECLARATIONS_ONLY
#include "unfold/probe.h"
// The hooks build on the probe.
#include "unfold/languages/c/runtime/hooks.h"

namespace unfold::capture {
namespace {

constexpr const char* unknown_entry = "'?', 0";

/// As in `unfold_type`, or 0 if it is no number.
char number_kind(CXType type) {
  if (type.kind == CXType_Char_S || type.kind == CXType_Char_U) return 'c';
  if (type.kind == CXType_Bool) return 'b';
  if (type.kind >= CXType_Float && type.kind <= CXType_LongDouble) return 'f';
  if (type.kind >= CXType_UChar && type.kind <= CXType_UInt128) return 'u';
  if (type.kind >= CXType_SChar && type.kind <= CXType_Int128) return 'i';
  return 0;
}

CXType innermost_of(CXType type) {
  while (element_of(type).kind != CXType_Invalid) type = element_of(type);
  return type;
}

std::string enumerators_of(CXCursor definition) {
  std::string names;
  for (const CXCursor member : children(definition)) {
    if (member.kind != CXCursor_EnumConstantDecl) continue;
    names += fmt::format("{}={},", clang_getEnumConstantDeclValue(member), name_of(member));
  }
  return names;
}

std::vector<CXCursor> fields_of(CXCursor definition) {
  std::vector<CXCursor> fields = children(definition);
  std::erase_if(fields, [](CXCursor member) {
    if (member.kind == CXCursor_FieldDecl) return name_of(member).empty();
    return clang_Cursor_isAnonymousRecordDecl(member) == 0;
  });
  return fields;
}

/// A struct with no name of its own goes by its typedef's.
std::string record_name(CXCursor definition) {
  std::string name = name_of(definition);
  if (name.empty()) name = spelling_of(clang_getCursorType(definition));
  return matches(name, R"(^[\w:\x80-\xFF]+$)") ? name : "struct";
}

/// Whether it points to others of its own type, and so is a node more likely than an array's item.
bool is_linked(CXType type) {
  const CXCursor definition = clang_getTypeDeclaration(type);
  const std::string itself = R"(\b)" + record_name(definition) + R"(\b)";
  return std::ranges::any_of(fields_of(definition), [&](CXCursor field) {
    return matches(spelling_of(clang_getCanonicalType(clang_getCursorType(field))), itself);
  });
}

int subscripts_of(const std::string& name, std::string_view code) {
  constexpr std::string_view subscript = R"(\s*(\[(?:[^\[\]]|(?-1))*\]))";
  const std::string once = fmt::format(R"(\b{}\)?{})", name, subscript);
  return !matches(code, once) ? 0 : matches(code, once + R"(\s*\[)") ? 2 : 1;
}

}  // namespace

bool is_scalar(CXType type) {
  type = clang_getCanonicalType(type);
  return number_kind(type) != 0 || type.kind == CXType_Enum || type.kind == CXType_Pointer;
}

bool is_array(CXType type) {
  return clang_getArrayElementType(clang_getCanonicalType(type)).kind != CXType_Invalid;
}

bool is_reference(CXType type) {
  const CXTypeKind kind = clang_getCanonicalType(type).kind;
  return kind == CXType_LValueReference || kind == CXType_RValueReference;
}

CXType referred_type(CXType type) {
  type = clang_getCanonicalType(type);
  return is_reference(type) ? clang_getCanonicalType(clang_getPointeeType(type)) : type;
}

CXType element_of(CXType type) {
  type = clang_getCanonicalType(type);
  return clang_getCanonicalType(type.kind == CXType_Pointer ? clang_getPointeeType(type)
                                                            : clang_getArrayElementType(type));
}

Types::Types(const Preprocessed& source, Language language)
    : source_(source),
      language_(language),
      code_(on_one_line(source.outline())),
      entries_{unknown_entry} {}

std::string Types::describe(const std::string& value, CXType type) {
  type = referred_type(type);
  return is_in_table(type) ? entry_for(type) : "::unfold_probe::type_of(" + value + ")";
}

std::string Types::describe_parameter(const std::string& value, CXType type) {
  type = clang_getCanonicalType(type);
  const bool decays = is_array(type) || type.kind == CXType_FunctionProto;
  if (!decays || !is_in_table(type)) return describe(value, type);
  return added(fmt::format("'p', sizeof(void*), {}", entry_for(element_of(type))));
}

int Types::hints(CXCursor variable, std::string_view code) const {
  const CXType written = clang_getCursorType(variable);
  const CXType type = referred_type(written);
  const bool is_const = spelling_of(type).starts_with("const ");
  int hints = is_reference(written) ? unfold_by_reference : 0;
  if (clang_isConstQualifiedType(type) != 0 && hints != 0) hints |= unfold_read_only;
  if (is_const && number_kind(element_of(type)) == 'c') hints |= unfold_read_only;
  const std::string name = name_of(variable);
  if (name.empty() || (is_scalar(type) && type.kind != CXType_Pointer)) return hints;

  if (variable.kind == CXCursor_FieldDecl || code.empty()) code = code_;
  const auto has = [&](std::string_view pattern) {
    return matches(code, fmt::format(fmt::runtime(pattern), name));
  };
  int subscripts = std::max(subscripts_of(name, code), is_array(type) ? 1 : 0);
  if (has(R"((?<![*>.\w])(?<!\* ){0}\s*(\+|-(?!>))|(\+\+|--)\s*{0}\b(?!\s*->)|&\s*{0}\s*\[)") ||
      has(R"(\*\s*{0}\s*(\+\+|--))")) {
    hints |= unfold_walks;
    subscripts = std::max(subscripts, 1);
  }
  if (has(R"((?<![*>.\w])(?<!\* ){0}\s*(-(?!>)|[<>]|[=!]=(?!\s*(0|\(|__null|nullptr))))") ||
      has(R"(([<>=!]=|<|(?<!-)[>-])\s*{0}\b(?!\s*(\[|->)))")) {
    hints |= unfold_bounds_it;
  }
  const CXType element = element_of(type);
  if (subscripts > 0 || element.kind == CXType_Invalid) return hints | subscripts;
  if (number_kind(element) != 'c' && (hints & unfold_bounds_it) == 0 &&
      has(R"(([^\w\s)\]]|\breturn|\belse)\s*\*\s*{0}\b)")) {
    return hints | unfold_single;
  }
  // It is only passed on, perhaps to a function that has the same name for it.
  return hints | (is_linked(element) ? 0 : subscripts_of(name, code_));
}

bool Types::is_in_table(CXType type) const {
  if (language_ == Language::c) return true;
  for (CXType part = type; part.kind != CXType_Invalid; part = element_of(part)) {
    if (part.kind == CXType_DependentSizedArray) return false;
  }
  const CXType innermost = innermost_of(type);
  return is_scalar(innermost) && clang_Type_getSizeOf(innermost) > 0;
}

std::string Types::added(std::string entry) {
  entries_.push_back(std::move(entry));
  return fmt::format("unfold_types + {}", entries_.size() - 1);
}

std::string Types::entry_for(CXType type) {
  type = clang_getCanonicalType(type);
  const auto [known, is_new] = places_.emplace(type.data[0], entries_.size());
  const std::size_t place = known->second;
  if (!is_new) return fmt::format("unfold_types + {}", place);
  std::string reference = added(unknown_entry);
  const long long size = clang_Type_getSizeOf(type);
  const CXCursor definition = clang_getTypeDeclaration(type);
  std::string entry = unknown_entry;
  if (size <= 0) return reference;
  if (const char kind = number_kind(type); kind != 0) {
    entry = fmt::format("'{}', {}", kind, size);
  } else if (type.kind == CXType_Pointer || type.kind == CXType_ConstantArray) {
    entry =
        fmt::format("'{}', {}, {}", is_array(type) ? 'a' : 'p', size, entry_for(element_of(type)));
  } else if (type.kind == CXType_Enum) {
    entry = fmt::format(R"('e', {}, {}, unfold_put_enumerator, "{}")", size,
                        entry_for(clang_getEnumDeclIntegerType(definition)),
                        enumerators_of(definition));
  } else if (definition.kind == CXCursor_StructDecl && is_users(definition)) {
    entry = struct_entry(type, place);
  }
  entries_[place] = entry;
  return reference;
}

std::string Types::struct_entry(CXType type, std::size_t place) {
  const CXCursor definition = clang_getTypeDeclaration(type);
  std::string fields = fmt::format(R"({{"{}"}}, )", record_name(definition));
  for (const CXCursor field : fields_of(definition)) {
    fields += field.kind != CXCursor_FieldDecl
                  ? R"({"union", unfold_types}, )"
                  : fmt::format(R"({{"{}", {}, {}, {}, {}}}, )", name_of(field),
                                entry_for(clang_getCursorType(field)),
                                clang_Cursor_getOffsetOfField(field),
                                std::max(clang_getFieldDeclBitWidth(field), 0), hints(field, ""));
  }
  fields_ += fmt::format("static const struct unfold_field unfold_fields_{}[] = {{{}{{0}}}};\n",
                         place, fields);
  return fmt::format("'o', {}, 0, unfold_put_struct, unfold_fields_{}", clang_Type_getSizeOf(type),
                     place);
}

std::string Types::showing_member(CXCursor member) {
  if (member.kind != CXCursor_FieldDecl) return R"(unfold_put_field("union", 0, unfold_types, 0);)";
  const CXType type = clang_getCursorType(member);
  const std::string value = "this->" + name_of(member);
  const bool has_names =
      !is_reference(type) && innermost_of(clang_getCanonicalType(type)).kind == CXType_Enum;
  return fmt::format(R"(::unfold_probe::field("{}", {}, {}{});)", name_of(member),
                     is_reference(type) ? "__builtin_addressof(" + value + ")" : value,
                     is_reference(type) ? unfold_single : hints(member, ""),
                     has_names ? ", " + describe(value, type) : "");
}

std::string Types::showing_members(CXCursor definition) {
  std::string code;
  for (const CXCursor base : children(definition)) {
    if (base.kind != CXCursor_CXXBaseSpecifier) continue;
    const std::string specifier = on_one_line(source_.text(span_of(base)));
    std::string name;
    for (const std::string_view word : split(specifier, ' ')) {
      if (!matches(word, "^(public|protected|private|virtual)$")) name.append(word) += ' ';
    }
    if (trimmed(source_.text({span_of(base).end, span_of(definition).end})).starts_with("...")) {
      continue;
    }
    code += fmt::format("::unfold_probe::base((const {}*)this, ::unfold_probe::Rank<2>());", name);
  }
  for (const CXCursor field : fields_of(definition)) code += showing_member(field);
  // As a template it costs nothing unless it is used; but not in a function or `extern "C"`.
  CXCursor around = definition;
  while (is_class(around)) around = clang_getCursorSemanticParent(around);
  const bool as_template =
      around.kind == CXCursor_TranslationUnit || around.kind == CXCursor_Namespace;
  return fmt::format(R"(public: typedef void unfold_shown; {} const {{ {} return "{}"; }})",
                     as_template ? "template <class unfold_T> const char* unfold_fields(unfold_T)"
                                 : "const char* unfold_fields(int)",
                     code, record_name(definition));
}

std::string Types::definitions() const {
  std::string code = fields_ + "const struct unfold_type unfold_types[] = {";
  for (const std::string& entry : entries_) code += "{" + entry + "}, ";
  return code + "};\n";
}

}  // namespace unfold::capture

#include "unfold/languages/c/instrument/statements.hpp"

#include <array>

namespace unfold::capture {
namespace {

void add_locals(CXCursor declaration, unsigned scope_end, Mark mark, Definition& function) {
  const bool is_binding =
      declaration.kind == CXCursor_UnexposedDecl && children(declaration).empty();
  if (declaration.kind != CXCursor_VarDecl && !is_binding) {
    if (declaration.kind != CXCursor_DeclStmt && declaration.kind != CXCursor_UnexposedDecl) return;
    for (const CXCursor child : children(declaration)) add_locals(child, scope_end, mark, function);
  } else if (!name_of(declaration).empty() && clang_isInvalidDeclaration(declaration) == 0 &&
             clang_Cursor_hasVarDeclExternalStorage(declaration) != 1) {
    function.variables.push_back({declaration, {offset_of(declaration), scope_end}, mark});
  }
}

}  // namespace

std::optional<Mark> mark_for(CXCursor parent, CXCursor child, bool is_last) {
  const bool is_expression = clang_isExpression(child.kind) != 0;
  if (!is_expression && clang_isStatement(child.kind) == 0) return std::nullopt;
  const auto mark = [&](Mark::Form form) { return Mark{span_of(child).begin, form}; };
  switch (parent.kind) {
    case CXCursor_CaseStmt:
    case CXCursor_CXXForRangeStmt:
      if (!is_last) return std::nullopt;
      break;
    case CXCursor_CompoundStmt: return mark(Mark::Form::statement);
    case CXCursor_IfStmt:
    case CXCursor_WhileStmt:
    case CXCursor_DoStmt:
    case CXCursor_ForStmt:
    case CXCursor_SwitchStmt:
      // libclang lists the variable of `if (int x = f())` and its use, which is no place for a
      // mark.
      if (clang_isDeclaration(children(parent).front().kind) != 0 && !is_last) return std::nullopt;
      break;
    case CXCursor_DefaultStmt:
    case CXCursor_LabelStmt: break;
    default: return std::nullopt;
  }
  if (child.kind == CXCursor_DeclStmt) return std::nullopt;
  return mark(is_expression ? Mark::Form::expression : Mark::Form::branch);
}

bool is_loop(CXCursor statement) {
  return statement.kind == CXCursor_ForStmt || statement.kind == CXCursor_CXXForRangeStmt ||
         statement.kind == CXCursor_WhileStmt || statement.kind == CXCursor_DoStmt;
}

bool is_step(CXCursor parent, const std::vector<CXCursor>& siblings, const CXCursor& child) {
  constexpr std::array idle = {CXCursor_CompoundStmt, CXCursor_CaseStmt,  CXCursor_DefaultStmt,
                               CXCursor_LabelStmt,    CXCursor_NullStmt,  CXCursor_UnexposedStmt,
                               CXCursor_DoStmt,       CXCursor_CXXTryStmt};
  const bool is_increment =
      parent.kind == CXCursor_ForStmt && siblings.size() == 4 && &child == &siblings[2];
  const bool is_static = child.kind == CXCursor_DeclStmt && !children(child).empty() &&
                         clang_Cursor_hasVarDeclGlobalStorage(children(child).front()) == 1;
  return !is_increment && !is_static && !std::ranges::contains(idle, child.kind);
}

bool is_member_array_as_pointer(CXCursor parent, CXCursor child) {
  const CXType type = clang_getCanonicalType(clang_getCursorType(stripped(child)));
  return child.kind == CXCursor_UnexposedExpr && parent.kind != CXCursor_ArraySubscriptExpr &&
         parent.kind != CXCursor_UnexposedExpr && stripped(child).kind == CXCursor_MemberRefExpr &&
         type.kind == CXType_ConstantArray && clang_getArraySize(type) > 1 &&
         clang_getCanonicalType(clang_getCursorType(child)).kind == CXType_Pointer;
}

void note_declaration(CXCursor parent, CXCursor child, CXCursor last, unsigned scope_end,
                      Definition& function) {
  const Mark in_body{span_of(last).begin, Mark::Form::branch};
  switch (parent.kind) {
    case CXCursor_CompoundStmt:
    case CXCursor_CaseStmt:
    case CXCursor_DefaultStmt:
    case CXCursor_LabelStmt: return add_locals(child, scope_end, {span_of(child).end}, function);
    case CXCursor_ForStmt:
    case CXCursor_CXXForRangeStmt: return add_locals(child, span_of(parent).end, in_body, function);
    default: return;
  }
}

}  // namespace unfold::capture

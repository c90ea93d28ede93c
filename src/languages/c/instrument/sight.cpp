#include "unfold/languages/c/instrument/sight.hpp"

#include <algorithm>

#include "unfold/languages/c/instrument/types.hpp"

namespace unfold::capture {
namespace {

using Sight = Probed::Sight;

bool is_plain_number(CXType type) {
  return is_scalar(type) && element_of(type).kind == CXType_Invalid;
}

bool never_changes(CXCursor variable, const Survey& survey) {
  const CXType type = clang_getCursorType(variable);
  if (clang_Cursor_hasVarDeclGlobalStorage(variable) != 1) return false;
  return is_constant(type) || (is_plain_number(type) &&
                               std::ranges::none_of(survey.definitions, [&](const Definition& any) {
                                 return any.effects.changed.contains(key_of(variable));
                               }));
}

/// The variables that outlive a call, as it and all that it calls use them.
struct OuterUse {
  std::map<unsigned, CXCursor> used;
  std::set<unsigned> changed;
  bool sees_more = false;  ///< than those
};

OuterUse outer_use_of(int function, const Survey& survey, const CallGraph& graph) {
  const Definition& traced = survey.definitions[function];
  OuterUse use;
  for (int other = 0; const Definition& callee : survey.definitions) {
    if (const int place = other++; place != function && !graph.reaches(function, place)) continue;
    const Effects& effects = callee.effects;
    use.sees_more |= effects.writes_indirectly || effects.uses_world || callee.error;
    for (const auto& [key, variable] : effects.used) {
      if (!outlives(variable, callee) || !outlives(variable, traced)) continue;
      if (traced.is_lambda() && name_of(variable) == traced.name) continue;
      use.used.emplace(key, variable);
      if (effects.changed.contains(key)) use.changed.insert(key);
    }
  }
  return use;
}

}  // namespace

bool outlives(CXCursor variable, const Definition& function) {
  if (variable.kind == CXCursor_FieldDecl) return function.cursor.kind != CXCursor_Constructor;
  if (clang_Cursor_hasVarDeclGlobalStorage(variable) == 1) return true;
  // A lambda's own captures stand before its body.
  const CXCursor around = variable.kind == CXCursor_ParmDecl ? function.cursor : function.body;
  return !span_of(around).holds(offset_of(variable));
}

Surroundings surroundings_of(int function, bool shows_object, const Survey& survey,
                             const CallGraph& graph) {
  const auto [used, changed, sees_more] = outer_use_of(function, survey, graph);
  Surroundings found;
  if (sees_more) found.sight = Sight::more;
  for (const auto& [key, variable] : used) {
    const bool is_changed = changed.contains(key);
    if (is_changed) found.sight = Sight::more;
    if (variable.kind == CXCursor_FieldDecl && shows_object) continue;
    if (never_changes(variable, survey)) continue;
    found.sight = std::max(found.sight, Sight::settled);
    const CXType type = referred_type(clang_getCursorType(variable));
    if (is_changed || !(is_plain_number(type) || is_constant(type)))
      found.shown.push_back(variable);
  }
  return found;
}

Sight sight_without(const std::string& name, int function, const Program& program,
                    const CallGraph& graph) {
  const Definition& definition = program.survey.definitions[function];
  const auto parameter = std::ranges::find(definition.parameters, name, name_of);
  if (parameter == definition.parameters.end() ||
      definition.effects.changed.contains(key_of(*parameter))) {
    return Sight::more;
  }
  const auto from_end = definition.parameters.end() - parameter;
  for (const auto& [caller, call] : graph.uses_of(function)) {
    if (!caller || !graph.reaches(function, *caller)) continue;
    const std::vector<CXCursor> arguments = arguments_in(call->cursor);
    if (caller != function || std::ssize(arguments) < from_end ||
        program.source.text(span_of(*(arguments.end() - from_end))) != name) {
      return Sight::more;
    }
  }
  return Sight::settled;
}

bool recalls(CXCursor statement, const Definition& function) {
  const std::vector<CXCursor> inside = children(statement);
  const std::optional<CXCursor> table = inside.empty() ? std::nullopt : table_read_by(inside[0]);
  return table && function.effects.changed.contains(key_of(*table)) &&
         (table->kind == CXCursor_ParmDecl || outlives(*table, function));
}

}  // namespace unfold::capture

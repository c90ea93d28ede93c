#include "unfold/languages/c/instrument/call_graph.hpp"

#include <algorithm>

namespace unfold::capture {
namespace {

using Edges = std::vector<std::vector<int>>;

/// Those that are one or more steps away.
std::vector<bool> reachable_from(int start, const Edges& edges) {
  std::vector<bool> reached(edges.size());
  for (std::vector<int> waiting = {start}; !waiting.empty();) {
    const int caller = waiting.back();
    waiting.pop_back();
    for (const int callee : edges[caller]) {
      if (!reached[callee]) waiting.push_back(callee);
      reached[callee] = true;
    }
  }
  return reached;
}

std::vector<std::optional<int>> cycles_in(const std::vector<std::vector<bool>>& reaches) {
  std::vector<std::optional<int>> cycles(reaches.size());
  for (int function = 0; function < std::ssize(reaches); ++function) {
    for (int first = 0; first <= function && !cycles[function]; ++first) {
      if (reaches[function][first] && reaches[first][function]) cycles[function] = first;
    }
  }
  return cycles;
}

bool has_default(CXCursor parameter) {
  return std::ranges::any_of(children(parameter),
                             [](CXCursor child) { return clang_isExpression(child.kind) != 0; });
}

}  // namespace

CallGraph::CallGraph(const Survey& survey)
    : definitions_(survey.definitions), outside_(survey.outside) {
  for (int index = 0; const Definition& function : definitions_) {
    by_declaration_.emplace(offset_of(function.cursor), index);
    by_declaration_.emplace(offset_of(clang_getCanonicalCursor(function.cursor)), index);
    by_name_.emplace(function.name, index);
    if (function.name == "operator()") used_as_values_.insert(index);
    ++index;
  }
  const auto add_mentions = [&](const Definition& function) {
    for (const Reference& reference : function.references) {
      if (reference.kind != Reference::Kind::mention) continue;
      for (const int target : targets(reference)) used_as_values_.insert(target);
    }
  };
  std::ranges::for_each(definitions_, add_mentions);
  add_mentions(survey.outside);
  reaches_ = find_reaches(false);
  possible_cycles_ = cycles_in(reaches_);
  sure_cycles_ = cycles_in(find_reaches(true));
}

std::vector<int> CallGraph::targets(const Reference& reference) const {
  std::vector<int> found;
  switch (reference.kind) {
    case Reference::Kind::mention:
      if (!reference.declared) return named(reference);
      [[fallthrough]];
    case Reference::Kind::call:
      if (reference.declared && by_declaration_.contains(*reference.declared)) {
        found.push_back(by_declaration_.at(*reference.declared));
      }
      break;
    case Reference::Kind::print: break;
    case Reference::Kind::dependent: return named(reference);
    case Reference::Kind::dispatched:
      found = named(reference);
      std::erase_if(found, [&](int function) {
        return clang_CXXMethod_isVirtual(definitions_[function].cursor) == 0;
      });
      break;
    case Reference::Kind::indirect:
      for (const int function : used_as_values_) {
        if (accepts(function, reference)) found.push_back(function);
      }
  }
  return found;
}

std::vector<CallGraph::Use> CallGraph::uses_of(int function) const {
  std::vector<Use> uses;
  const auto add_from = [&](const Definition& definition, std::optional<int> caller) {
    for (const Reference& reference : definition.references) {
      if (std::ranges::contains(targets(reference), function)) uses.push_back({caller, &reference});
    }
  };
  for (int caller = 0; caller < std::ssize(definitions_); ++caller)
    add_from(definitions_[caller], caller);
  add_from(outside_, std::nullopt);
  return uses;
}

bool CallGraph::may_print(int function) const {
  for (int other = 0; other < std::ssize(definitions_); ++other) {
    if ((other == function || reaches(function, other)) && definitions_[other].prints())
      return true;
  }
  return false;
}

bool CallGraph::is_callback(int function) const {
  const Definition& definition = definitions_[function];
  return used_as_values_.contains(function) || definition.name.starts_with("operator") ||
         definition.cursor.kind == CXCursor_Constructor ||
         definition.cursor.kind == CXCursor_Destructor;
}

std::vector<int> CallGraph::named(const Reference& reference) const {
  std::vector<int> found;
  for (auto [entry, end] = by_name_.equal_range(reference.name); entry != end; ++entry) {
    if (accepts(entry->second, reference)) found.push_back(entry->second);
  }
  return found;
}

/// A template may have a pack, or be called with one, so it accepts any number of arguments.
bool CallGraph::accepts(int function, const Reference& reference) const {
  const Definition& definition = definitions_[function];
  const std::vector<CXCursor>& parameters = definition.parameters;
  if (!reference.arguments || clang_Cursor_isVariadic(definition.cursor) != 0 ||
      std::ranges::any_of(parameters, is_pack)) {
    return true;
  }
  const auto spare = std::ssize(parameters) - *reference.arguments;
  return spare == 0 || (spare > 0 && spare <= std::ranges::count_if(parameters, has_default));
}

bool CallGraph::is_sure(int caller, const Reference& reference) const {
  const Definition& function = definitions_[caller];
  switch (reference.kind) {
    case Reference::Kind::call:
    case Reference::Kind::dispatched: return true;
    case Reference::Kind::dependent: return !reference.on_other_object;
    case Reference::Kind::indirect: return function.is_lambda() && reference.name == function.name;
    default: return false;
  }
}

std::vector<std::vector<bool>> CallGraph::find_reaches(bool only_sure_calls) const {
  const int count = static_cast<int>(definitions_.size());
  Edges edges(count);
  for (int caller = 0; caller < count; ++caller) {
    for (const Reference& reference : definitions_[caller].references) {
      if (only_sure_calls && !is_sure(caller, reference)) continue;
      std::ranges::copy(targets(reference), std::back_inserter(edges[caller]));
    }
  }
  std::vector<std::vector<bool>> reaches(count);
  for (int function = 0; function < count; ++function) {
    reaches[function] = reachable_from(function, edges);
  }
  return reaches;
}

}  // namespace unfold::capture

#include "unfold/languages/c/instrument/selection.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "unfold/core/unicode.hpp"

namespace unfold::capture {
namespace {

class Selector {
 public:
  Selector(const Program& program, const CallGraph& graph, const Choices& choices, Plan& plan)
      : program_(program),
        graph_(graph),
        choices_(choices),
        plan_(plan),
        definitions_(program.survey.definitions) {}

  Chosen run() && {
    choose();
    std::erase_if(chosen_, [&](const auto& entry) { return !can_trace(entry.first); });
    return std::move(chosen_);
  }

 private:
  int count() const { return static_cast<int>(definitions_.size()); }

  /// Naming a recursive function chooses among the recursive ones; naming another adds it.
  void choose() {
    std::set<int> named;
    for (const std::string& name : choices_.functions) {
      for (int function = 0; function < count(); ++function) {
        const Definition& definition = definitions_[function];
        // It may have a namespace in front.
        if (name != definition.name && !("::" + name).ends_with("::" + definition.full_name()))
          continue;
        named.insert(function);
        plan_.matched.push_back("--function " + name);
      }
    }
    const bool only_named = std::ranges::any_of(
        named, [&](int function) { return graph_.cycle(function).has_value(); });
    for (int function = 0; function < count() && !only_named; ++function) {
      const std::optional<int> cycle = graph_.cycle(function);
      if (!cycle) continue;
      chosen_[function] = {
          graph_.surely_recurses(function) ? Probed::Role::traced : Probed::Role::suspected,
          *cycle};
    }
    for (const int function : named) chosen_[function] = {Probed::Role::traced, -1};
    add_base_cases();
    if (choices_.loops) add_loops();
  }

  /// Beside recursion, a loop that prints is doing the same work. `main` is the last resort.
  void add_loops() {
    const bool recurses = !chosen_.empty();
    std::optional<int> main;
    bool is_found = false;
    for (int function = 0; function < count(); ++function) {
      const Definition& definition = definitions_[function];
      if (!definition.has_loop || (recurses && !definition.prints())) continue;
      if (definition.full_name() == "main") {
        main = function;
      } else {
        is_found = true;
        chosen_.emplace(function, Choice{Probed::Role::traced, -1});
      }
    }
    const bool is_printed_in_calls = std::ranges::any_of(
        chosen_, [&](const auto& entry) { return graph_.may_print(entry.first); });
    if (main && !is_found && !is_printed_in_calls)
      chosen_.emplace(*main, Choice{Probed::Role::traced, -1});
  }

  /// The override or specialisation that ends a recursion is part of it, though it makes no call.
  void add_base_cases() {
    for (const auto& [function, choice] : std::map(chosen_)) {
      for (const Reference& reference : definitions_[function].references) {
        if (reference.kind != Reference::Kind::dispatched &&
            reference.kind != Reference::Kind::dependent)
          continue;
        const std::vector<int> targets = graph_.targets(reference);
        if (std::ranges::none_of(targets, [&](int target) { return chosen_.contains(target); })) {
          continue;
        }
        for (const int target : targets) chosen_.emplace(target, choice);
      }
    }
  }

  /// Why the function cannot be traced, if it cannot.
  std::string_view obstacle(int function) const {
    const Definition& definition = definitions_[function];
    const Span body = span_of(definition.body);
    const bool is_special = definition.cursor.kind == CXCursor_Constructor ||
                            definition.cursor.kind == CXCursor_Destructor;
    if (matches(program_.source.text({span_of(definition.cursor).begin, body.begin}),
                R"(\bconsteval\b)")) {
      return "it is consteval, and runs only in the compiler";
    }
    if (definition.error && !body.holds(definition.error->offset)) {
      return "libclang cannot read its heading";
    }
    if (definition.body.kind == CXCursor_UnexposedStmt) return "it is a coroutine";
    if (is_special && definition.body.kind != CXCursor_CompoundStmt) {
      return "its body is a try block";
    }
    for (const Reference& reference : definition.references) {
      if (!is_special || body.holds(reference.offset)) continue;
      for (const int target : graph_.targets(reference)) {
        if (graph_.cycle(target) && graph_.cycle(target) == graph_.cycle(function)) {
          return "it recurses in its initialiser list, before its body begins";
        }
      }
    }
    return "";
  }

  bool can_trace(int function) {
    const std::string name = definitions_[function].full_name();
    const std::string_view reason = obstacle(function);
    if (!reason.empty()) plan_.notes.push_back(fmt::format("{} is not traced: {}", name, reason));
    if (const auto& error = definitions_[function].error; error && reason.empty()) {
      plan_.notes.push_back(fmt::format(
          "libclang cannot read line {} in {} ({}), so its results and lines may be missing",
          program_.source.place(error->offset).line, name, printable(error->message)));
    }
    if (reason.empty() && definitions_[function].is_constexpr &&
        std::ranges::any_of(graph_.uses_of(function), [&](const CallGraph::Use& use) {
          return use.caller != function && (use.reference->constant || !use.reference->mark);
        })) {
      plan_.notes.push_back(fmt::format(
          "{} is constexpr, and the calls that the compiler works out are not in the trace", name));
    }
    return reason.empty();
  }

  const Program& program_;
  const CallGraph& graph_;
  const Choices& choices_;
  Plan& plan_;
  const std::deque<Definition>& definitions_;
  Chosen chosen_;
};

}  // namespace

Chosen choose_functions(const Program& program, const CallGraph& graph, const Choices& choices,
                        Plan& plan) {
  return Selector(program, graph, choices, plan).run();
}

}  // namespace unfold::capture

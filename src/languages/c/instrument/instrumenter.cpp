#include "unfold/languages/c/instrument/instrumenter.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/languages/c/instrument/call_graph.hpp"
#include "unfold/languages/c/runtime/event_log.hpp"

namespace unfold::capture {
namespace {

using Role = Probed::Role;

class Instrumenter {
 public:
  Instrumenter(const Program& program, const Choices& choices)
      : program_(program),
        choices_(choices),
        definitions_(program.survey.definitions),
        graph_(program.survey) {}

  Plan run() && {
    plan_.notes = program_.survey.notes;
    choose();
    std::erase_if(chosen_, [&](const auto& entry) { return !can_trace(entry.first); });
    for (int function = 0; function < count(); ++function) probe(function);
    if (program_.language == Language::cpp && !program_.bare) probe_classes(program_);
    probe_streams(program_);
    if (plan_.functions.size() > most_functions) {
      fail("the program has more than {} functions to trace", grouped(most_functions));
    }
    return std::move(plan_);
  }

 private:
  struct Choice {
    Role role;
    int cycle;
  };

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
      chosen_[function] = {graph_.surely_recurses(function) ? Role::traced : Role::suspected,
                           *cycle};
    }
    for (const int function : named) chosen_[function] = {Role::traced, -1};
    add_base_cases();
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

  bool leads_to_traced(const Reference& reference) const {
    return std::ranges::any_of(graph_.targets(reference),
                               [&](int target) { return chosen_.contains(target); });
  }

  /// Whether any reference to the function, anywhere, is of this sort.
  template <typename Test>
  bool is_referred_to(int function, Test test) const {
    const auto from = [&](const Definition& caller) {
      return std::ranges::any_of(caller.references, [&](const Reference& reference) {
        return test(caller, reference) &&
               std::ranges::count(graph_.targets(reference), function) > 0;
      });
    };
    return std::ranges::any_of(definitions_, from) || from(program_.survey.outside);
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
    if (reason.empty() && definitions_[function].is_constexpr &&
        is_referred_to(function, [&](const Definition& caller, const Reference& reference) {
          return &caller != &definitions_[function] && (reference.constant || !reference.mark);
        })) {
      plan_.notes.push_back(fmt::format(
          "{} is constexpr, and the calls that the compiler works out are not in the trace", name));
    }
    return reason.empty();
  }

  bool is_worth_watching(int function) const {
    const Definition& definition = definitions_[function];
    // In a template, any operator may turn out to be a call.
    const bool makes_calls = !definition.references.empty() || is_in_template(definition.cursor);
    // A probe keeps a lambda out of constant expressions, which may be why we are bare.
    if (program_.bare && definition.is_lambda()) return false;
    return !graph_.cycle(function) && graph_.is_callback(function) && makes_calls &&
           !definition.is_constexpr && definition.body.kind == CXCursor_CompoundStmt;
  }

  /// With its class only where another traced function has the same name. A function object goes by
  /// its class.
  std::string shown_name(const Definition& definition) const {
    if (definition.name == "operator()" && !definition.owner.empty()) return definition.owner;
    const bool is_shared = std::ranges::any_of(chosen_, [&](const auto& entry) {
      const Definition& other = definitions_[entry.first];
      return other.name == definition.name && other.owner != definition.owner;
    });
    return is_shared ? definition.full_name() : definition.name;
  }

  /// A member function shows its object if the recursion goes from one object to another.
  bool shows_object(int function) const {
    const Definition& definition = definitions_[function];
    if (definition.owner.empty() || definition.name == definition.owner ||
        clang_CXXMethod_isStatic(definition.cursor) != 0)
      return false;
    return std::ranges::any_of(chosen_, [&](const auto& entry) {
      return std::ranges::any_of(definitions_[entry.first].references, [&](const Reference& call) {
        return call.on_other_object && std::ranges::count(graph_.targets(call), function) > 0;
      });
    });
  }

  std::vector<Argument> shown_arguments(int function) {
    std::vector<Argument> arguments = arguments_of(definitions_[function], program_);
    if (shows_object(function)) arguments.insert(arguments.begin(), this_argument());
    for (const std::string& name : choices_.hidden_arguments) {
      if (std::erase_if(arguments, [&](const Argument& one) { return one.name == name; }) > 0) {
        plan_.matched.push_back("--hide-arg " + name);
      }
    }
    return arguments;
  }

  int line_of(unsigned offset) const {
    const Place place = program_.source.place(offset);
    return place.in_subject ? place.line : 0;
  }

  void probe(int function) {
    const Definition& definition = definitions_[function];
    const int number = static_cast<int>(plan_.functions.size());
    const auto choice = chosen_.find(function);
    plan_.defined.push_back(definition.full_name());
    if (definition.full_name() == "main") {
      plan_.has_status = clang_getCursorResultType(definition.cursor).kind != CXType_Void;
    }
    if (choice != chosen_.end()) {
      Probed& probed = plan_.functions.emplace_back(Probed{shown_name(definition),
                                                           {},
                                                           choice->second.role,
                                                           line_of(offset_of(definition.cursor)),
                                                           choice->second.cycle});
      const std::vector<Argument> arguments = shown_arguments(function);
      for (const Argument& argument : arguments) probed.parameters.push_back(argument.name);
      probe_entry(definition, number, arguments, program_);
      probe_result_type(definition, program_);
    } else if (is_worth_watching(function)) {
      plan_.functions.push_back({definition.full_name(), {}, Role::watched});
      probe_watch(definition, number, program_);
    }
    probe_landings(definition, program_);
    if (!program_.bare) probe_lines(definition);
    if (choice != chosen_.end()) probe_returns(definition, program_);
    probe_jumps(definition, program_);
  }

  void probe_lines(const Definition& caller) {
    std::set<unsigned> marked;
    for (const Reference& reference : caller.references) {
      if (reference.mark && leads_to_traced(reference) &&
          marked.insert(reference.mark->offset).second) {
        probe_line(caller, *reference.mark, line_of(reference.offset), program_);
      }
    }
  }

  const Program& program_;
  const Choices& choices_;
  const std::deque<Definition>& definitions_;
  CallGraph graph_;
  std::map<int, Choice> chosen_;
  Plan plan_;
};

}  // namespace

Plan instrument(const Program& program, const Choices& choices) {
  return Instrumenter(program, choices).run();
}

}  // namespace unfold::capture

#include "unfold/languages/c/instrument/instrumenter.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/languages/c/instrument/lines.hpp"
#include "unfold/languages/c/instrument/sight.hpp"
#include "unfold/languages/c/instrument/variables.hpp"
#include "unfold/languages/c/runtime/event_log.hpp"

namespace unfold::capture {
namespace {

using Role = Probed::Role;
using Sight = Probed::Sight;

class Instrumenter {
 public:
  Instrumenter(const Program& program, const Choices& choices)
      : program_(program),
        choices_(choices),
        definitions_(program.survey.definitions),
        graph_(program.survey),
        shared_(program) {}

  Plan run() && {
    plan_.notes = program_.survey.notes;
    choose();
    std::erase_if(chosen_, [&](const auto& entry) { return !can_trace(entry.first); });
    for (int function = 0; function < count(); ++function) probe_function(function);
    if (program_.language == Language::cpp && !program_.bare) probe_classes(program_);
    probe_streams(program_);
    add_tables();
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
    if (choices_.loops) add_loops();
  }

  /// Beside recursion, a loop that prints is doing the same work. `main` is the last resort.
  void add_loops() {
    const bool recurses = !chosen_.empty();
    std::optional<int> main;
    bool is_found = false;
    for (int function = 0; function < count(); ++function) {
      const Definition& definition = definitions_[function];
      if (!definition.has_loop || (recurses && !prints(function))) continue;
      if (definition.full_name() == "main") {
        main = function;
      } else {
        is_found = true;
        chosen_.emplace(function, Choice{Role::traced, -1});
      }
    }
    const bool is_printed_in_calls =
        std::ranges::any_of(chosen_, [&](const auto& entry) { return may_print(entry.first); });
    if (main && !is_found && !is_printed_in_calls) chosen_.emplace(*main, Choice{Role::traced, -1});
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
    if (definition.owner.empty() || definition.name == definition.owner || definition.self ||
        clang_CXXMethod_isStatic(definition.cursor) != 0)
      return false;
    return std::ranges::any_of(chosen_, [&](const auto& entry) {
      return std::ranges::any_of(definitions_[entry.first].references, [&](const Reference& call) {
        return call.on_other_object && std::ranges::count(graph_.targets(call), function) > 0;
      });
    });
  }

  /// What leaving out a parameter hides: nothing that varies, if every call passes it on as it is.
  Sight sight_without(const std::string& name, int function) const {
    const Definition& definition = definitions_[function];
    const auto parameter = std::ranges::find(definition.parameters, name, name_of);
    if (parameter == definition.parameters.end() ||
        definition.effects.changed.contains(key_of(*parameter))) {
      return Sight::more;
    }
    const bool varies =
        is_referred_to(function, [&](const Definition& caller, const Reference& call) {
          if (&caller == &program_.survey.outside || !graph_.reaches(function, index_of(caller)))
            return false;
          const std::vector<CXCursor> arguments = arguments_in(call.cursor);
          const auto from_end = definition.parameters.end() - parameter;
          return &caller != &definition || std::ssize(arguments) < from_end ||
                 program_.source.text(span_of(*(arguments.end() - from_end))) != name;
        });
    return varies ? Sight::more : Sight::settled;
  }

  int index_of(const Definition& definition) const {
    return static_cast<int>(
        std::ranges::find(definitions_, &definition, [](const Definition& one) { return &one; }) -
        definitions_.begin());
  }

  /// Adds the globals, statics, fields and captures that are asked for.
  void add_watched(const Definition& function, std::vector<CXCursor>& shown) {
    for (const std::string& name : choices_.watched) {
      bool is_found = function.locals.contains(name);
      for (const Definition& user : definitions_) {
        for (const auto& [key, variable] : user.effects.used) {
          if (name_of(variable) != name || !outlives(variable, user) ||
              !outlives(variable, function) || !shared_.can_show(variable, function)) {
            continue;
          }
          shown.push_back(variable);
          is_found = true;
        }
      }
      if (is_found) plan_.matched.push_back("--watch " + name);
    }
  }

  void probe_traced(int function, const Choice& choice) {
    const Definition& definition = definitions_[function];
    const int number = static_cast<int>(plan_.functions.size());
    const bool has_object = shows_object(function);
    auto [sight, shown] = surroundings_of(function, has_object, program_.survey, graph_);
    if (definition.self && !definition.is_lambda()) sight = Sight::more;
    if (std::ranges::any_of(definition.returns,
                            [&](CXCursor exit) { return recalls(exit, definition); })) {
      sight = Sight::memo;
    }
    Probed probed{shown_name(definition),
                  {},
                  choice.role,
                  line_of(offset_of(definition.cursor), program_, plan_),
                  choice.cycle,
                  sight};

    std::vector<std::string> variables = template_numbers_of(definition, program_);
    probed.template_numbers = static_cast<int>(variables.size());
    probed.is_template = !variables.empty() || std::ranges::any_of(definition.parameters, is_pack);
    std::vector<Argument> arguments = arguments_of(definition, program_);
    if (has_object) arguments.insert(arguments.begin(), this_argument(program_));
    for (const auto& [name, code] : arguments) {
      if (std::ranges::count(choices_.hidden_arguments, name) > 0) {
        plan_.matched.push_back("--hide-arg " + name);
        probed.sight = std::max(probed.sight, sight_without(name, function));
      } else {
        probed.parameters.push_back(name);
        variables.push_back(code);
      }
    }
    add_watched(definition, shown);
    if (!program_.bare) {
      std::ranges::copy(shared_.show(shown, definition, number), std::back_inserter(variables));
    }
    plan_.functions.push_back(std::move(probed));
    probe_entry(definition, number, variables, program_);
    probe_result_type(definition, program_);
  }

  /// Whether a traced call can begin while it runs.
  bool is_on_the_way(int function) const {
    return std::ranges::any_of(chosen_, [&](const auto& entry) {
      return entry.first == function || graph_.reaches(function, entry.first);
    });
  }

  /// None where some may have gone unseen, and would be given the line of another.
  std::vector<Site> sites_in(const Definition& function) const {
    std::vector<Site> sites;
    if (function.error || program_.bare) return sites;
    for (const Reference& reference : function.references) {
      const std::vector<int> targets = graph_.targets(reference);
      if (!reference.mark) continue;
      if (reference.kind == Reference::Kind::print) {
        sites.push_back({Site::Kind::print, &reference});
      } else if (reference.kind != Reference::Kind::mention && leads_to_traced(reference)) {
        sites.push_back({Site::Kind::traced_call, &reference});
      } else if (std::ranges::any_of(targets, [&](int target) {
                   return is_on_the_way(target) || may_print(target);
                 })) {
        sites.push_back({Site::Kind::way_to_call, &reference});
      }
    }
    return sites;
  }

  bool prints(int function) const {
    return std::ranges::count(definitions_[function].references, Reference::Kind::print,
                              &Reference::kind) > 0;
  }

  bool may_print(int function) const {
    for (int other = 0; other < count(); ++other) {
      if ((other == function || graph_.reaches(function, other)) && prints(other)) return true;
    }
    return false;
  }

  /// The probes that start a function come first, and of those in a statement, the outer ones.
  void probe_function(int function) {
    const Definition& definition = definitions_[function];
    const auto choice = chosen_.find(function);
    const bool is_traced = choice != chosen_.end();
    plan_.defined.push_back(definition.full_name());
    if (definition.full_name() == "main") {
      plan_.has_status = clang_getCursorResultType(definition.cursor).kind != CXType_Void;
    }
    if (is_traced) {
      probe_traced(function, choice->second);
    } else if (is_worth_watching(function)) {
      probe_watch(definition, static_cast<int>(plan_.functions.size()), program_);
      plan_.functions.push_back({definition.full_name(), {}, Role::watched});
    }
    probe_landings(definition, program_);

    std::vector<Site> sites = sites_in(definition);
    const bool may_lend = !program_.bare && is_on_the_way(function);
    const bool has_scope = !is_traced && !definition.is_constexpr &&
                           definition.body.kind == CXCursor_CompoundStmt &&
                           (!sites.empty() || (may_lend && has_objects(definition, program_)));
    if (has_scope) probe_scope(definition, program_);
    const bool has_detail = is_traced && !program_.bare && !definition.error;
    if (may_lend && (is_traced || has_scope)) {
      drop_register_keywords(definition, program_);
      probe_objects(definition, has_detail && choices_.detail != Detail::calls, program_);
    }
    LineProbes lines(definition, std::move(sites), program_, plan_);
    lines.probe_statements(has_detail ? std::optional(choices_.detail) : std::nullopt);
    if (has_detail) lines.probe_exits();
    if (is_traced) probe_returns(definition, program_);
    lines.probe_arguments();
    if (may_lend && !definition.is_constexpr) probe_member_arrays(definition, program_);
    probe_jumps(definition, program_);
  }

  void add_tables() {
    const bool has_classes = program_.language == Language::cpp && !program_.bare;
    add_at_end(
        fmt::format("const int unfold_records_locals = {:d};\n"
                    "__attribute__((__constructor__(102))) static void unfold_describe(void) "
                    "{{\n{}{}}}\n{}",
                    choices_.detail != Detail::calls, shared_.globals(),
                    has_classes ? derived_classes(program_) : "", program_.types.definitions()),
        program_);
  }

  const Program& program_;
  const Choices& choices_;
  const std::deque<Definition>& definitions_;
  CallGraph graph_;
  SharedVariables shared_;
  std::map<int, Choice> chosen_;
  Plan plan_;
};

}  // namespace

Plan instrument(const Program& program, const Choices& choices) {
  return Instrumenter(program, choices).run();
}

}  // namespace unfold::capture

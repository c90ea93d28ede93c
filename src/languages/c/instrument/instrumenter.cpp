#include "unfold/languages/c/instrument/instrumenter.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/languages/c/instrument/lines.hpp"
#include "unfold/languages/c/instrument/sight.hpp"
#include "unfold/languages/c/instrument/variables.hpp"
#include "unfold/languages/c/runtime/event_log.hpp"

namespace unfold::capture {
namespace {

class Instrumenter {
 public:
  Instrumenter(const Program& program, const Choices& choices)
      : program_(program),
        choices_(choices),
        definitions_(program.survey.definitions),
        graph_(program.survey),
        shared_(program),
        plan_{.notes = program.survey.notes},
        chosen_(choose_functions(program, graph_, choices, plan_)) {}

  Plan run() && {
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
  int count() const { return static_cast<int>(definitions_.size()); }

  bool leads_to_traced(const Reference& reference) const {
    return std::ranges::any_of(graph_.targets(reference),
                               [&](int target) { return chosen_.contains(target); });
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
        return call.on_other_object && std::ranges::contains(graph_.targets(call), function);
      });
    });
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
    if (definition.self && !definition.is_lambda()) sight = Probed::Sight::more;
    if (std::ranges::any_of(definition.returns,
                            [&](CXCursor exit) { return recalls(exit, definition); })) {
      sight = Probed::Sight::memo;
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
      if (std::ranges::contains(choices_.hidden_arguments, name)) {
        plan_.matched.push_back("--hide-arg " + name);
        probed.sight = std::max(probed.sight, sight_without(name, function, program_, graph_));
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
                   return is_on_the_way(target) || graph_.may_print(target);
                 })) {
        sites.push_back({Site::Kind::way_to_call, &reference});
      }
    }
    return sites;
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
      plan_.functions.push_back({definition.full_name(), {}, Probed::Role::watched});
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
  Plan plan_;
  Chosen chosen_;
};

}  // namespace

Plan instrument(const Program& program, const Choices& choices) {
  return Instrumenter(program, choices).run();
}

}  // namespace unfold::capture

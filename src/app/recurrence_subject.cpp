#include "unfold/app/recurrence_subject.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/recurrence/cost_formula.hpp"
#include "unfold/recurrence/recurrence_domain.hpp"

namespace unfold::app {

OptionGroup recurrence_options() {
  return {"A recurrence", {{"size", "N", "the n to work it out for, such as 16 or 10^18", 'n'}}};
}

bool looks_like_recurrence(std::string_view operand) {
  return operand.find_first_of("([_") < operand.rfind('=') && operand.contains('=');
}

Run read_recurrence_run(const Job& job, const std::string& text) {
  const std::string_view command = job.command().name;
  if (!std::ranges::contains(job.command().groups, recurrence_options())) {
    fail("{} takes no recurrence; use tree, trace, explain, steps, count or worksheet", command);
  }
  const auto size = job.text("size");
  Run run = recurrence::recurrence_run(
      text, size ? std::optional(recurrence::parse_size(*size, "-n")) : std::nullopt);
  if (!size && (command == "trace" || command == "steps")) {
    fail("to follow its calls one by one, a recurrence needs a size; add one, as in -n 16");
  }
  return run;
}

OptionGroup level_options() {
  return {"Levels",
          {{"levels", "", "add each level's calls and cost"},
           {"cost", "EXPRESSION", "a call's own cost, from its arguments: 'hi - lo + 1'"}}};
}

Costing read_costing(const Job& job, const Run& run) {
  if (run.domain->wording().is_mathematics) {
    job.refuse({"cost"}, "is for a program's calls; a recurrence gives its own costs");
    return {};
  }
  const auto formula = job.text("cost");
  return formula ? recurrence::costing_by(*formula, "--cost", *run.source->catalog()) : Costing();
}

std::optional<Levels> read_levels(const Job& job, const Run& run) {
  const Costing costing = read_costing(job, run);
  if (!job.flag("levels") && !costing) return {};
  return levels_of(run, costing);
}

}  // namespace unfold::app

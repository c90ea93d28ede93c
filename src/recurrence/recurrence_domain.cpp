#include "unfold/recurrence/recurrence_domain.hpp"

#include <algorithm>
#include <set>

#include "unfold/core/error.hpp"
#include "unfold/core/tree.hpp"
#include "unfold/core/words.hpp"
#include "unfold/recurrence/growth.hpp"
#include "unfold/recurrence/parser.hpp"
#include "unfold/recurrence/questions.hpp"
#include "unfold/recurrence/saving.hpp"
#include "unfold/recurrence/sketching.hpp"
#include "unfold/recurrence/unrolling.hpp"

namespace unfold::recurrence {
namespace {

void add_constants(const Expression& expression, std::string_view variable,
                   std::set<std::string>& names) {
  if (expression.kind == Expression::Kind::name && expression.name != variable)
    names.insert(expression.name);
  for (const Expression& part : expression.parts) add_constants(part, variable, names);
}

/// "2T(8) + 16", or with `values` "2·32 + 16"
std::string working_of(const Recurrence& recurrence, const Subproblem& subproblem, bool values) {
  Expression sum = 0;
  for (const auto& [callee, coefficient] : subproblem.branches) {
    // As a name, a value is not added to the next.
    const std::string value =
        fmt::format(fmt::runtime(callee->value < 0 ? "({})" : "{}"), formula_of(callee->value));
    sum = sum + Expression(coefficient) *
                    (values ? Expression::named(value) : recurrence.call(callee->n));
  }
  return formula_of(sum + subproblem.cost);
}

class RecurrenceDomain : public Domain {
 public:
  RecurrenceDomain(std::shared_ptr<const Study> study, const RecurrenceSource* source)
      : study_(std::move(study)),
        recurrence_(study_->recurrence),
        top_(study_->top),
        source_(source) {}

  std::string title() const override {
    return formula_of(recurrence_.call(top_ != nullptr ? Expression(top_->n) : recurrence_.n()));
  }
  std::string caption() const override {
    return std::string(trimmed(joined({recurrence_.lines.begin(), recurrence_.lines.end()}, ", ") +
                               ". " + study_->assumed()));
  }
  Wording wording() const override {
    return {.leaf = "line", .capital_leaf = "Line", .is_mathematics = true};
  }

  Value further_totals() const override {
    Value totals = top_ == nullptr ? Value::record({{"value", {}}, {"calls", {}}, {"depth", {}}})
                                   : Value::record({{"value", top_->value.text()},
                                                    {"calls", top_->size.calls},
                                                    {"depth", top_->size.depth}});
    totals.add("growth", growth_of(recurrence_).order);
    if (top_ != nullptr && !top_->value.is_exact()) totals.add("exact", false);
    if (!study_->assumptions.empty()) totals.add("assumed", Value::list(study_->assumptions));
    return totals;
  }

  CountTable counts(bool plain) const override {
    constexpr std::size_t most_rows = 40;
    CountTable table{.notes = {caption(), growth_of(recurrence_).reason}};
    if (top_ == nullptr) return table;
    if (!top_->value.is_exact())
      table.notes.emplace_back("The value is rounded, as some costs are irrational.");
    table.titles = {recurrence_.variable, "Own cost", formula_of(recurrence_.call(recurrence_.n())),
                    "Calls"};
    std::size_t left = study_->solution.subproblems().size();
    for (const auto& [n, subproblem] : study_->solution.subproblems()) {
      if (--left > 0 && !plain && table.rows.size() >= most_rows) {
        table.rows.resize(most_rows + 1, {"…", "", "", ""});
        continue;
      }
      table.rows.push_back({n.text(), subproblem.cost.marked(), subproblem.value.marked(),
                            subproblem.size.calls.text()});
    }
    return table;
  }

  std::optional<Number> cost(const Call& call) const override {
    if (study_->solution.has_weighted()) {
      fail("the levels do not add up to {}, as a coefficient is no whole number of calls", title());
    }
    return source_->subproblem_of(call).cost;
  }

  std::shared_ptr<const TreeSketch> sketch() const override {
    if (top_ != nullptr) return nullptr;
    auto sketch = std::make_shared<TreeSketch>(sketch_of(recurrence_));
    sketch->assumed = study_->assumed();
    return sketch;
  }

  std::vector<std::string> substitution(const Window& window) const override {
    const int most = top_ != nullptr ? 199 : 12;
    const int levels = std::clamp(window.depth.value_or(top_ != nullptr ? 12 : 3), 1, most);
    return top_ != nullptr ? unrolled(recurrence_, study_->solution, *top_, levels)
                           : unrolled(recurrence_, levels);
  }

  std::vector<std::string> code() const override {
    std::vector<std::string> lines = recurrence_.lines;
    if (uses_assumed_base())
      lines.push_back(recurrence_.formula(recurrence_.bases.back()) + "  (assumed)");
    return lines;
  }

  Narration narrate(const Step& step) const override {
    if (step.stack.empty())
      return {.sentence = std::string(trimmed(
                  fmt::format("{} is about to be worked out. {}", title(), study_->assumed())))};
    const Call& call = step.running();
    const Subproblem& subproblem = source_->subproblem_of(call);
    const bool is_base = subproblem.branches.empty();
    const int line =
        subproblem.line > 0 ? subproblem.line : static_cast<int>(recurrence_.lines.size()) + 1;
    if (step.ends_call()) {
      return {.headline = fmt::format("{} = {}", call.text, call.result),
              .sentence = is_base
                              ? "It makes no calls."
                              : fmt::format("{} is {}.", working_of(recurrence_, subproblem, false),
                                            working_of(recurrence_, subproblem, true)),
              .line = line};
    }
    return {.headline = fmt::format("Call {}", call.text),
            .sentence =
                is_base ? fmt::format("This is a base case, and costs {}.", call.result)
                        : fmt::format("It costs {} itself, and is {}.", in_words(subproblem.cost),
                                      working_of(recurrence_, subproblem, false)),
            .line = line};
  }

  FrameNote note(const Frame& frame, const Instant& /*now*/) const override {
    return {.locals = std::string(frame.call->effect)};
  }

  std::shared_ptr<worksheet::Syllabus> syllabus(const Run& run,
                                                const Window& window) const override {
    return std::make_shared<worksheet::Syllabus>(recurrence_syllabus(run, *study_, window));
  }

  void save(const Run& run, const Window& window, Writer& out) const override {
    save_recurrence(run, *study_, window, out);
  }

 private:
  bool uses_assumed_base() const {
    return std::ranges::any_of(study_->solution.subproblems(),
                               [](const auto& entry) { return entry.second.line == 0; });
  }

  std::shared_ptr<const Study> study_;
  const Recurrence& recurrence_;
  const Subproblem* top_;
  const RecurrenceSource* source_;
};

/// What a run's source and its domain share, so that either keeps all of it alive.
struct RecurrenceParts {
  std::shared_ptr<const Study> study;
  RecurrenceSource source{study->recurrence, *study->top};
  RecurrenceDomain domain{study, &source};

  explicit RecurrenceParts(std::shared_ptr<const Study> of) : study(std::move(of)) {}
};

}  // namespace

Study::Study(std::string_view text, const std::optional<Number>& n)
    : recurrence(read_recurrence(text)), assumptions(recurrence.assumptions) {
  if (!n) return;
  top = &solution.at(*n);
  const std::string lowest = recurrence.formula(recurrence.bases.back());
  if (solution.subproblems().begin()->second.line == 0 &&
      !std::ranges::contains(assumptions, lowest)) {
    assumptions.push_back(lowest);
  }
  if (solution.has_rounded()) assumptions.emplace_back("sizes are rounded down");
  std::set<std::string> constants;
  add_constants(recurrence.cost, recurrence.variable, constants);
  for (const BaseCase& base : recurrence.bases)
    add_constants(base.value, recurrence.variable, constants);
  for (const std::string& constant : constants) assumptions.push_back(constant + " = 1");
  if (solution.has_weighted())
    assumptions.emplace_back("a negative or fractional coefficient makes one call");
}

std::string Study::assumed() const {
  return assumptions.empty()
             ? ""
             : "Assumed: " + joined({assumptions.begin(), assumptions.end()}, "; ") + ".";
}

Run recurrence_run(std::string_view text, const std::optional<Number>& n) {
  const auto study = std::make_shared<const Study>(text, n);
  if (!n) {
    return {std::make_shared<Tree>(std::make_shared<Catalog>(), Size{}),
            std::make_shared<RecurrenceDomain>(study, nullptr)};
  }
  const auto parts = std::make_shared<const RecurrenceParts>(study);
  return {{parts, &parts->source}, {parts, &parts->domain}};
}

Number parse_size(std::string_view text, std::string_view what) {
  constexpr int most_zeros = 100;
  std::optional<Number> size;
  try {
    const Expression expression = Parser(text, {what}).whole();
    if (expression.find(Expression::Kind::bound) == nullptr &&
        expression.find(Expression::Kind::length) == nullptr) {
      size = evaluate(expression, nullptr);
    }
  } catch (const Error&) {
    size.reset();  // Whatever is wrong with it, the same advice helps.
  }
  if (!size || !size->is_whole() || *size < 0 || *size > Number(10).to_the(most_zeros)) {
    fail("{} cannot be {}; use a whole number from 0 to 10^{}, such as 16 or 10^18", what,
         in_quotes(text), most_zeros);
  }
  return *size;
}

}  // namespace unfold::recurrence

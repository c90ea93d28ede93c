#include "unfold/app/grade/marking.hpp"

#include <algorithm>

#include "unfold/app/grade/judging.hpp"
#include "unfold/core/spelling.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {
namespace {

constexpr std::string_view no_verdict = "unreadable";

/// Finds the first call of a run, and whether any does again what an earlier one did.
class CallSurvey : public Sink {
 public:
  explicit CallSurvey(const Run& run) { run.source->play(*this); }

  Answer enter(const Call& call, const Position& /*at*/) override {
    if (first == nullptr) first = &call;
    repeats_work = repeats_work || (call.repeat && !call.is_base());
    return repeats_work ? Answer::skip : Answer::open;
  }

  const Call* first = nullptr;
  bool repeats_work = false;
};

/// `hanoi(3, 'A', 'C', 'B')` becomes `--call "hanoi({n}, 'A', 'C', 'B')"`.
std::string advice_to_call(std::string_view sample) {
  std::string call(sample);
  const std::size_t start = call.find_first_of("0123456789", call.find('('));
  if (start != std::string::npos)
    call.replace(start, call.find_first_not_of("0123456789", start) - start, "{n}");
  const char quote = !call.contains('"') ? '"' : '\'';
  return fmt::format("to test its function, add --call {0}{1}{0}", quote, printable(call));
}

class Examiner {
 public:
  Examiner(const Exercise& exercise, Submission& submission, Marked& marked)
      : exercise_(exercise), submission_(submission), marked_(marked), mark_(marked.mark) {}

  void examine() {
    for (const Case& given : exercise_.cases) {
      const Captured captured = submission_.run(given);
      const bool had_failed = mark_.passed() < std::ssize(mark_.results);
      mark_.results.push_back(judge(given, captured));
      observe(given, captured);
      constexpr int telling_size = 3;
      if (had_failed || (mark_.results.back().passed && marked_.run && given.n > telling_size))
        continue;
      marked_.run = captured.run;
      marked_.shown = mark_.results.size() - 1;
      if (!mark_.results.back().passed) first_failure_ = {&given, captured};
    }
    reread_unreadable();
    mark_.recursive = recursed_     ? std::optional(true)
                      : could_tell_ ? std::optional(false)
                                    : std::nullopt;
    mark_.lacks_recursion = exercise_.wants_recursion && mark_.recursive == false;
    const CaseResult& deciding = mark_.deciding();
    if (!deciding.passed && (!explain_fixed_output() || !exercise_.puzzle))
      blame(deciding.mistake, fmt::format("for {}, {}", deciding.name, deciding.summary));
    if (mark_.lacks_recursion && (deciding.passed || !is_fixed_))
      blame("it uses no recursion", "it does not solve the task by recursion");
    remark_on_costs();
    mark_.notes.append_range(remarks_);
  }

 private:
  CaseResult judge(const Case& given, const Captured& captured,
                   std::vector<std::string> patterns = {}) {
    CaseResult result;
    if (!ran_to_its_end(captured)) {
      result = judge_failure(captured);
    } else if (exercise_.puzzle) {
      Assignment assignment = *exercise_.puzzle;
      assignment.puzzle.disks = given.n;
      if (!patterns.empty()) assignment.patterns = std::move(patterns);
      result = judge_moves(captured, assignment, exercise_.wants_pages, patterns_);
    } else {
      result = judge_output(captured, answer_to(given).output);
      result.mistake = fmt::format("for {}, {}", given.name, result.mistake);
    }
    result.name = given.name;
    return result;
  }

  const ModelAnswer& answer_to(const Case& given) const {
    return exercise_.answers[&given - exercise_.cases.data()];
  }

  void observe(const Case& given, const Captured& captured) {
    const Size& size = captured.run.source->size();
    // A tower's recursion goes about as deep as it is high; that of some other function need not.
    const auto& puzzle = exercise_.puzzle;
    const bool by_disk =
        puzzle && puzzle->puzzle.peg_count() == 3 && !puzzle->puzzle.variant.disks();
    const bool recursed =
        size.depth > 0 && (!by_disk || !ran_to_its_end(captured) || 2 * size.depth + 2 >= given.n);
    const std::optional<Size> model = puzzle ? std::nullopt : answer_to(given).size;
    const bool had_to =
        puzzle ? given.n > 1 : !exercise_.wants_recursion || (model && model->depth > 1);
    const bool seen_whole = captured.is_traced && captured.inventory.obstacles.empty() &&
                            !submission_.is_partly_traced() && ran_to_its_end(captured);
    // A larger case that is right without recursion outweighs a smaller one with it.
    const bool outweighs = by_disk && seen_whole && mark_.results.back().passed && had_to;
    recursed_ = recursed || (recursed_ && !outweighs);
    could_tell_ = could_tell_ ||
                  (seen_whole && (had_to || (size.calls == 0 && !captured.inventory.may_recurse)));
    if (model && ran_to_its_end(captured) && size.calls > 0 &&
        (!mark_.costs || size.calls >= mark_.costs->first.calls)) {
      mark_.costs = {size, *model};
      costliest_ = {given.name, captured.is_traced, CallSurvey(captured.run).repeats_work};
    }
    if (captured.end == Captured::End::with_status) remark(gist_of(captured.run.failure));
    if (!captured.is_traced)
      remark("Unfold could not trace all of its calls, and judged its output");
  }

  /// One move says little of its own wording, but a larger case does. The verdict must not depend
  /// on whether that wording fills a whole line.
  void reread_unreadable() {
    const std::vector<std::string> anywhere = patterns_;
    std::vector<std::string> whole_lines = anywhere;
    for (std::string& pattern : whole_lines) pattern.insert(0, "^") += '$';
    for (std::size_t index = 0; index < mark_.results.size(); ++index) {
      if (mark_.results[index].verdict != no_verdict || anywhere.empty() ||
          anywhere[0].find("{to}") == std::string::npos || !exercise_.puzzle->patterns.empty()) {
        continue;
      }
      const Case& given = exercise_.cases[index];
      const Captured captured = submission_.run(given);
      CaseResult result = judge(given, captured, whole_lines);
      if (result.verdict == judge(given, captured, anywhere).verdict) mark_.results[index] = result;
      if (&mark_.deciding() != &mark_.results[index]) continue;
      marked_.run = captured.run;
      marked_.shown = index;
    }
  }

  /// Tells a program that never uses n from one that is wrong.
  bool explain_fixed_output() {
    if (!first_failure_) return false;
    const auto& [given, captured] = *first_failure_;
    if (given->arguments.empty() || !given->call.empty() || !ran_to_its_end(captured)) return false;
    const auto& functions = captured.inventory.functions;
    const Call* first = CallSurvey(captured.run).first;
    if (trimmed(captured.output).empty()) {
      if (first != nullptr || functions.empty() || !captured.inventory.may_recurse) return false;
      mark_.recursive.reset();
      mark_.lacks_recursion = false;
      blame("it never calls its function",
            "it never calls its function; " + advice_to_call(functions[0] + "({n}, ...)"));
      return is_fixed_ = true;
    }
    if (submission_.run(case_of(given->n + 2, "")).output != captured.output) return false;
    if (first != nullptr) {
      const std::string call = spelled_call(first->function->name, arguments_of(*first));
      blame("it ignores n",
            fmt::format("it ignores n, and always starts with {}; {}", call, advice_to_call(call)));
    } else if (mark_.recursive == false) {
      blame("it prints a fixed answer",
            "it ignores n, and prints a fixed answer with no recursion");
    }
    return is_fixed_ = !mark_.mistake.empty();
  }

  void remark_on_costs() {
    if (!mark_.costs) return;
    const auto& [own, model] = *mark_.costs;
    if (own.calls <= model.calls * 4 + 20) return;
    const std::string note = fmt::format(
        "for {}, it makes {}{} where {} would do{}", costliest_.name,
        costliest_.is_whole ? "" : "more than ", counted(own.calls, "call"), grouped(model.calls),
        costliest_.repeats_work ? "; it repeats calls, so a memo is missing" : "");
    blame(costliest_.repeats_work ? "it has no memo" : "it makes far more calls than it needs",
          note);
  }

  void blame(const std::string& mistake, std::string note) {
    if (mark_.mistake.empty()) mark_.mistake = mistake;
    mark_.notes.push_back(std::move(note));
  }

  void remark(const std::string& note) {
    if (!std::ranges::contains(remarks_, note)) remarks_.push_back(note);
  }

  const Exercise& exercise_;
  Submission& submission_;
  Marked& marked_;
  Mark& mark_;
  std::vector<std::string> remarks_ = submission_.notes();
  std::vector<std::string> patterns_;
  std::optional<std::pair<const Case*, Captured>> first_failure_;
  struct {
    std::string name;
    bool is_whole = true;
    bool repeats_work = false;
  } costliest_;
  bool recursed_ = false;
  bool could_tell_ = false;
  bool is_fixed_ = false;
};

/// Gives every case one result, for a program that could not be run.
void fail_all(Marked& marked, const Exercise& exercise, CaseResult result) {
  Mark& mark = marked.mark;
  marked.run.reset();
  mark = {mark.hand_in, mark.file, {}, {}, false, result.mistake, {result.summary}};
  for (const Case& given : exercise.cases) {
    result.name = given.name;
    mark.results.push_back(result);
  }
}

/// Marks one of the hand-in's programs, and tells how many it has.
Marked mark_program(Host& host, const Roster& roster, const HandIn& hand_in,
                    const Exercise& exercise, std::size_t choice, std::size_t& programs) {
  Marked marked{{&hand_in, hand_in.files.empty() ? "" : roster.shown(hand_in.files[0].path)}};
  const auto not_built = [&](const Error& error, std::string mistake, std::string summary) {
    fail_all(marked, exercise,
             {.verdict = "does-not-compile",
              .summary = std::move(summary),
              .mistake = std::move(mistake),
              .account = printable_lines(error.what())});
  };
  try {
    Submission submission(host, hand_in.files, exercise.request, choice);
    programs = submission.programs();
    marked.mark.file = roster.shown(submission.file());
    Examiner(exercise, submission, marked).examine();
  } catch (const MissingMain& error) {
    const std::string_view message = error.what();
    const std::size_t option = message.rfind("--call ");
    const std::size_t start =
        std::min(option + std::string_view("--call '").size(), message.size());
    not_built(error, "it has no main",
              fmt::format("it has no main; {}, with the arguments in its own order",
                          advice_to_call(message.substr(start, message.size() - start - 1))));
  } catch (const CompileError& error) {
    not_built(error, "it does not compile", gist_of(error.what()));
  } catch (const Error& error) {
    marked.trouble = error.what();
    fail_all(marked, exercise,
             {.verdict = no_verdict,
              .summary = "Unfold could not run it: " + gist_of(error.what()),
              .mistake = "Unfold could not run it"});
  }
  return marked;
}

}  // namespace

const CaseResult& Mark::deciding() const {
  const auto failed = std::ranges::find(results, false, &CaseResult::passed);
  return failed == results.end() ? results.back() : *failed;
}

int Mark::passed() const {
  return static_cast<int>(std::ranges::count(results, true, &CaseResult::passed));
}

bool Mark::is_complete() const {
  return !std::ranges::contains(results, no_verdict, &CaseResult::verdict);
}

double Mark::score() const {
  return lacks_recursion ? 0 : passed() / static_cast<double>(results.size());
}

std::string Mark::note() const { return joined({notes.begin(), notes.end()}, "; "); }

Marked mark_hand_in(Host& host, const Roster& roster, const HandIn& hand_in,
                    const Exercise& exercise) {
  constexpr std::size_t most_tried = 8;
  const auto merit = [](const Mark& mark) { return std::pair(mark.score(), !mark.is_complete()); };
  std::size_t programs = 1;
  Marked best = mark_program(host, roster, hand_in, exercise, 0, programs);
  for (std::size_t choice = 1; choice < std::min(programs, most_tried) && !best.mark.is_right();
       ++choice) {
    Marked other = mark_program(host, roster, hand_in, exercise, choice, programs);
    if (merit(other.mark) > merit(best.mark)) best = std::move(other);
  }
  return best;
}

}  // namespace unfold::app

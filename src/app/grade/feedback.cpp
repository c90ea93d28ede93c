#include <algorithm>

#include "unfold/app/grade/judging.hpp"
#include "unfold/app/grade/marks.hpp"
#include "unfold/core/escape.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/steps/player.hpp"

namespace unfold::app {
namespace {

constexpr std::string_view feedback_head =
#include "feedback.html.inc"
    ;

/// A marker's advice, such as "add --call", is of no use to the student.
std::string for_student(std::string_view note) {
  std::string sentence(note.substr(0, note.find("; to test its function")));
  if (!sentence.empty() && sentence[0] >= 'a' && sentence[0] <= 'z' &&
      sentence.find(' ') < sentence.find('.'))
    sentence[0] = static_cast<char>(sentence[0] - 'a' + 'A');
  return xml_text(sentence);
}

void write_overview(const Mark& mark, Writer& out) {
  out.print("<title>Feedback for {0}</title>\n<h1>Feedback for {0}</h1>\n",
            xml_text(mark.hand_in->student));
  out.print("<p class=\"{}\">Your program passed {} of {}{}.</p>\n",
            mark.is_right() ? "passed" : "failed", mark.passed(),
            counted(mark.results.size(), "case"),
            mark.lacks_recursion ? ", but the task asks for recursion" : "");
  if (!mark.is_complete()) out.print("<p>{}</p>\n", left_to_marker);
  for (const std::string& note : mark.notes) out.print("<p>{}.</p>\n", for_student(note));
  out << "<table>\n<tr><th>Case<th>Result<th>What happened\n";
  for (const CaseResult& result : mark.results) {
    out.print("<tr><td>{}<td class=\"{}\">{}<td>{}\n", xml_text(result.name),
              result.passed ? "passed" : "failed", result.verdict, for_student(result.summary));
  }
  out << "</table>\n";
}

/// The lines around those that are marked.
void write_own_code(const Domain& domain, const CaseResult& result, Writer& out) {
  constexpr int around = 20;
  const std::vector<std::string> lines = domain.code();
  const int marked = result.code_line != 0 ? result.code_line : result.call_line;
  if (marked < 1 || marked > std::ssize(lines)) return;
  out << "<h2>Your code at that moment</h2>\n<p>";
  if (result.code_line != 0) out << "<mark>This line</mark> printed it. ";
  if (result.call_line != 0) out << R"(<mark class="caller">This line</mark> made the last call.)";
  out << "</p>\n<pre>";
  const int last = std::min(marked + around, static_cast<int>(lines.size()));
  for (int line = std::max(1, marked - around); line <= last; ++line) {
    const std::string text = xml_text(lines[line - 1]);
    out.print("<span class=\"number\">{:3}  </span>{}\n", domain.line_number(line),
              line == result.code_line   ? "<mark>" + text + "</mark>"
              : line == result.call_line ? R"(<mark class="caller">)" + text + "</mark>"
                                         : text);
  }
  out << "</pre>\n";
}

/// The whole of a short run; of a long one, its start or the steps that lead to the mistake.
void write_own_player(const Marked& marked, const Theme& theme, Writer& out) {
  const CaseResult& result = marked.mark.results[marked.shown];
  const Run& run = result.pegged ? result.pegged->run : *marked.run;
  const Count& moment = result.moment;
  constexpr int most_shown = 1'500;
  constexpr int stretch = 10;
  if (run.source->size().calls == 0) return;
  StepPlan plan{.by = Pace::call, .closes = true};
  if (result.pegged && result.pegged->illegal)
    plan = {Pace::call, {.range = Range{1, *result.pegged->illegal}}};
  if (count_steps(run, plan) > most_shown) {
    const Count last = moment > 0 ? moment : std::min<Count>(run.source->size().units(), stretch);
    plan.window.range = Range{last > stretch ? last - stretch : 1, last};
    plan.abridged = !run.failure.empty();
    if (count_steps(run, plan) > most_shown) return;
  }
  const std::string page =
      written([&](Writer& player) { write_player(storyboard_of(run, plan), theme, 1500, player); });
  out.print("<h2>Watch your program run: {}</h2>\n", xml_text(result.name));
  out << "<iframe title=\"Your program, step by step\" srcdoc=\"" << xml_text(page)
      << "\"></iframe>\n";
}

}  // namespace

void write_feedback(const Marked& marked, const Exercise& exercise, const Theme& theme,
                    Writer& out) {
  const Mark& mark = marked.mark;
  const CaseResult& result = mark.deciding();
  out << feedback_head;
  write_overview(mark, out);
  if (!result.account.empty()) {
    out.print("<h2>{}</h2>\n", marked.run ? "The smallest case that fails: " + xml_text(result.name)
                                          : "Why it could not be run");
    const Case& given = exercise.cases[&result - mark.results.data()];
    if (marked.run && given.arguments.empty() && !given.input.empty())
      out.print("<p>The input:</p>\n<pre>{}</pre>\n", xml_text(printable_lines(given.input)));
    out.print("<pre class=\"account\">{}</pre>\n", xml_text(result.account));
  }
  if (!marked.run) return;
  write_own_code(*marked.run->domain, result, out);
  write_own_player(marked, theme, out);
}

}  // namespace unfold::app

#include <algorithm>
#include <mutex>
#include <set>

#include "unfold/app/assignment_options.hpp"
#include "unfold/app/figure_options.hpp"
#include "unfold/app/grade/gradebook.hpp"
#include "unfold/app/grade/marks.hpp"
#include "unfold/app/program_subject.hpp"
#include "unfold/app/subject.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {
namespace {

constexpr std::size_t largest_input = 10'000'000;

std::vector<Case> read_sizes(const std::string& list, const std::string& call, int most) {
  std::set<int> sizes;
  for (const std::string_view size : split(list, ','))
    sizes.insert(static_cast<int>(parse_number(size, "-n", 0, most).word()));
  if (!call.empty() && !call.contains("{n}") && sizes.size() > 1)
    fail("--call needs {{n}} where the size goes, as in --call \"hanoi({{n}}, 'A', 'C', 'B')\"");
  std::vector<Case> cases;
  cases.reserve(sizes.size());
  for (const int size : sizes) cases.push_back(case_of(size, call));
  return cases;
}

/// A case for each file, with the shortest first. Expected outputs often lie beside them.
std::vector<Case> read_inputs(Host& host, const std::filesystem::path& path,
                              const std::string& call) {
  std::vector<HandedFile> files = {{path, path.filename()}};
  if (host.kind_of(path) == FileKind::folder) files = files_within(host, path);
  std::vector<Case> cases;
  for (const auto& [file, name] : files) {
    if (name.extension() == ".out" || name.extension() == ".ans") continue;
    std::string input = decoded(read_all(*host.open(file), largest_input));
    std::erase(input, '\r');
    cases.push_back({printable(name.string()), std::move(input), {}, call});
  }
  if (cases.empty())
    fail("--inputs {} has no files; give a file for each case", in_quotes(path.string()));
  std::ranges::stable_sort(cases, {}, [](const Case& one) {
    return std::pair(trimmed(one.input).size(), std::string_view(one.input));
  });
  return cases;
}

Exercise read_exercise(const Job& job) {
  job.refuse({"watch"}, "shows nothing in marks; use it with 'unfold steps'");
  Exercise exercise{.request = read_program_request(job, {})};
  if (!exercise.request.arguments.empty()) fail("grade takes nothing after --; use -n or --inputs");
  const std::string& call = exercise.request.call;
  const auto sizes = job.text("disks");
  const auto model = job.text("against");
  exercise.wants_recursion = !job.flag("allow-loops");
  if (!model) {
    job.refuse({"inputs"}, "needs a model to compare with, as in --against model.py");
    Puzzle puzzle = read_puzzle_options(job);
    const auto fixed = puzzle.variant.disks();
    if (!sizes && !fixed)
      fail(
          "grade needs the numbers of disks, as in -n 1,3,4,8; or a model, as in --against "
          "model.py");
    exercise.cases = read_sizes(sizes ? *sizes : std::to_string(*fixed), call, 19);
    for (const Case& given : exercise.cases) {
      puzzle.disks = given.n;
      puzzle.rules();  // Refuses a size that the position does not have.
    }
    exercise.puzzle = read_assignment(job, puzzle);
    return exercise;
  }
  if (const auto inputs = job.text("inputs")) {
    exercise.cases = read_inputs(job.host(), *inputs, call);
  } else if (sizes) {
    exercise.cases = read_sizes(*sizes, call, INT_MAX - 2);
  } else {
    exercise.cases = {{"no input", "", {}, call}};
  }
  if (sizes && job.typed("inputs"))
    job.refuse({"disks"}, "and --inputs both give the cases; give one");
  return exercise;
}

/// A file name for each student, which is safe and their own.
std::vector<std::string> page_names(const Roster& roster) {
  std::set<std::string> taken;
  std::vector<std::string> names;
  for (const HandIn& hand_in : roster.hand_ins) {
    std::string stem =
        shortened(hand_in.student, 50) + (hand_in.id.empty() ? "" : "_" + hand_in.id);
    std::ranges::replace_if(
        stem, [](char byte) { return std::string_view("/\\:*?\"<>|.").contains(byte); }, '_');
    std::string name = stem;
    for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy)
      name = fmt::format("{}-{}", stem, copy);
    names.push_back(name + ".html");
  }
  return names;
}

/// Each page is written as soon as it can be, so that only the rows stay in memory.
std::vector<Mark> mark_class(Host& host, const Roster& roster, const Exercise& exercise,
                             const std::optional<std::string>& feedback, const Theme& theme) {
  if (feedback) host.workbench().make_folder(*feedback);
  const std::vector<std::string> pages = page_names(roster);
  std::vector<Mark> marks(roster.hand_ins.size());
  std::vector<std::string> troubles(marks.size());
  std::mutex writing;
  host.workbench().in_parallel(marks.size(), [&](std::size_t index) {
    Marked marked = mark_hand_in(host, roster, roster.hand_ins[index], exercise);
    if (feedback) {
      const std::scoped_lock lock(writing);
      const auto page = host.create(std::filesystem::path(*feedback) / pages[index]);
      write_feedback(marked, exercise, theme, *page);
      page->commit();
    }
    marks[index] = std::move(marked.mark);
    troubles[index] = std::move(marked.trouble);
    for (CaseResult& result : marks[index].results) {
      result.pegged.reset();
      if (marks.size() > 1) std::string().swap(result.account);
    }
  });
  if (std::ranges::none_of(troubles, &std::string::empty)) fail("{}", troubles.front());
  return marks;
}

Roster read_roster(const Job& job, bool of_one) {
  if (job.operands().empty())
    fail("grade needs the hand-ins, as in 'unfold grade hand-ins -n 1,3,4,8'");
  std::vector<std::filesystem::path> markers_own;
  for (const auto* option : {"against", "inputs", "feedback", "gradebook"}) {
    if (const auto path = job.text(option)) markers_own.emplace_back(*path);
  }
  Roster roster = of_one ? as_one_hand_in(job.host(), job.operands())
                         : find_hand_ins(job.host(), job.operands(), markers_own);
  if (roster.hand_ins.empty())
    fail("{} holds no C, C++, Python or Java files to grade", in_quotes(job.operands().front()));
  return roster;
}

/// Refuses to write over a file that the marks are made from.
void protect_inputs(const Job& job, const Roster& roster) {
  Host& host = job.host();
  const std::filesystem::path output = job.output_path();
  if (host.kind_of(output) != FileKind::file) return;
  std::vector<HandedFile> inputs;
  for (const auto* option : {"against", "gradebook", "inputs"})
    inputs.push_back({job.text(option).value_or("")});
  for (const HandIn& hand_in : roster.hand_ins) inputs.append_range(hand_in.files);
  const auto is_output = [&](const HandedFile& input) {
    return !input.path.empty() && host.is_same_file(input.path, output);
  };
  if (is_source_file(output) || std::ranges::any_of(inputs, is_output))
    fail("{} is an input, and would be lost; write to another file", in_quotes(output.string()));
}

void write_marks(std::span<const Mark> marks, Format format, Writer& out) {
  if (format == Format::json) return write_marks_as_json(marks, out);
  Document document(out, format);
  write_marks_table(marks, document);
  if (format != Format::csv) write_class_summary(marks, document);
  document.finish();
}

Status run_grade(const Job& job) {
  Host& host = job.host();
  const bool for_gradescope = job.format_word() == "gradescope";
  const Format format = for_gradescope ? Format::json : job.format();
  Exercise exercise = read_exercise(job);
  const Roster roster = read_roster(job, for_gradescope);
  protect_inputs(job, roster);
  std::optional<Gradebook> gradebook;
  if (const auto sheet = job.text("gradebook")) {
    if (!job.format_word().empty() && format != Format::csv)
      fail("--gradebook writes a filled copy of the sheet; write it to a .csv file");
    gradebook.emplace(read_all(*host.open(*sheet), largest_input), job.text("column"));
  }
  const auto given =
      gradebook || for_gradescope ? job.number("points", 1, 1'000'000) : std::nullopt;
  const auto points = static_cast<double>(given.value_or(exercise.cases.size()).word());
  const auto feedback = job.text("feedback");
  exercise.wants_pages = feedback.has_value();
  const auto out =
      job.open_output(job.output_path(), gradebook ? std::nullopt : std::optional(format));

  if (const auto model = job.text("against")) {
    exercise.answers = answers_of(host, *model, exercise);
    const auto recurses = [](const ModelAnswer& one) { return one.size && one.size->depth > 0; };
    exercise.wants_recursion =
        exercise.wants_recursion && std::ranges::any_of(exercise.answers, recurses);
  }
  const std::vector<Mark> marks = mark_class(host, roster, exercise, feedback, read_theme(job));
  if (gradebook) {
    for (const std::string& note : gradebook->fill(marks, points)) host.tell("note: " + note);
    gradebook->write(*out);
  } else if (for_gradescope) {
    write_for_gradescope(marks.front(), points, *out);
  } else {
    write_marks(marks, format, *out);
  }
  out->commit();
  if (!job.output_path().empty() && !for_gradescope && !host.is_same_file(job.output_path(), {})) {
    const auto screen = host.create({});
    Document summary(*screen, Format::text);
    write_class_summary(marks, summary);
    screen->commit();
  }
  if (const auto open = std::ranges::find_if_not(marks, &Mark::is_complete); open != marks.end())
    fail("{} has a case with no verdict: {}", open->hand_in->student, open->note());
  return std::ranges::all_of(marks, &Mark::is_right) ? Status::done : Status::finding;
}

}  // namespace

Command grade_command() {
  return {
      "grade",
      "HAND-IN...",
      "a row of marks for each student's program",
      {Format::text, Format::markdown, Format::csv, Format::json},
      {{"The exercise",
        {{"disks", "N,N", "the sizes to run each program with", 'n'},
         {"against", "MODEL", "compare the output with this program's, in place of Hanoi's rules"},
         {"inputs", "FOLDER", "with --against: a file of input for each case"},
         {"allow-loops", "", "accept an answer without recursion"},
         pattern_option()}},
       {"The marks",
        {{"feedback", "FOLDER", "write a web page for each student"},
         {"gradebook", "FILE", "write a filled copy of this Canvas or Moodle sheet"},
         {"column", "HEADING", "the gradebook's column to fill"},
         {"points", "N", "a full mark, for --gradebook or -f gradescope (one for each case)"}}},
       convention_options(),
       program_options()},
      {{"unfold grade hand-ins -n 1,3,4,8 -o marks.csv", "Hanoi, for four numbers of disks"},
       {"unfold grade class.zip -n 3,4 --feedback pages", "a download from Canvas or Moodle"},
       {"unfold grade hand-ins --against model.py --inputs cases", "any other exercise"},
       {"unfold grade submission -n 3,4 -f gradescope", "one student, in an autograder"}},
      run_grade};
}

}  // namespace unfold::app

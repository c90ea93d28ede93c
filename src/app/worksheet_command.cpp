#include <algorithm>

#include "unfold/app/figure_options.hpp"
#include "unfold/app/program_subject.hpp"
#include "unfold/app/recurrence_subject.hpp"
#include "unfold/app/window_options.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/sheets/plan.hpp"
#include "unfold/views/sheets/printing.hpp"

namespace unfold::app {
namespace {

constexpr int most_copies = 1000;
constexpr std::size_t most_questions = 30;
constexpr int longest_title = 200;

std::vector<std::string> read_question_kinds(const Job& job) {
  const std::string list = lower_case(job.text("questions").value_or("all"));
  if (trimmed(list) == "all") return {};
  std::vector<std::string> kinds;
  for (const std::string_view word : split(list, ',')) kinds.emplace_back(trimmed(word));
  if (kinds.size() > most_questions) {
    fail("--questions names {}, and a sheet holds at most {}", kinds.size(), most_questions);
  }
  return kinds;
}

std::string read_title(const Job& job) {
  const auto title = job.text("title");
  if (title &&
      (trimmed(*title).empty() || !is_printable(*title) || display_width(*title) > longest_title)) {
    fail("--title cannot be {}; use one line of up to {} characters", in_quotes(*title),
         longest_title);
  }
  return title.value_or("");
}

/// Refuses the window options that none of the questions would heed.
void check_window_options(const Job& job, const WorksheetPlan& plan) {
  const auto require = [&](const std::vector<std::string_view>& options,
                           const std::vector<std::string_view>& kinds) {
    if (plan.kinds.empty() ||
        std::ranges::find_first_of(plan.kinds, kinds, std::equal_to()) != plan.kinds.end())
      return;
    job.refuse(options, fmt::format("would have no effect; add {} to --questions", one_of(kinds)));
  };
  require({"depth", "hide-base"}, {"tree", "trace"});
  require({"focus"}, {"move", "pegs", "stack"});
  require({"range"}, {"moves", "mistake", "move", "pegs", "stack"});
}

WorksheetPlan read_plan(const Job& job) {
  WorksheetPlan plan{
      .kinds = read_question_kinds(job),
      .seed = job.number("seed", 0, UINT64_MAX).value_or(0).word(),
      .copies = static_cast<int>(job.number("copies", 1, most_copies).value_or(1).word()),
      .title = read_title(job)};
  const Subject subject = read_subject(job);
  plan.run = subject.run;
  check_window_options(job, plan);
  plan.window = read_window(job, subject);
  return plan;
}

/// A file that is to be written.
struct Destination {
  std::filesystem::path path;  ///< empty for standard output
  Format format;

  bool is_paged() const { return format == Format::pdf || format == Format::latex; }
};

/// The key is in the sheet's format, unless its own extension names another.
std::optional<Destination> read_key(const Job& job, const Destination& sheet) {
  const auto name = job.text("key");
  if (!name) return {};
  if (name->empty()) fail("--key cannot be ''; give a file's name, or - for standard output");
  if (*name == "-") return {{"", job.typed("format") ? sheet.format : Format::text}};
  const std::filesystem::path path = *name;
  if (!path.has_extension() || path.extension() == sheet.path.extension()) {
    return {{path, sheet.format}};
  }
  const auto format = format_named(path.extension().string().substr(1));
  if (!format ||
      (format != Format::csv && !std::ranges::contains(job.command().formats, *format))) {
    fail("the key cannot be written to {}; end its name with .pdf, .tex, .md, .txt or .csv",
         in_quotes(*name));
  }
  return {{path, *format}};
}

void write_paper(const Job& job, std::span<const Sheet> sheets, const Destination& destination,
                 const Extent& paper, Output& out) {
  if (destination.is_paged()) {
    print_sheets(job.host().rasteriser(), sheets, destination.format, paper, out);
  } else {
    write_sheets(sheets, destination.format, out);
  }
  out.flush();
}

Status run_worksheet(const Job& job) {
  const Destination sheet{job.output_path(), job.format()};
  const std::optional<Destination> key = read_key(job, sheet);
  const bool on_paper = sheet.is_paged() || (key && key->is_paged());
  if (!on_paper) job.refuse({"paper"}, "is for PDF and LaTeX; add -o sheet.pdf");
  const Extent paper = read_paper(job);
  const WorksheetPlan plan = read_plan(job);

  const auto sheet_out = job.open_output();
  const auto key_out = key ? job.open_output(key->path, key->format) : nullptr;
  if (key && job.host().is_same_file(key->path, sheet.path)) {
    fail("--key {} is where the sheet goes; give the key a file of its own",
         in_quotes(key->path.empty() ? "-" : key->path.string()));
  }
  const std::vector<Sheet> keys = make_keys(plan);
  std::vector<Sheet> sheets(keys.size());
  std::ranges::transform(keys, sheets.begin(), without_answers);

  // Both are written in full before either takes its place, and standard output, which cannot be
  // taken back, goes last.
  if (key && !key->path.empty()) write_paper(job, keys, *key, paper, *key_out);
  try {
    write_paper(job, sheets, sheet, paper, *sheet_out);
    if (key && key->path.empty()) write_paper(job, keys, *key, paper, *key_out);
  } catch (const ClosedPipe&) {
    // The reader has seen enough of one, and the other is still wanted.
    if (key) (key->path.empty() ? sheet_out : key_out)->commit();
    throw;
  }
  if (key) key_out->commit();
  sheet_out->commit();
  return Status::done;
}

}  // namespace

Command worksheet_command() {
  return {"worksheet",
          "SUBJECT",
          "exercises and their key",
          {Format::text, Format::pdf, Format::latex, Format::markdown},
          {{"Options",
            {{"questions", "KINDS", "some kinds of question, such as tree,stack,count (all)"},
             {"key", "FILE", "also write the answers, to FILE, which may be a .csv"},
             {"copies", "N", "make N different sheets, numbered (1)"},
             {"seed", "N", "another number gives other sheets (0)"},
             {"title", "TEXT", "the heading of each sheet"},
             paper_option()}},
           {"The part to ask about",
            {{"depth", "D", "fold the tree and the trace at depth D; or all"},
             {"hide-base", "", "leave the base cases out of the tree and the trace"},
             {"focus", "K", "ask for the move, the pegs and the stack at move K"},
             {"range", "A:B", "list, and ask about, only moves A to B"}}},
           convention_options(),
           program_options(),
           recurrence_options()},
          {{"unfold worksheet 3 -o sheet.pdf --key key.pdf", "one question of each kind"},
           {"unfold worksheet 4 --copies 30 --seed 417 -o class.pdf --key keys.pdf",
            "a different sheet for each student"},
           {"unfold worksheet 64 --questions move,move,stack", "a quiz, as text"}},
          run_worksheet};
}

}  // namespace unfold::app

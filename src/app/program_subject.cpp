#include "unfold/app/program_subject.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {
namespace {

RunLimits read_limits(const Job& job) {
  const auto limit = [&](std::string_view name, std::uint64_t usual, std::uint64_t most) {
    return job.number(name, 1, most).value_or(usual).word();
  };
  const RunLimits usual;
  return {.depth = static_cast<int>(limit("max-depth", usual.depth, 10'000'000)),
          .calls = limit("max-calls", usual.calls, 500'000'000),
          .output_megabytes = limit("max-output", usual.output_megabytes, 2'000),
          .memory_megabytes = limit("max-memory", usual.memory_megabytes, 1'000'000),
          .seconds = limit("timeout", usual.seconds, 1'000'000)};
}

/// "; did you mean 'fib'?" or "; use f, g or main"
std::string advice(std::string_view name, const std::vector<std::string>& all) {
  std::vector<std::string_view> choices;
  for (const std::string_view choice : all) {
    if (!std::ranges::contains(choices, choice)) choices.push_back(choice);
  }
  if (std::string hint = suggestion(name, choices); !hint.empty() || choices.empty()) return hint;
  constexpr std::size_t most = 12;
  if (choices.size() > most) {
    choices.resize(most);
    choices.emplace_back("another");
  }
  return "; use " + printable(one_of(choices));
}

/// Each name must be found in one of the job's programs.
void check_names(const Job& job, const ProgramRequest& request, const Inventory& facts) {
  for (const std::string& name : request.functions) {
    if (job.heeded("--function " + name)) continue;
    fail("--function cannot be {}, as the program defines no such function{}", in_quotes(name),
         advice(name, facts.functions));
  }
  for (const std::string& name : request.hidden_arguments) {
    if (job.heeded("--hide-arg " + name)) continue;
    fail("--hide-arg cannot be {}, as no traced function has such a parameter{}", in_quotes(name),
         advice(name, facts.parameters));
  }
  for (const std::string& name : request.watched) {
    if (job.heeded("--watch " + name)) continue;
    fail("--watch cannot be {}, as no traced function can see such a variable", in_quotes(name));
  }
}

[[noreturn]] void refuse_untraceable(const std::filesystem::path& path, const Inventory& facts) {
  if (!facts.obstacles.empty())
    fail("{}", joined({facts.obstacles.begin(), facts.obstacles.end()}, "; "));
  fail("{} has no recursive function, so name one to trace with --function{}",
       in_quotes(path.string()), advice("", facts.functions));
}

/// Each value may be a list, as in `--hide-arg left,right`.
std::vector<std::string> read_names(const Job& job, std::string_view option) {
  std::vector<std::string> found;
  for (const std::string& list : job.texts(option)) {
    for (const std::string_view name : split(list, ',')) found.emplace_back(trimmed(name));
  }
  return found;
}

bool compares_with_program(const Job& job) {
  return job.typed("with") && is_source_file(*job.text("with"));
}

/// Locals and lines take time to record, so only a view that shows them asks for them.
Detail detail_for(const Job& job, const ProgramRequest& request) {
  const std::string_view command = job.command().name;
  if (request.loops || (command == "steps" && lower_case(job.text("by").value_or("")) == "line"))
    return Detail::lines;
  const bool saves = command == "trace" && job.format() == Format::jsonl;
  return command == "steps" || command == "explain" || saves || !request.watched.empty()
             ? Detail::locals
             : Detail::calls;
}

Run record_program(const Job& job, const std::filesystem::path& path, bool is_last) {
  const ProgramRequest request = read_program_request(job, path);
  // An iterative program is worth running only to compare its output.
  const bool needs_calls = !job.typed("with");
  Captured captured = job.host().trace(request, [&](const Inventory& facts) {
    for (const std::string& setting : facts.matched) job.heed(setting);
    if (is_last) check_names(job, request, facts);
    if (needs_calls && !facts.may_recurse) refuse_untraceable(path, facts);
  });
  if (needs_calls && !captured.inventory.traces_anything) {
    captured.inventory.obstacles = captured.notes;
    refuse_untraceable(path, captured.inventory);
  }
  // A verdict says this for itself, and so does the diagnosis of a wait that never ended.
  const bool gets_verdict = !needs_calls && std::ranges::none_of(job.operands(), is_source_file);
  if (captured.run.lacked_input && !gets_verdict && captured.end != Captured::End::timed_out) {
    captured.notes.emplace_back(
        "the program asked for input and had none; give it some, as in 'echo 3 | unfold ...'");
  } else if (needs_calls && captured.is_traced && captured.run.source->size().calls == 0 &&
             captured.run.failure.empty()) {
    captured.notes.emplace_back(
        "the program ended without calling any of its traced functions; name a call with --call");
  }
  for (const std::string& note : captured.notes) job.host().tell("note: " + note);
  return captured.run;
}

}  // namespace

OptionGroup program_options() {
  return {"Programs",
          {{"function", "NAME", "trace this function too; or, of the recursive ones, only this", 0,
            true},
           {"hide-arg", "NAME", "leave out this parameter", 0, true},
           {"watch", "NAME", "show this local variable, field or global in every view", 0, true},
           {"call", "CALL", "make this call, such as 'fib(5)', in place of the program's main"},
           {"root", "CALL", "show only the first call that reads so, and what is inside it"},
           {"encoding", "NAME", "the source file's encoding, such as GBK, if it is not Unicode"},
           {"no-sandbox", "", "let the program use your files and the network"},
           {"cflags", "FLAGS", "flags for the compiler, which is $CC or $CXX", 0, true},
           {"max-depth", "N", "stop the program when its calls nest this deep (10000)"},
           {"max-calls", "N", "stop it after this many calls (5000000)"},
           {"max-output", "MB", "stop it when it has printed, or written, this much (50)"},
           {"max-memory", "MB", "stop it when it uses this much memory (2000)"},
           {"timeout", "SECONDS", "stop it when it has computed or slept this long (10)"}}};
}

ProgramRequest read_program_request(const Job& job, const std::filesystem::path& path) {
  const std::vector<std::string> flags = job.texts("cflags");
  ProgramRequest request{.file = path};
  request.functions = read_names(job, "function");
  request.hidden_arguments = read_names(job, "hide-arg");
  request.watched = read_names(job, "watch");
  request.loops = job.command().name == "compare" && !job.flag("summary") &&
                  job.format() != Format::csv &&
                  std::ranges::any_of(job.operands(), is_source_file);
  request.detail = detail_for(job, request);

  request.flags = joined({flags.begin(), flags.end()}, " ");
  request.arguments = job.passed_on();
  request.shares_input =
      compares_with_program(job) && std::ranges::any_of(job.operands(), is_source_file);
  request.call = job.text("call").value_or("");
  request.encoding = job.text("encoding").value_or("");
  request.limits = read_limits(job);
  request.confined = !job.flag("no-sandbox");
  // That is where other people's programs are marked.
  request.must_confine = job.typed("with");
  return request;
}

Run trace_program(const Job& job, const std::filesystem::path& path) {
  return record_program(job, path, !compares_with_program(job));
}

Run trace_other_program(const Job& job, const std::filesystem::path& path) {
  return record_program(job, path, true);
}

}  // namespace unfold::app

#include "unfold/languages/log_plan.hpp"

#include <algorithm>
#include <set>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

/// The language's own message, safe for a terminal, with the file named as the user named it.
std::string errors_in(LogLine& line, const ProgramRequest& request) {
  const std::string full_name = absolute(request.file);
  std::string errors = line.text();
  std::string message;
  std::ranges::replace(errors, '\t', ' ');
  for (const std::string_view row : split(errors, '\n')) {
    std::string shown(row.substr(0, row.find('\r')));
    if (const std::size_t place = shown.find(full_name); place != std::string::npos) {
      shown.replace(place, full_name.size(), request.file);
    }
    if (!shown.empty()) message += '\n' + printable(shown);
  }
  return message;
}

void refuse_if_told(LogLine& line, const ProgramRequest& request) {
  const std::string name = in_quotes(request.file.string());
  switch (line.kind) {
    case 'E':
      throw CompileError(fmt::format("{} does not compile{}:{}", name,
                                     request.call.empty() ? "" : " with that --call",
                                     errors_in(line, request)));
    case 'I':
      fail("{} is right, but Unfold could not add its probes; please report this:{}", name,
           errors_in(line, request));
    case 'M':
      throw MissingMain(
          fmt::format("{} has no main method; say which call to make, as in --call 'f(3)'", name));
    case 'N':
      fail("a {0} cannot be made without arguments; make one, as in --call 'new {0}(3).f(2)'",
           printable(line.text()));
    default: return;
  }
}

/// Adds the line's names to the list, and notes those that the option gave.
void take_names(LogLine& line, std::vector<std::string>& list, std::string_view option,
                const std::vector<std::string>& given, Inventory& inventory) {
  const std::vector<std::string> names = line.names();
  for (const std::string& name : names) {
    if (std::ranges::contains(given, name)) {
      inventory.matched.push_back(fmt::format("{} {}", option, name));
    }
  }
  // The second name of a method has its class in it, and is not worth suggesting.
  const bool has_alias = line.kind == 'D' && !names.empty();
  list.insert(list.end(), names.begin(), has_alias ? names.begin() + 1 : names.end());
}

/// Follows the calls, to see which cycles recursed.
class Reentries {
 public:
  void read(LogLine& line, const std::vector<LogPlan::Traced>& functions) {
    if (line.kind == '[') starts_.push_back(open_.size());
    if (starts_.empty()) return;
    if (line.kind == 'r' || line.kind == 't') leave();
    if (line.kind == ']') {
      while (open_.size() > starts_.back()) leave();
      starts_.pop_back();
    }
    const std::uint64_t function = line.kind == 'c' ? line.number() : UINT64_MAX;
    if (function >= functions.size()) return;
    counts_.resize(functions.size());
    open_.push_back(function);
    if (++counts_[function] == 2) cycles.insert(functions[function].cycle);
  }

  std::set<std::uint64_t> cycles;

 private:
  void leave() {
    if (open_.size() <= starts_.back()) return;
    --counts_[open_.back()];
    open_.pop_back();
  }

  std::vector<std::size_t> starts_;
  std::vector<std::uint64_t> open_;
  std::vector<int> counts_;
};

void choose_shown_functions(const TextLog& log, std::vector<LogPlan::Traced>& functions) {
  if (std::ranges::all_of(functions, &LogPlan::Traced::is_shown)) return;
  Reentries reentries;
  log.play([&](LogLine line) { reentries.read(line, functions); });
  for (const LogPlan::Traced& traced : functions) {
    if (traced.is_shown) reentries.cycles.insert(traced.cycle);
  }
  for (LogPlan::Traced& traced : functions) {
    traced.is_shown = reentries.cycles.empty() || reentries.cycles.contains(traced.cycle);
  }
}

void add_declaration(LogLine line, const ProgramRequest& request, LogPlan& plan) {
  Inventory& names = plan.inventory;
  switch (line.kind) {
    case 'D': return take_names(line, names.functions, "--function", request.functions, names);
    case 'P': {
      const std::size_t matched = names.matched.size();
      take_names(line, names.parameters, "--hide-arg", request.hidden_arguments, names);
      if (!plan.functions.empty())
        plan.functions.back().hides_arguments = names.matched.size() > matched;
      return;
    }
    case 'V': {
      std::vector<std::string> variables;
      plan.is_whole = true;
      return take_names(line, variables, "--watch", request.watched, names);
    }
    case 'X': return plan.expressions.push_back({line.text()});
    case 'R':
      if (const std::uint64_t number = line.number(); number < plan.functions.size()) {
        plan.functions[number].has_memo = true;
      }
      return plan.expressions.push_back({.recalls = true});
    case 'S': {
      const std::string file = line.text();
      std::string code = line.text();
      std::erase(code, '\r');
      return plan.offsets.push_back(plan.text.include(file, code));
    }
    case 'F': {
      LogPlan::Traced& traced = plan.functions.emplace_back();
      traced.function.name = line.next();
      traced.function.line = plan.line(line.number());
      traced.cycle = line.number();
      traced.is_shown = line.next() == "sure";
      traced.function.parameters = line.names();
      return;
    }
    default: return refuse_if_told(line, request);
  }
}

}  // namespace

int LogPlan::line(std::uint64_t logged) const {
  constexpr std::uint64_t lines_of_a_file = 10'000'000;
  const std::uint64_t file = logged / lines_of_a_file;
  return file < offsets.size() ? offsets[file] + static_cast<int>(logged % lines_of_a_file) : 0;
}

LogPlan read_log_plan(const TextLog& log, ProgramText text, const ProgramRequest& request) {
  LogPlan plan{.text = std::move(text)};
  for (const LogLine& line : log.declarations()) add_declaration(line, request, plan);
  choose_shown_functions(log, plan.functions);
  std::ranges::stable_partition(plan.inventory.functions, [&](const std::string& name) {
    return std::ranges::contains(plan.functions, name,
                                 [](const auto& one) { return one.function.name; });
  });
  plan.inventory.may_recurse = !plan.is_whole || !plan.functions.empty();
  plan.inventory.traces_anything = plan.inventory.may_recurse;
  return plan;
}

}  // namespace unfold

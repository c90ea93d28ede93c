#include <algorithm>
#include <cstdio>

#include "unfold/cli/arguments.hpp"
#include "unfold/cli/help.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold::cli {
namespace {

const Command& command_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Command& command : commands()) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  const std::string hint = suggestion(name, names);
  fail("unknown command {}{}", in_quotes(name), hint.empty() ? "; use " + one_of(names) : hint);
}

Status print(const std::function<void(Writer&)>& write) {
  Output out;
  write(out);
  out.commit();
  return Status::done;
}

Status dispatch(const std::vector<std::string>& words) {
  if (words.empty()) fail("a command is needed, as in 'unfold trace 3'; see 'unfold --help'");
  const std::string& first = words.front();
  if (first == "--version") return print([](Writer& out) { out << "unfold " UNFOLD_VERSION "\n"; });

  const bool help_first = first == "help" || first == "--help" || first == "-h";
  if (help_first && words.size() == 1) return print(write_overview);
  const Command& command = command_named(words[help_first ? 1 : 0]);
  const Arguments arguments(command, {words.begin() + 1, words.end()});
  if (help_first || arguments.flag("help")) {
    return print([&](Writer& out) { write_help(command, out); });
  }
  return command.run(arguments);
}

}  // namespace
}  // namespace unfold::cli

int main(int count, char** words) {
  unfold::handle_signals();
  try {
    return static_cast<int>(unfold::cli::dispatch({words + 1, words + count}));
  } catch (const unfold::ClosedPipe&) {
    return 0;
  } catch (const std::bad_alloc&) {
    std::fputs("unfold: there is not enough memory; show less, with --depth or --range\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "unfold: %s\n", error.what());
  }
  return static_cast<int>(unfold::cli::Status::trouble);
}

#include <algorithm>
#include <cstdio>

#include "unfold/cli/help.hpp"
#include "unfold/cli/native_host.hpp"
#include "unfold/cli/parsing.hpp"
#include "unfold/core/error.hpp"
#include "unfold/host/output.hpp"

namespace unfold::cli {
namespace {

using app::Status;

Status print(const std::function<void(Writer&)>& write) {
  FileOutput out;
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
  const Command& command = app::command_named(words[help_first ? 1 : 0]);
  const app::Request request = parse_request(command, {words.begin() + 1, words.end()});
  if (help_first || std::ranges::contains(request.settings, "help", &app::Setting::name)) {
    return print([&](Writer& out) { write_help(command, out); });
  }
  NativeHost host;
  return perform(request, host);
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
  return static_cast<int>(unfold::app::Status::trouble);
}

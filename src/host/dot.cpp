#include "unfold/host/dot.hpp"

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/process.hpp"

namespace unfold {

std::string run_dot(const GraphvizRequest& request) {
  std::vector<std::string> command = {"dot", "-T" + request.format};
  if (request.is_laid_out) command.emplace_back("-Knop2");
  if (request.pixels_an_inch) command.push_back(fmt::format("-Gdpi={}", *request.pixels_an_inch));
  Finished finished;
  try {
    finished = run_tool(command, request.graph);
  } catch (const Error& error) {
    fail("this picture needs Graphviz, but {}; install the package graphviz", error.what());
  }
  if (finished.status == 0 && !finished.output.empty()) return std::move(finished.output);
  const std::string complaint = printable(joined(split(trimmed(finished.errors), '\n'), " "));
  const std::string how =
      finished.status < 0   ? fmt::format("was ended by signal {}", -finished.status)
      : finished.status > 0 ? fmt::format("failed with status {}", finished.status)
                            : "wrote nothing";
  fail("Graphviz's dot {}{}{}", how, complaint.empty() ? "" : ": ", shortened(complaint, 600));
}

}  // namespace unfold

#include "steps/programs.hpp"
#include "support/shell.hpp"

namespace unfold::test {

TEST_CASE("Chromium drives the player") {
  const Shell shell;
  shell.write("fib.jsonl", saved(fibonacci(4)));
  shell.write("fact.jsonl", saved(runaway(10'000)));
  shell.write("none.jsonl", saved(Recording({}, "f", 0).finish()));
  const Finished finished = shell.run(R"(node "$PROJECT/tests/steps/drive_player.js")");
  INFO(finished.output << finished.errors);
  CHECK(finished.status == 0);
}

}  // namespace unfold::test

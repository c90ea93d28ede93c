// What scripts/test says on a system whose own Node or Chromium will not do.
#include "support/shell.hpp"

namespace unfold::test {
namespace {

Finished run_with_program(const std::string& name, const std::string& body,
                          const std::string& step) {
  const Shell shell;
  shell.write(name, "#!/bin/sh\n" + body + "\n");
  return shell.run(
      "chmod +x * && ln -s \"$(command -v grep)\" \"$(command -v sort)\" \"$(command -v head)\" . "
      "&& ln -s node npm && source $PROJECT/scripts/packages.sh && unset CHROMIUM && PATH=$PWD "
      "&& " +
      step);
}

}  // namespace

TEST_CASE("an old Node is refused with what to install") {
  const Finished finished = run_with_program("node", "echo v12.22.9", "install_node_modules");
  CHECK(finished.status == 2);
  CHECK_THAT(finished.errors, has("node 26 or later") && has("12.22.9"));
  CHECK(run_with_program("node", "echo v26.0.1", "install_node_modules").status == 0);
}

TEST_CASE("a browser that is a snap is refused with what to install") {
  const Finished finished =
      run_with_program("chromium-browser", "exec /snap/bin/chromium", "install_chromium");
  CHECK(finished.status == 2);
  CHECK_THAT(finished.errors, has("not as a snap") && has("set CHROMIUM"));
  CHECK(run_with_program("google-chrome", "exit", "install_chromium && echo $CHROMIUM")
            .output.ends_with("/google-chrome\n"));
}

}  // namespace unfold::test

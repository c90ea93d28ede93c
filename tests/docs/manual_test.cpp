#include "support/shell.hpp"

namespace unfold::test {
namespace {

const std::string find_manual = "manual=$(dirname \"$(command -v unfold)\")/manual\n";

}  // namespace

TEST_CASE("man shows the page without a warning") {
  const Finished finished =
      Shell().run(find_manual + "MANWIDTH=100 man --warnings -l \"$manual/unfold.1\"");
  CHECK(finished.errors.empty());
  CHECK_THAT(finished.output, has("unfold trace 'TH(3, X, Y, Z)' --state") && has("--hide-base"));
}

TEST_CASE("bash completes commands, options and their values") {
  const auto completions = [](const std::string& words) {
    return Shell().output(find_manual + "source \"$manual/unfold.bash\"; COMP_WORDS=(unfold " +
                          words + R"()
      COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
      _unfold unfold "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}")");
  };
  CHECK(completions("tr") == "trace tree\n");
  CHECK(completions("moves 3 --to") == "--total\n");
  CHECK(completions("moves 3 -f ''") == "text csv jsonl\n");
  CHECK(completions("trace 3 --solver b") == "binary\n");
}

TEST_CASE("zsh completes a command, an option and its value") {
  const Shell shell;
  shell.write("complete.zsh", R"(
    zmodload zsh/zpty
    zpty shell zsh -f -i
    zpty -w shell "fpath=(${(q)1} \$fpath); autoload compinit; compinit -uD; unfold() { print \"<\$*>\" }"
    zpty -w shell $'unfold mov\t3 --solv\tbin\t'
    zpty -r -m shell screen '*<moves*>*'
    print -r -- $screen)");
  CHECK_THAT(shell.output(find_manual + "timeout 60 zsh complete.zsh \"$manual\""),
             has("<moves 3 --solver=binary>"));
}

TEST_CASE("each command has help with examples, that fits a terminal") {
  const Shell shell;
  const auto names = lines_of(
      shell.output("unfold --help | sed -n '/^Commands/,/^$/s/^  \\([a-z][a-z]*\\) .*/\\1/p'"));
  CHECK(names.size() == 12);
  for (const std::string& name : names) {
    const std::string help = shell.output("unfold " + name + " --help");
    CHECK_THAT(help, has("Examples:") && has("\n  unfold " + name));
    for (const std::string& line : lines_of(help)) {
      INFO(line);
      CHECK(line.size() <= 80);
    }
  }
  CHECK(shell.output("unfold --version").starts_with("unfold 0."));
}

}  // namespace unfold::test

// Runs what the docs show. In a `console` block, `$ ` starts a command, the other lines are its
// output, and `...` stands for any lines. An `sh` block of `unfold` commands has to end with the
// right status.
#include <span>

#include "support/shell.hpp"
#include "unfold/host/input.hpp"

namespace unfold::test {
namespace {

struct Example {
  std::string command;
  bool shows_output = false;
  std::vector<std::string> output;
};

std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  std::string language;
  bool continued = false;
  for (const std::string& line : lines_of(page)) {
    const bool is_command = continued || (language == "console" && line.starts_with("$ ")) ||
                            (language == "sh" && line.starts_with("unfold "));
    if (line.starts_with("```")) {
      language = line.substr(3);
    } else if (continued) {
      examples.back().command += '\n' + line;
    } else if (is_command) {
      examples.push_back({line.substr(language == "sh" ? 0 : 2), language == "console"});
    } else if (language == "console") {
      examples.at(examples.size() - 1).output.push_back(line);
    }
    continued = is_command && line.ends_with('\\');
  }
  return examples;
}

bool matches(std::span<const std::string> shown, std::span<const std::string> actual) {
  if (shown.empty()) return actual.empty();
  if (shown[0] == "...") {
    return matches(shown.subspan(1), actual) ||
           (!actual.empty() && matches(shown, actual.subspan(1)));
  }
  return !actual.empty() && shown[0] == actual[0] && matches(shown.subspan(1), actual.subspan(1));
}

/// The examples that show a mistake end with 1, for a finding.
int status_of(std::string_view command) {
  const auto names = [&](std::string_view file) { return command.contains(file); };
  const bool checks = command.starts_with("unfold check");
  const bool has_mistake = names("homework ") || names("homework/03.txt");
  return (checks && has_mistake) || names("missing_base") ? 1 : 0;
}

std::vector<std::string> pages() {
  return lines_of(Shell().output("ls $PROJECT/*.md $PROJECT/{docs,examples,output}/*.md"));
}

}  // namespace

TEST_CASE("the commands in the docs work, and give the output shown") {
  for (const std::string& page : pages()) {
    const Shell shell;
    shell.output(R"(cp -r $PROJECT/examples{,/homework} . && mkdir hand-ins submission cases &&
      tee model.py hand-ins/ada.py submission/hanoi.py < examples/hanoi.py && echo 3 > cases/3.txt &&
      python3 -m zipfile -c class.zip hand-ins/ada.py)");
    for (const auto& [command, shows_output, output] : examples_in(read_file(page, SIZE_MAX))) {
      const Finished finished = shell.run("exec 2>&1\n" + command);
      INFO(page << ": " << command << '\n' << finished.output.substr(0, 3000));
      if (shows_output) {
        CHECK(matches(output, lines_of(finished.output)));
      } else {
        CHECK(finished.status == status_of(command));
      }
    }
  }
}

TEST_CASE("the links in the docs lead to files") {
  for (const std::string& page : pages()) {
    const auto folder = std::filesystem::path(page).parent_path();
    for (const std::string& link :
         lines_of(Shell().run("grep -oP '\\]\\(\\K[^):#]+(?=[)#])' " + word(page)).output)) {
      INFO(page << " links to " << link);
      CHECK(exists(folder / link));
    }
  }
}

TEST_CASE("the gallery's text files and the command reference are what the product makes") {
  const Shell shell;
  shell.output("$PROJECT/scripts/gallery \"$(dirname \"$(command -v unfold)\")\" .");
  CHECK(shell.output("ls output") == shell.output("ls $PROJECT/output | grep -v README"));
  CHECK(shell
            .output("diff docs/commands.md $PROJECT/docs/commands.md &&"
                    "diff -x '*.png' -x '*.pdf' -x '*.gif' -x README.md output $PROJECT/output")
            .empty());
}

}  // namespace unfold::test

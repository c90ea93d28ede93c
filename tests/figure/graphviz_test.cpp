#include <fmt/format.h>

#include "support/shell.hpp"

namespace unfold::test {
namespace {

/// A script that runs unfold with `dot` as given, or without any.
std::string with_dot(const std::string& script) {
  const std::string install =
      script.empty() ? ""
                     : "printf '#!/bin/sh\\n%s\\n' " + word(script) + " > dot && chmod +x dot && ";
  return install +
         R"(program=$(command -v unfold) && PATH=$PWD "$program" tree 2 --engine dot -o t.svg)";
}

TEST_CASE("Graphviz renders the tree in any format that it has") {
  const Shell shell;
  CHECK(shell.output("unfold tree 3 --engine dot -f plain | grep -c ^node") == "22\n");
  CHECK(shell.output("unfold tree 3 --engine dot -o t.eps && head -c 4 t.eps") == "%!PS");
  CHECK(shell.output("unfold tree 3 --engine dot -o t.JPG && head -c 2 t.JPG") == "\xFF\xD8");
  CHECK_THAT(shell.output("unfold tree 3 --engine dot -f pdf | pdftotext - -"),
             has("4. Move disk 3 from A to C"));
  CHECK_THAT(shell.output("unfold tree 3 --engine dot"), has("pos="));
}

TEST_CASE("a large tree is folded for Graphviz too, or else refused before it is smeared") {
  const Shell shell;
  CHECK(shell.output("unfold tree 64 --engine dot -f plain | grep -c dashed") == "4\n");
  CHECK_THAT(shell.refusal("unfold tree 7 --depth all --engine dot -o t.png"), has("32,767"));
  CHECK_THAT(shell.refusal("unfold tree 7 --depth all --engine dot -o t.pdf"), has("14,400"));
  CHECK_THAT(shell.refusal("unfold tree 20 --depth all --engine dot -o t.svg"), has("25,000"));
}

TEST_CASE("Graphviz is given the same part of the tree as plain DOT shows") {
  const Shell shell;
  for (const std::string window : {"--range 2:13", "--focus 6", "--hide-base"}) {
    CHECK(shell.output("unfold tree 4 --engine dot -f plain " + window) ==
          shell.output("unfold tree 4 " + window + " | dot -Tplain"));
  }
}

TEST_CASE("the message says so if Graphviz is missing or fails") {
  const Shell shell;
  CHECK_THAT(shell.refusal(with_dot("")), has("install the package graphviz"));
  CHECK_THAT(shell.refusal(with_dot("echo out of memory >&2; exit 3")),
             has("status 3: out of memory"));
  CHECK_THAT(shell.refusal(with_dot("exit 0")), has("wrote nothing"));
  CHECK_THAT(shell.refusal("unfold tree 2 --engine dot -o t.docx"), has("docx") && has("svg"));
  CHECK_FALSE(std::filesystem::exists(shell.path("t.svg")));
}

TEST_CASE("plain DOT takes the theme, the direction and the calls' numbers") {
  CHECK_THAT(
      Shell().output("unfold tree 1 --theme dark --direction right --number-calls | dot -Tcanon"),
      has("#14181f") && has("rankdir=LR") && has("#3 TH(0, B, A, C)"));
}

TEST_CASE("merging 64 disks gives three subproblems a level, as DOT or drawn") {
  const Shell shell;
  CHECK(shell.output("unfold tree 64 --merge | gc -ne | awk '{print $1, $2}'") == "192 378\n");
  CHECK(occurrences(shell.output("unfold tree 64 --merge -f pdf | pdftotext - -"), "TH(") == 192);
  CHECK_THAT(shell.output("unfold tree 3 --merge"),
             has(R"(TH(1, A, B, C)\n1 move\ncalled 2 times)"));
}

TEST_CASE("a merged graph folds, hides its base cases and marks a stack") {
  const Shell shell;
  const std::string folded = shell.output("unfold tree 10 --merge --depth 2");
  CHECK(occurrences(folded, "label=") == 6);
  CHECK(occurrences(folded, "holds 511 calls") == 3);
  CHECK(occurrences(shell.output("unfold tree 3 --merge --hide-base"), "TH(0") == 0);
  CHECK(occurrences(shell.output("unfold tree 3 --merge --focus 2"), "penwidth=3") == 2);
  CHECK(occurrences(shell.output("unfold tree 1000 --merge -f plain"), "dashed") == 3);
  CHECK_THAT(shell.refusal("unfold tree 3 --merge --range 1:2"), has("--merge"));
  CHECK_THAT(shell.refusal("unfold tree 3 --merge -f text"), has("--merge"));
  CHECK_THAT(shell.refusal("unfold tree 3 --merge --engine tidy -o t.svg"), has("Graphviz"));
}

TEST_CASE("a merged call shows a result only if it always had that one") {
  const Shell shell;
  std::string trace = "{\"version\": 1}\n";
  for (const auto& [name, value] :
       {std::pair{"same", 7}, {"same", 7}, {"varies", 1}, {"varies", 2}}) {
    trace += fmt::format(R"({{"event": "call", "name": "{}", "args": []}})"
                         "\n"
                         R"({{"event": "return", "value": {}}})"
                         "\n",
                         name, value);
  }
  shell.write("run.jsonl", trace);
  CHECK_THAT(shell.output("unfold tree run.jsonl --merge"),
             has(R"(same()\n= 7\ncalled 2 times)") && has(R"(varies()\ncalled 2 times)"));
}

}  // namespace
}  // namespace unfold::test

#include <fmt/format.h>

#include "support/shell.hpp"

namespace unfold::test {

TEST_CASE("the config files of version 0.1 give the text that they gave there") {
  const Shell shell;
  const auto configs = lines_of(shell.output("ls $PROJECT/tests/app/configs/*.cfg"));
  REQUIRE(configs.size() >= 3);
  for (const std::filesystem::path config : configs) {
    CHECK(shell.output(fmt::format("unfold trace 3 --config {0}; unfold moves 3 --config {0}",
                                   word(config.string()))) ==
          shell.read(std::filesystem::path(config).replace_extension("txt")));
  }
}

TEST_CASE("a # in a config file is kept where it is part of the text") {
  const std::vector<std::array<std::string, 2>> cases = {
      {"Homework #3", "Homework #3"},
      {"Homework # 3", "Homework # 3"},
      {"Homework #3: recursion  # for week two", "Homework #3: recursion"},
      {"Recursion in C#", "Recursion in C#"},
      {"\"The # of moves\" # a comment", "The # of moves"},
      {"'Homework #3'", "Homework #3"},
      {"Homework # the first", "Homework"},
      {"Homework #the first", "Homework"},
  };
  const Shell shell;
  for (const auto& [written, title] : cases) {
    shell.write("course.cfg", "title = " + written);
    CHECK(shell.output("unfold worksheet 2 --config course.cfg") ==
          shell.output("unfold worksheet 2 --title " + word(title)));
  }
  shell.write("course.cfg", "move-format = #{step}: {from} {to}\npegs = \"#1,#2,#3\"");
  CHECK(shell.output("unfold moves 1 --config course.cfg") == "#1: #1 #3\n");
}

}  // namespace unfold::test

#include "unfold/core/direction.hpp"

#include "support/shell.hpp"
#include "unfold/core/words.hpp"

namespace unfold::test {

TEST_CASE("A right-to-left name is set apart from punctuation, and is otherwise left whole") {
  CHECK(in_written_order("f(א, ב 2)") == "f(\u200Eא\u200E, \u200Eב 2\u200E)");
  CHECK(in_written_order("א → עמוד שני") == "\u200Eא\u200E → \u200Eעמוד שני\u200E");
  CHECK(in_written_order("左, é, 3") == "左, é, 3");
}

TEST_CASE("Hebrew arguments are drawn from left to right on slides, in trees and by Graphviz") {
  const std::string command = GENERATE(as<std::string>(), "unfold steps 1 -f pdf",
                                       "unfold tree 1 -f pdf", "unfold tree 1 -f dot");
  const std::string letters =
      Shell().output(command + " --pegs א,ב,ג" + (command.ends_with("dot") ? " | dot -Tpdf" : "") +
                     " | pdftotext -bbox - - | sed -n 's/.*xMin=\"\\([0-9.]*\\)\" "
                     "yMin=\"\\([0-9]*\\)[^>]*>/\\2 \\1 /p'"
                     " | grep -E 'א|ב|ג' | sort -n -k1,1 -k2,2 | grep -oE 'א|ב|ג' | sed -n 1,3p");
  CHECK(letters == "א\nב\nג\n");
}

TEST_CASE("A long count is rounded to the nearest") {
  CHECK(rounded(Count::power_of_two(100) - 1) == "about 1.3e30");
  CHECK(rounded(Count::power_of_two(93)) == "about 9.9e27");
  CHECK(rounded(Count::power_of_two(196)) == "about 1.0e59");
  CHECK(rounded(Count::power_of_two(485)) == "about 1.0e146");
}

}  // namespace unfold::test

#include <random>

#include "support/shell.hpp"
#include "unfold/core/escape.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/input.hpp"

namespace unfold::test {

TEST_CASE("a count carries on past 64 bits, and comes back") {
  Count count = UINT64_MAX;
  CHECK((++count).text() == "18446744073709551616");
  CHECK(count == Count::power_of_two(64));
  CHECK(count > UINT64_MAX);
  CHECK(Count(5) < count);
  CHECK((count - 1).is_word());
  CHECK((count.bit(64) && !count.bit(63)));
  CHECK(Count::power_of_two(100).text() == "1267650600228229401496703205376");
}

TEST_CASE("counts of any size obey the laws of arithmetic") {
  std::mt19937_64 random(1);
  const auto any = [&] {
    return Count(random() >> random() % 64) * (random() >> random() % 64) + 1;
  };
  for (int round = 0; round < 500; ++round) {
    const Count a = any();
    const Count b = any();
    CHECK(a + b - b == a);
    CHECK(a / b * b + a % b == a);
    CHECK(Count::parse(a.text()) == a);
    CHECK((a < b) == (std::pair(a.text().size(), a.text()) < std::pair(b.text().size(), b.text())));
  }
}

TEST_CASE("only digits are a count, and a leading zero is not octal") {
  CHECK(Count::parse("010") == 10);
  for (const auto* text : {"", "-1", "+1", "1.5", "0x10", "1e3", " 1"}) CHECK(!Count::parse(text));
}

TEST_CASE("text is measured and cut in columns") {
  CHECK(display_width("a左e\u0301") == 4);
  CHECK(shortened("左中右", 5) == "左中…");
  CHECK(shortened("abc", 3) == "abc");
}

TEST_CASE("any bytes become printable") {
  CHECK(printable("a\n\x1b\xff") == "a\\n\\x1b\uFFFD");
  std::mt19937 random(2);
  for (int round = 0; round < 500; ++round) {
    std::string bytes(random() % 12, 0);
    for (char& byte : bytes) byte = static_cast<char>(random());
    const std::string text = printable(bytes);
    CHECK(is_utf8(text));
    CHECK(printable(text) == text);
  }
}

TEST_CASE("a CSV field is never a formula") {
  CHECK(csv_field("=1+1") == "'=1+1");
  CHECK(csv_field(" @x") == "' @x");
  CHECK(csv_field("a,\"b\"") == R"("a,""b""")");
  CHECK(csv_field("A-1") == "A-1");
}

TEST_CASE("sizes and suggestions read well") {
  CHECK(byte_size(402'653'160) == "402 MB");
  CHECK(byte_size(1500) == "1500 bytes");
  CHECK(grouped(1'048'575) == "1,048,575");
  CHECK(suggestion("tere", {"trace", "tree"}) == "; did you mean 'tree'?");
  CHECK(suggestion("zebra", {"trace", "tree"}).empty());
}

TEST_CASE("lines are read whole, wherever the blocks of the file end") {
  const Shell shell;
  const std::string long_line(200'000, 'x');
  shell.write("lines", "\xEF\xBB\xBFone\n\n" + long_line + "\nlast");
  FileReader file(shell.path("lines"));
  LineReader lines(file, 1'000'000);
  CHECK(lines.next() == "one");
  CHECK(lines.next() == "");
  CHECK(lines.next() == long_line);
  CHECK(lines.next() == "last");
  CHECK(!lines.next());
  CHECK(lines.number() == 4);
}

TEST_CASE("UTF-16 is read in either byte order, even where a block ends inside a character") {
  const Shell shell;
  std::string line;
  for (int times = 0; times < 50'000; ++times) line += "𝄞";
  const std::string order = GENERATE("LE", "BE");
  shell.output("iconv -f UTF-8 -t UTF-16" + order + " > text", "\uFEFF" + line + "\nlast");
  FileReader file(shell.path("text"));
  LineReader lines(file, 1'000'000);
  CHECK((lines.next() == line));
  CHECK(lines.next() == "last");
  CHECK(!lines.next());
}

}  // namespace unfold::test

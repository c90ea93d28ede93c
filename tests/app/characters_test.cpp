#include "support/shell.hpp"
#include "unfold/core/unicode.hpp"

namespace unfold::test {

TEST_CASE("text in many scripts is as wide as the C library says") {
  const Shell shell;
  for (const std::string text : {"Tiếng Việt", "e\u0301", "Пирамида", "Πύργος", "\u2067מִגְדָּל\u2069",
                                 "بُرْج", "मीनार", "হানয়", "கோபுரம்", "หอคอยที่", "汉诺塔", "ハノイの塔",
                                 "ﾊﾉｲ", "하노이", "\u1112\u1161\u11AB", "Ａ→…", "😀🚀✅🟥"}) {
    INFO(text);
    CHECK(display_width(text) == std::stoi(shell.output("LC_ALL=C.UTF-8 wc -L", text)));
  }
}

TEST_CASE("each byte of bad UTF-8 is replaced, and what follows it is kept") {
  for (const std::string bad :
       {"\x80", "\xC0\x80", "\xE5\xB7", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    std::string replaced;
    for (std::size_t byte = 0; byte < bad.size(); ++byte) replaced += "\uFFFD";
    CHECK(valid_utf8(bad) == replaced);
    CHECK(valid_utf8(bad + "左") == replaced + "左");
  }
}

TEST_CASE("damaged UTF-16 is refused") {
  for (const std::string units : {"\x3D\xD8", "\x3D\xD8\x41\x41", "\x41\xDC", "\x41\x41\x41"}) {
    CHECK_THROWS_WITH(decoded("\xFF\xFE" + units), has("damaged"));
  }
}

}  // namespace unfold::test

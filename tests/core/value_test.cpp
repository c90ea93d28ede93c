#include <random>

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "unfold/core/json.hpp"
#include "unfold/core/packing.hpp"
#include "unfold/core/spelling.hpp"

namespace unfold::test {
namespace {

Value random_value(std::mt19937& random, int depth) {
  using enum Value::Kind;
  Value value(static_cast<Value::Kind>(random() % (depth == 0 ? 6 : 15)));
  if (value.kind == number) return static_cast<int>(random());
  if (value.kind == truth) return random() % 2 == 0;
  if (value.kind == reference) value.id = 1 + random() % 9;
  if (value.kind == cut) value.left_out = random() % 9;
  if (value.kind == text || value.kind == character || value.kind == word) value.text = "\"左\n<";
  if (value.kind == box) value.add(random_value(random, depth - 1));
  if (value.kind < list || value.kind >= box) return value;
  value.id = random() % 3;
  for (auto parts = random() % 4; parts > 0; --parts) {
    Value part = random_value(random, depth - 1);
    if (value.kind == map) part = Value(Value(tuple).add(1).add(part));
    value.add(value.kind == record ? "field" + std::to_string(parts) : "", part);
  }
  return value;
}

std::string shown(std::string_view json, Dialect dialect = Dialect::c, int width = 60) {
  return spelled(unpacked(json), dialect, width);
}

}  // namespace

TEST_CASE("any value is packed as JSON, and comes back the same") {
  std::mt19937 random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const Value value = random_value(random, 3);
    INFO(packed(value));
    REQUIRE(nlohmann::json::accept(packed(value)));
    REQUIRE(unpacked(packed(value)) == value);
  }
}

TEST_CASE("a number keeps every digit") {
  for (const std::string& digits : {std::string("51090942171709440000"), std::string("-0.10"),
                                    std::string("1e300"), std::string(300, '7')}) {
    CHECK(json(parse_json("[" + digits + "]").value()) == "[" + digits + "]");
  }
  const Value huge(Value::Kind::number, std::string(2000, '7'));
  CHECK(unpacked(packed(huge)) == huge);
}

TEST_CASE("what is not JSON is refused, however deep") {
  for (const std::string& text : {std::string("{"), std::string("1 2"), std::string(""),
                                  std::string("1\0 2", 4), std::string(100'000, '[')}) {
    CHECK(!parse_json(text));
  }
}

TEST_CASE("a value is spelled in its language's words") {
  const std::string_view mixed = R"([true, null, "a\n", {"tuple": [1]}, {"map": [[1, 2]]}])";
  CHECK(shown(mixed) == R"([true, null, "a\n", (1), {1: 2}])");
  CHECK(shown(mixed, Dialect::python) == R"([True, None, 'a\n', (1,), {1: 2}])");
  CHECK(shown(R"({"record": {"x": 1, "y": 2}, "type": "P"})", Dialect::java) == "P(1, 2)");
  CHECK(shown(R"({"record": {"next": null, "key": 5}, "type": "N", "id": 1})") == "5 → null");
  CHECK(shown(R"({"record": {"key": 5, "next": {"ref": 1}}, "id": 1})") == "5 → back to 5");
  CHECK(shown(R"({"record": {"key": 5, "left": null, "right": null}, "id": 1})") == "node 5");
  CHECK(shown(R"({"list": [1, {"cut": 5}, 7, 8], "at": 6})") == "[7, 8]");
}

TEST_CASE("a long value loses its middle, and is then still whole") {
  const std::string_view long_list = "[1, 2, 3, 4, 5, 6, 7, 8, 9]";
  CHECK(shown(long_list, Dialect::c, 12) == "[1, 2, 3, …, 9]");
  CHECK(is_whole(unpacked(long_list)));
  CHECK(is_whole(unpacked(R"({"record": {"next": {"ref": 1}}, "id": 1})")));
  for (const auto* part : {R"([{"cut": 2}])", R"({"ref": 1})", R"({"text": "a", "cut": 1})", "{"}) {
    CHECK(!is_whole(unpacked(part)));
  }
}

}  // namespace unfold::test

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "core/textbook.hpp"
#include "support/shell.hpp"

namespace unfold::test {

using Json = nlohmann::json;

TEST_CASE("as dot lays it out, each call has its three parts in order, and its move right below") {
  const Json graph = Json::parse(Shell().output("unfold tree 4 | dot -Tjson0"));
  const Json& nodes = graph["objects"];
  REQUIRE(nodes.size() == 31 + 15);
  std::map<int, std::vector<int>> children;
  for (const Json& edge : graph["edges"]) children[edge["tail"]].push_back(edge["head"]);
  REQUIRE(children.size() == 15);

  const auto x = [&](int node) { return std::stod(nodes[node]["pos"].get<std::string>()); };
  const Textbook book(4);
  for (auto& [parent, parts] : children) {
    REQUIRE(parts.size() == 3);
    std::ranges::sort(parts);
    CHECK((x(parts[0]) < x(parts[1]) && x(parts[1]) < x(parts[2])));
    CHECK(std::abs(x(parts[1]) - x(parent)) < 1);
    const std::string label = nodes[parts[1]]["label"];
    CHECK(label == fmt::format("{}. {}", std::stoi(label), book.moves.at(std::stoi(label) - 1)));
  }
}

TEST_CASE("a large DOT file is one tree, with a node for each call and each move") {
  CHECK_THAT(Shell().output("unfold tree 14 | gc -nec | tr -s ' '"), has(" 49150 49149 1 "));
}

TEST_CASE("names come out of Graphviz as they went in") {
  std::vector<std::string> names = awkward_names;
  names.insert(names.end(), {"\\N", "\\l", "&lt;", "a->b"});
  for (const std::string& name : names) {
    const std::string text = Shell().output("unfold tree 1 --pegs " + word(name + ",B,C") +
                                            " | dot -Tsvg | xmllint --nonet --xpath 'string(/)' -");
    CHECK_THAT(text, has("TH(1, " + name + ", B, C)") && has("from " + name + " to C"));
  }
}

TEST_CASE("dot reads the labels of 1,000 disks") {
  CHECK_THAT(Shell().output("unfold tree 1000 --depth 1 | dot -Tsvg"), has("Move disk 1000"));
}

}  // namespace unfold::test

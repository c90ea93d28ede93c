// What is recorded of a C or C++ program beside its calls: variables, lines and bounds.
#include <map>

#include <fmt/format.h>

#include "capture/tracing.hpp"

namespace unfold::test {
namespace {

using Json = nlohmann::json;

std::string saved(const std::string& name, const std::string& code, const std::string& more = "") {
  const Shell shell;
  shell.write(name, code);
  return shell.output("unfold trace -f jsonl " + name + " " + more);
}

std::vector<int> lines_in(const std::string& trace, std::string_view kind) {
  std::vector<int> lines;
  for (const Json& event : events(trace, kind)) lines.push_back(event.value("line", 0));
  return lines;
}

/// "pause 4 {...}" for each sighting, with its locals or its globals.
std::vector<std::string> sightings(const std::string& trace, const char* part) {
  std::vector<std::string> found;
  for (const Json& event : events(trace, "variables")) {
    if (!event.contains(part)) continue;
    found.push_back(fmt::format("{} {} {}", event["when"].get<std::string>(),
                                event["line"].get<int>(), event[part].dump()));
  }
  return found;
}

TEST_CASE("Each call, print and return has its own line, in a long statement or a helper too") {
  const std::string trace = saved("a.c", R"(#include <stdio.h>
    int say(int n) { return printf("in\n"), n; }
    int f(int n, int m) {
      if (n == 0)
        return m;
      printf("%d\n", say(n));
      n > 5 ? puts("many")
            : puts("few");
      return f(0,
               f(0, 2))
           + f(0, 3);
    }
    int main(void) { f(1, 1); })");
  CHECK(lines_in(trace, "call") == std::vector{13, 10, 9, 11});
  CHECK(lines_in(trace, "output") == std::vector{2, 6, 8});
  CHECK(lines_in(trace, "return") == std::vector{5, 5, 5, 9});
  CHECK(events(trace, "return").back()["expression"] == "f(0, f(0, 2)) + f(0, 3)");
  CHECK(!events(trace, "return").front().contains("expression"));
}

TEST_CASE("A line in the user's header is a line of the code that is saved") {
  const Shell shell;
  shell.write("down.h", "\nint down(int n) {\n  return n ? down(n - 1) : 0;\n}\n");
  shell.write("a.c", "#include \"down.h\"\nint main(void) { return down(1); }\n");
  const std::string trace = shell.output("unfold trace a.c -f jsonl");
  const auto code = lines_of(Json::parse(lines_of(trace)[0])["code"].get<std::string>());
  CHECK(code.at(lines_in(trace, "call").at(1) - 1) == "  return n ? down(n - 1) : 0;");
}

TEST_CASE("A frame has the locals that are in scope and set, and the innermost of a name") {
  const std::string trace = saved("a.cpp", R"(struct Pair { int a, b; };
    void f(int n) {
      int later;
      const Pair pairs[] = {{7, 8}};
      for (auto [a, b] : pairs) {
        int pairs = a + b;
        if (n > 0) f(0);
      }
      later = 1;
    }
    int main() { f(1); })");
  const std::vector<std::string> seen = sightings(trace, "locals");
  REQUIRE(seen.size() == 3);
  CHECK(seen[0] == R"(pause 7 {"a":7,"b":8,"n":1,"pairs":15})");
  CHECK_THAT(seen[2], has(R"(exit 10 {"later":1,"n":1,"pairs":{"id")"));
}

TEST_CASE("The globals are those that the calls change or look into, and those that are watched") {
  const std::string trace = saved("a.c", R"(int total, step = 2, asked = 9, sizes[1];
    const int fixed[] = {1};
    void add(void) { total += step + sizes[0] + fixed[0]; }
    void f(int n) { if (n > 0) f(0); else add(); }
    int main(void) { f(0); return asked - 9; })",
                                  "--watch asked");
  CHECK(sightings(trace, "globals") ==
        std::vector<std::string>{R"(entry 4 {"asked":9,"sizes":{"id":1,"list":[0]},"total":0})",
                                 R"(exit 4 {"asked":9,"sizes":{"id":1,"list":[0]},"total":3})"});
}

TEST_CASE("Of a long array the ends are kept, and the items near the call's indexes") {
  const std::string trace = saved("a.c", R"(int a[100000];
    int f(int* items, int i) { return i == 0 ? items[0] : f(items, 0); }
    int main(void) { for (int i = 0; i < 100000; ++i) a[i] = i; return f(a, 5000); })");
  const Json items = events(trace, "call")[0]["args"][0]["list"];
  CHECK(items.size() < 64);
  int index = 0;
  for (const Json& item : items) {
    if (item.is_number()) CHECK(item == index);
    index += item.is_number() ? 1 : item["cut"].get<int>();
  }
  CHECK(index == 100'000);
  for (const int kept : {0, 4999, 5000, 99'999}) CHECK(std::ranges::count(items, Json(kept)) == 1);
}

TEST_CASE("Nodes keep their identities, and show as freed, as a heap is built and torn down") {
  // Each call checks what it is given against its own account, which the trace must match.
  const std::string trace = saved("a.c", R"(#include <stdlib.h>
    struct Node { int key; struct Node* next; } *nodes[500];
    int keys[500];
    void look(struct Node* node, int key) { if (key < -1) look(node, key); }
    int main(void) {
      for (int turn = 1; turn <= 4000; ++turn) {
        const int i = rand() % 500;
        if (keys[i] > 0 && rand() % 2) {
          free(nodes[i]), keys[i] = -1;
        } else if (keys[i] <= 0) {
          nodes[i] = calloc(1, sizeof(struct Node) + rand() % 99);
          nodes[i]->key = keys[i] = turn;
        }
        look(nodes[i], keys[i]);
      }
    })");
  std::map<int, int> key_by_id;
  std::map<int, int> id_by_key;
  int wrong = 0;
  for (const Json& call : events(trace, "call")) {
    const Json& node = call["args"][0];
    const int key = call["args"][1];
    const bool is_right = key < 0
                              ? node.value("unknown", "") == "freed"
                              : node.at("record")["key"] == key &&
                                    key_by_id.emplace(node["id"], key).first->second == key &&
                                    id_by_key.emplace(key, node["id"]).first->second == node["id"];
    if (!is_right) ++wrong;
  }
  CHECK(id_by_key.size() > 1000);
  CHECK(wrong == 0);
}

TEST_CASE("What libclang cannot read is named, and never traced in silence") {
  const Shell shell;
  // Only GCC has this type.
  shell.write("a.c", R"(int head(_Decimal32 d, int n) { return n ? head(d, 0) : 0; }
    int body(int n) { _Decimal32 d = n; return n ? body(0) : 0; }
    int main(void) { return head(0, 1) + body(1); })");
  const Finished finished = shell.run("CC=gcc unfold trace a.c");
  CHECK_THAT(finished.errors, has("head is not traced: libclang cannot read its heading"));
  CHECK_THAT(finished.errors, has("cannot read line 2 in body"));
  CHECK_THAT(finished.output, !has("head") && has("body(0)"));
}

}  // namespace
}  // namespace unfold::test

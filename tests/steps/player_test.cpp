#include "steps/programs.hpp"
#include "support/shell.hpp"

namespace unfold::test {

TEST_CASE("Chromium drives the player") {
  const Shell shell;
  shell.write("fib.jsonl", saved(fibonacci(4)));
  shell.write("fact.jsonl", saved(runaway(10'000)));
  shell.write("none.jsonl", saved(Recording({}, "f", 0).finish()));
  shell.write("sort.c", R"(void insertion_sort(int numbers[], int count) {
  if (count < 2) return;
  insertion_sort(numbers, count - 1);
  int last = numbers[count - 1], place = count - 1;
  for (; place > 0 && numbers[place - 1] > last; place--) numbers[place] = numbers[place - 1];
  numbers[place] = last;
}
int main(void) { int numbers[] = {30, 10, 20}; insertion_sort(numbers, 3); }
)");
  shell.output("unfold trace sort.c -o sort.jsonl");
  const Finished finished = shell.run(R"(node "$PROJECT/tests/steps/drive_player.js")");
  INFO(finished.output << finished.errors);
  CHECK(finished.status == 0);
}

}  // namespace unfold::test

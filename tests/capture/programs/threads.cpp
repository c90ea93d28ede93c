#include <cstdio>
#include <thread>

int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }

int spread(int n) {
  if (n == 0) return 0;
  int part = 0;
  std::thread([&part] { part = sum(1); }).join();
  return part + spread(n - 1);
}

int main() {
  std::thread([] { std::printf("%d\n", sum(0)); }).join();
  std::printf("%d\n", spread(1));
}

/* expect:
unfold: note: sum ran in several threads or processes at once, so each one's calls are a tree of their own, and a printed line may be under the wrong call
sum(0) = 0
0
spread(1) = 1
  spread(0) = 0
1
sum(1) = 1
  sum(0) = 0 (repeat)
*/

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

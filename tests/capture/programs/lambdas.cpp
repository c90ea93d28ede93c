#include <algorithm>
#include <functional>
#include <iostream>
#include <vector>

int main() {
  std::function<int(int)> fact = [&](int n) { return n == 0 ? 1 : n * fact(n - 1); };
  auto sum = [](auto&& self, int n) -> long { return n == 0 ? 0 : n + self(self, n - 1); };
  std::function<void(int)> down;
  down = [&](int n) {
    if (n > 0) return down(n - 1);
  };
  std::vector<int> items = {3, 1, 2};
  std::sort(items.begin(), items.end(), [](int a, int b) { return a < b; });
  std::cout << fact(1) << '\n';
  std::cout << sum(sum, 1) << '\n';
  down(1);
}

/* expect:
fact(1) = 1
  fact(0) = 1
1
sum(1) = 1
  sum(0) = 0
1
down(1)
  down(0)
*/

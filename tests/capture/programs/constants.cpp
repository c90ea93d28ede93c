#include <cstdio>

constexpr int fact(int n) { return n == 0 ? 1 : n * fact(n - 1); }
constexpr int gcd(int a, int b) {
  if (b == 0) return a;
  return gcd(b, a % b);
}
static_assert(fact(3) == 6, "");

int main(int count, char**) {
  int table[fact(2)] = {};
  switch (count) {
    case fact(1): std::printf("%d\n", fact(count) + table[0]);
  }
  gcd(count * 4, 2);
}

/* expect:
unfold: note: fact is constexpr, and the calls that the compiler works out are not in the trace
fact(1) = 1
  fact(0) = 1
1
gcd(4, 2) = 2
  gcd(2, 0) = 2
*/

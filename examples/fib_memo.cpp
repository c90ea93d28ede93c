// Fibonacci that remembers its answers, and so solves each subproblem once.
// Compare fib.cpp.
//   unfold tree fib_memo.cpp -o fib_memo.svg
#include <cstdlib>
#include <iostream>
#include <vector>

std::vector<long> memo;  // 0 where the answer is not yet known

long fib(int n) {
  if (n < 2) return n;
  if (memo[n] == 0) memo[n] = fib(n - 1) + fib(n - 2);
  return memo[n];
}

int main(int argc, char** argv) {
  const int n = argc > 1 ? std::atoi(argv[1]) : 5;
  memo.resize(n + 1);
  std::cout << fib(n) << '\n';
}

// Fibonacci that remembers its answers, and so solves each subproblem once.
// Compare fib.cpp.
//   unfold tree fib_memo.cpp -o fib_memo.svg
#include <cstdlib>
#include <iostream>
#include <map>

std::map<int, long> memo;

long fib(int n) {
  if (n < 2) return n;
  if (memo.count(n) > 0) return memo[n];
  const long answer = fib(n - 1) + fib(n - 2);
  memo[n] = answer;
  return answer;
}

int main(int argc, char** argv) {
  std::cout << fib(argc > 1 ? std::atoi(argv[1]) : 5) << '\n';
}

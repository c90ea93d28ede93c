// Fibonacci, which solves the same subproblems again and again.
// Compare fib_memo.cpp.
//   unfold tree fib.cpp -o fib.svg
//   unfold tree fib.cpp --merge -o merged.svg -- 10
#include <cstdlib>
#include <iostream>

long fib(int n) {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}

int main(int argc, char** argv) {
  std::cout << fib(argc > 1 ? std::atoi(argv[1]) : 5) << '\n';
}

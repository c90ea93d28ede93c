// flags: -std=c++11
// Every copy, move and destruction prints, so the output shows any that the probe adds.
#include <cstdio>
#include <memory>

struct Noisy {
  int n;
  Noisy(int value) : n(value) {}
  Noisy(const Noisy& other) : n(other.n) { std::printf("copy %d\n", n); }
  Noisy(Noisy&& other) : n(other.n) { std::printf("move %d\n", n); }
  ~Noisy() { std::printf("end %d\n", n); }
};

Noisy temporary(int n) { return n == 0 ? Noisy(7) : temporary(n - 1); }
Noisy braced(int n) {
  if (n == 0) return {8};
  return braced(n - 1);
}
Noisy named(int n) {
  Noisy result(n == 0 ? 0 : named(n - 1).n + 1);
  return result;
}
Noisy given(Noisy value) {
  if (value.n > 0) given(value.n - 1);
  return value;
}
std::unique_ptr<int> owned(std::unique_ptr<int> count) {
  if (--*count == 0) return count;
  return owned(std::move(count));
}
int& chosen(int n, int& left, int& right) { return n == 0 ? left : chosen(n - 1, right, left); }

int main() {
  temporary(1);
  braced(1);
  named(1);
  given(Noisy(1));
  owned(std::unique_ptr<int>(new int(2)));
  int left = 1, right = 2;
  chosen(1, left, right) = 5;
  std::printf("%d %d\n", left, right);
}

/* expect:
temporary(1) = {7}
  temporary(0) = {7}
end 7
braced(1) = {8}
  braced(0) = {8}
end 8
named(1) = {1}
  named(0) = {0}
  1. end 0
end 1
given({1}) = {1}
  given({0}) = {0}
    2. move 0
  3. end 0
  4. end 0
  5. move 1
end 1
end 1
owned(2) = 0, sets count = 0
  owned(1) = 0, sets count = 0
chosen(1, 1, 2) = 2
  chosen(0, 2, 1) = 2
1 5
*/

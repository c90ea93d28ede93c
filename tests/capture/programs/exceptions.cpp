#include <iostream>
#include <stdexcept>
#include <vector>

struct Cleanup {
  ~Cleanup() { std::cout << "cleanup\n"; }
};

int dig(int n) {
  const Cleanup cleanup;
  return n == 0 ? std::vector<int>().at(0) : dig(n - 1);
}

int retry(int n) try {
  if (n == 0) throw 42;
  return retry(n - 1);
} catch (int code) {
  if (n == 0) throw;
  return code;
}

int main() {
  try {
    dig(1);
  } catch (const std::exception&) {
    std::cout << "caught\n";
  }
  retry(1);
}

/* expect:
dig(1) threw out_of_range
  dig(0) threw out_of_range
    1. cleanup
  2. cleanup
caught
retry(1) = 42
  retry(0) threw int
*/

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

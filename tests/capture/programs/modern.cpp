// flags: -std=c++20
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

struct Owner {
  ~Owner() {}
};

int sum(std::span<const int> items) { return items.empty() ? 0 : items[0] + sum(items.subspan(1)); }

std::optional<char> last(std::string_view text) {
  if (text.size() > 1) return last(text.substr(1));
  return text.empty() ? std::nullopt : std::optional(text[0]);
}

std::tuple<int, int, int> euclid(int a, int b) {
  if (b == 0) return {a, 1, 0};
  const auto [divisor, x, y] = euclid(b, a % b);
  return {divisor, y, x - a / b * y};
}

auto gcd(auto a, auto b) -> decltype(a) { return b == 0 ? a : gcd(b, a % b); }

consteval int early(int n) { return n == 0 ? 0 : early(n - 1); }

constexpr void add(int n, int& total) {
  if (n == 0) return;
  total += n;
  add(n - 1, total);
}

struct Countdown {
  int operator()(int n) const { return n == 0 ? 0 : (*this)(n - 1); }
};

int main() {
  const std::vector<int> items = {4};
  int total = early(1);
  sum(items);
  last("ab");
  euclid(4, 2);
  gcd(4, 2);
  add(1, total);
  Countdown()(1);
}

/* expect:
unfold: note: early is not traced: it is consteval, and runs only in the compiler
sum([4]) = 4
  sum([]) = 0
last("ab") = 'b'
  last("b") = 'b'
euclid(4, 2) = (2, 0, 1)
  euclid(2, 0) = (2, 1, 0)
gcd(4, 2) = 2
  gcd(2, 0) = 2
add(1, 0) sets total = 1
  add(0, 1)
Countdown(1) = 0
  Countdown(0) = 0
*/

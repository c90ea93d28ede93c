#include <bits/stdc++.h>
using namespace std;
#define int long long
#define rep(i, n) for (int i = 0; i < (n); ++i)

pair<int, int> fib(int n) {
  if (!n) return {0, 1};
  pair<int, int> p = fib(n - 1);
  cout << "\nstep " << hex << n + 9;
  return {p.second, p.first + p.second};
}

vector<vector<int>> subsets(int n) {
  if (n == 0) return {{}};
  auto all = subsets(n - 1);
  rep(i, 1 << (n - 1)) all.push_back(all[i]), all.back().push_back(n);
  return all;
}

signed main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  cout << fib(2).second << R"(
#include <not a header>
)";
  for (auto& subset : subsets(1)) cout << subset.size();
}

/* expect:
fib(2) = (1, 2)
  fib(1) = (1, 1)
    fib(0) = (0, 1)
    1. step a
  2. step b
2
#include <not a header>
subsets(1) = [[], [1]]
  subsets(0) = [[]]
01
*/

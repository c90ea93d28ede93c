// Merge sort: each call's argument is split on the way down, and its result
// merged on the way up.
//   unfold tree merge_sort.cpp -o merge_sort.svg
#include <algorithm>
#include <iostream>
#include <vector>

std::vector<int> merge_sort(std::vector<int> items) {
  if (items.size() < 2) return items;
  const auto middle = items.begin() + items.size() / 2;
  const std::vector<int> left = merge_sort({items.begin(), middle});
  const std::vector<int> right = merge_sort({middle, items.end()});
  std::merge(left.begin(), left.end(), right.begin(), right.end(),
             items.begin());
  return items;
}

int main() {
  for (const int item : merge_sort({5, 2, 6, 1, 4, 3}))
    std::cout << item << ' ';
  std::cout << '\n';
}

// N queens by backtracking. `columns` has each row's queen so far.
//   unfold tree queens.cpp --hide-arg n -o queens.svg
//   unfold count queens.cpp -- 8
#include <cstdlib>
#include <iostream>
#include <vector>

bool is_safe(const std::vector<int>& columns, int column) {
  int distance = static_cast<int>(columns.size());
  for (const int other : columns) {
    if (other == column || std::abs(other - column) == distance) return false;
    --distance;
  }
  return true;
}

int place(int n, std::vector<int>& columns) {
  if (static_cast<int>(columns.size()) == n) return 1;
  int solutions = 0;
  for (int column = 0; column < n; ++column) {
    if (!is_safe(columns, column)) continue;
    columns.push_back(column);
    solutions += place(n, columns);
    columns.pop_back();
  }
  return solutions;
}

int main(int argc, char** argv) {
  std::vector<int> columns;
  std::cout << place(argc > 1 ? std::atoi(argv[1]) : 4, columns)
            << " solutions\n";
}

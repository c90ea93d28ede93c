// N queens by backtracking: put a queen in each row, and take it back after.
//   unfold tree queens.cpp --state -o queens.svg
//   unfold count queens.cpp -- 8
#include <cstdlib>
#include <iostream>
#include <vector>

std::vector<std::vector<char>> board;

bool is_safe(int n, int row, int column) {
  for (int up = 1; up <= row; ++up) {
    for (const int other : {column - up, column, column + up}) {
      if (other >= 0 && other < n && board[row - up][other] == 'Q')
        return false;
    }
  }
  return true;
}

int place(int n, int row) {
  if (row == n) return 1;
  int solutions = 0;
  for (int column = 0; column < n; ++column) {
    if (!is_safe(n, row, column)) continue;
    board[row][column] = 'Q';
    solutions += place(n, row + 1);
    board[row][column] = '.';
  }
  return solutions;
}

int main(int argc, char** argv) {
  const int n = argc > 1 ? std::atoi(argv[1]) : 4;
  board.assign(n, std::vector<char>(n, '.'));
  std::cout << place(n, 0) << " solutions\n";
}

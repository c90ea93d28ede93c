// The Tower of Hanoi as a member function that returns its number of moves.
//   unfold trace hanoi_class.cpp
#include <iostream>

class Towers {
 public:
  int solve(int n, char from = 'A', char to = 'C', char via = 'B') const {
    if (n == 0) return 0;
    const int before = solve(n - 1, from, via, to);
    std::cout << "Move disk " << n << " from " << from << " to " << to << '\n';
    return before + 1 + solve(n - 1, via, to, from);
  }
};

int main() {
  const int moves = Towers().solve(3);
  std::cout << "Total moves: " << moves << '\n';
}

// Four pegs, by Frame-Stewart: 5 disks take 13 moves, and 8 take 33.
//   unfold tree four_pegs.cpp -o four_pegs.svg
//   unfold count four_pegs.cpp -- 8
#include <cmath>
#include <cstdio>
#include <cstdlib>

// Moves n disks, the largest of which is number `largest`.
void three(int n, int largest, char from, char to, char via) {
  if (n > 1) three(n - 1, largest - 1, from, via, to);
  std::printf("Move disk %d from %c to %c\n", largest, from, to);
  if (n > 1) three(n - 1, largest - 1, via, to, from);
}

void four(int n, char from, char to, char park, char via) {
  if (n == 0) return;
  const int parked =
      n + 1 - static_cast<int>(std::lround(std::sqrt(2 * n + 1)));
  four(parked, from, park, to, via);
  three(n - parked, n, from, to, via);
  four(parked, park, to, from, via);
}

int main(int argc, char** argv) {
  four(argc > 1 ? std::atoi(argv[1]) : 5, 'A', 'D', 'B', 'C');
}

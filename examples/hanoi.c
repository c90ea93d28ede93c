/* The Tower of Hanoi, with the recursion stopping at no disks.
 *   unfold trace hanoi.c
 *   unfold tree hanoi.c -o hanoi.svg -- 4
 */
#include <stdio.h>
#include <stdlib.h>

void TH(int n, char a, char b, char c) {
  if (n >= 1) {
    TH(n - 1, a, c, b);
    printf("Move disk %d from %c to %c\n", n, a, c);
    TH(n - 1, b, a, c);
  }
}

int main(int argc, char** argv) {
  TH(argc > 1 ? atoi(argv[1]) : 3, 'A', 'B', 'C');
  return 0;
}

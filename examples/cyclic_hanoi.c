/* The Tower of Hanoi where disks move only clockwise: mutual recursion.
 *   unfold trace cyclic_hanoi.c --hide-base
 */
#include <stdio.h>
#include <stdlib.h>

void two_steps(int n, char from, char next, char last);

void one_step(int n, char from, char next, char last) {
  if (n == 0) return;
  two_steps(n - 1, from, next, last);
  printf("Move disk %d from %c to %c\n", n, from, next);
  two_steps(n - 1, last, from, next);
}

void two_steps(int n, char from, char next, char last) {
  if (n == 0) return;
  two_steps(n - 1, from, next, last);
  printf("Move disk %d from %c to %c\n", n, from, next);
  one_step(n - 1, last, from, next);
  printf("Move disk %d from %c to %c\n", n, next, last);
  two_steps(n - 1, from, next, last);
}

int main(int argc, char** argv) {
  two_steps(argc > 1 ? atoi(argv[1]) : 2, 'A', 'B', 'C');
  return 0;
}

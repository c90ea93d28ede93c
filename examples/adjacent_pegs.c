/* The Tower of Hanoi where a disk may move only to the next peg: 3^n - 1 moves.
 *   unfold trace adjacent_pegs.c
 *   unfold count adjacent_pegs.c -- 5
 */
#include <stdio.h>
#include <stdlib.h>

void across(int n, char from, char to) {
  if (n == 0) return;
  across(n - 1, from, to);
  printf("Move disk %d from %c to B\n", n, from);
  across(n - 1, to, from);
  printf("Move disk %d from B to %c\n", n, to);
  across(n - 1, from, to);
}

int main(int argc, char** argv) {
  across(argc > 1 ? atoi(argv[1]) : 2, 'A', 'C');
  return 0;
}

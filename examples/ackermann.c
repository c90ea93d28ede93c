/* Ackermann's function, where one call's result is another's argument.
 *   unfold trace ackermann.c
 */
#include <stdio.h>

int ack(int m, int n) {
  if (m == 0) return n + 1;
  if (n == 0) return ack(m - 1, 1);
  return ack(m - 1, ack(m, n - 1));
}

int main(void) {
  printf("%d\n", ack(2, 1));
  return 0;
}

/* Factorial: one call in each call, so the tree is a chain.
 *   unfold trace factorial.c --returns
 */
#include <stdio.h>

long fact(int n) {
  if (n == 0) return 1;
  return n * fact(n - 1);
}

int main(void) {
  printf("%ld\n", fact(4));
  return 0;
}

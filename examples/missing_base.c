/* Factorial with a bug: nothing stops the recursion.
 *   unfold trace missing_base.c --depth 5
 */
#include <stdio.h>

long fact(int n) {
  return n * fact(n - 1);
}

int main(void) {
  printf("%ld\n", fact(3));
  return 0;
}

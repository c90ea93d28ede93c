/* flags: -std=c89 */
/* As in the first edition of Kernighan and Ritchie. */
#include <stdio.h>

gcd(a, b) register int a, b;
{
  int rest;
  if (b == 0) return a;
  rest = a % b;
  return gcd(b, rest);
}

main() {
  printf("%d\n", gcd(4, 2));
  return 0;
}

/* expect:
gcd(4, 2) = 2
  gcd(2, 0) = 2
2
*/

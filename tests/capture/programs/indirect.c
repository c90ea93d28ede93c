#include <stdio.h>

int apply(int (*function)(int), int n) { return function(n); }
int through_helper(int n) { return n == 0 ? 0 : 1 + apply(through_helper, n - 1); }

int (*table[1])(int, int);
int through_table(int n, int total) { return n == 0 ? total : table[0](n - 1, total + n); }

int twice(int n) {
  if (n > 0) twice(0), twice(0);
  return n;
}

int main(void) {
  table[0] = through_table;
  through_helper(1);
  table[0](1, 0);
  twice(1);
  return 0;
}

/* expect:
through_helper(1) = 1
  apply(through_helper, 0) = 0
    through_helper(0) = 0
through_table(1, 0) = 1
  through_table(0, 1) = 1
twice(1) = 1
  twice(0) = 0
  twice(0) = 0 (repeat)
*/

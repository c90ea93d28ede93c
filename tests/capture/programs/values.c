#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum { LEFT, RIGHT } Side;
typedef struct {
  int top;
  int disks[3];
  char name[2];
  const char* label;
} Peg;

Peg pop(Peg peg, Side side, bool again, float weight) {
  peg.top -= 1;
  return again ? pop(peg, RIGHT, false, weight / 3) : peg;
}

int length(const char* text) { return *text == '\0' ? 0 : 1 + length(text + 1); }

int sum(int sum_of[], int n) {
  int sum(int[], int);
  return n == 0 ? 0 : sum_of[0] + sum(sum_of + 1, n - 1);
}

int* last(int n, int grid[][2], int (*next)(int[], int), ...) {
  return n == 0 ? NULL : last(n - 1, grid, next, 1, 2);
}

int main(void) {
  const Peg peg = {3, {3, 2, 1}, {'a', 'b'}, "spare"};
  char word[] = "ab";
  int grid[1][2] = {{1, 2}};
  pop(peg, LEFT, true, 1);
  length(word);
  sum(grid[0], 1);
  last(1, grid, sum);
  return 0;
}

/* expect:
pop({3, [3, 2, 1], "ab", "spare"}, LEFT, true, 1) = {1, [3, 2, 1], "ab", "spare"}
  pop({2, [3, 2, 1], "ab", "spare"}, RIGHT, false, 0.33333334) = {1, [3, 2, 1], "ab", "spare"}
length("ab") = 2
  length("b") = 1
    length("") = 0
sum([1, 2], 1) = 1
  sum([2], 0) = 0
last(1, [[1, 2]], sum, …) = null
  last(0, [[1, 2]], sum, …) = null
*/

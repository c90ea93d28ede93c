/* Arrays in each place that C keeps them. */
#include <stdio.h>
#include <stdlib.h>

struct Stack {
  int top;
  int items[3];
  unsigned flags : 3;
  int sign : 2;
};
struct Point {
  int x, y;
};
int global[] = {7, 8};

int sum(const int* a, int n) { return n == 0 ? 0 : a[0] + sum(a + 1, n - 1); }
int span(const int* begin, const int* end) { return begin == end ? 0 : 1 + span(begin + 1, end); }
int trace(int n, int grid[n][n], int i) { return i == n ? 0 : grid[i][i] + trace(n, grid, n); }
int ragged(int** rows, int i) { return i < 0 ? 0 : rows[i][0] + ragged(rows, -1); }
int farthest(struct Point* points, int n) { return n == 0 ? 0 : points[0].x + farthest(points, 0); }
int height(struct Stack* stack, int again) { return again ? height(stack, 0) : stack->top; }

void count(int n, int* total) {
  if (n == 0) *total = 0;
  if (n > 0) count(n - 1, total), ++*total;
}

void bits(char* word, int n) {
  word[n] = n == 2 ? '\0' : '1';
  if (n < 2) bits(word, n + 1);
}

int main(int words, char** word) {
  int first[4] = {1, 2, 3, 4}, second[4] = {5, 6, 7, 8};
  int roomy[100];
  int varying[words + 1][words + 1];
  int* heap = calloc(2, sizeof *heap);
  int* rows[] = {heap, global};
  struct Stack stack = {2, {4, 5, 6}, 5, -1};
  struct Point points[] = {{1, 2}, {3, 4}};
  char text[8];
  int total;

  sum(first + 3, 1), sum(second + 3, 1);
  span(first + 3, first + 4), span(second + 3, second + 4);
  roomy[0] = 9, roomy[2] = 3;
  sum(roomy, 0);
  sum(global, 0), sum(heap, 0), sum(stack.items, 0);
  varying[0][0] = varying[1][1] = 1;
  trace(2, varying, 0);
  ragged(rows, 1);
  farthest(points, 2);
  height(&stack, 0);
  count(1, &total);
  bits(text, 0);
  return 0;
}

/* expect:
sum([4], 1) = 4
  sum([], 0) = 0
sum([8], 1) = 8
  sum([], 0) = 0
span([4], []) = 1
  span([], []) = 0
span([8], []) = 1
  span([], []) = 0
sum([9, unset, 3], 0) = 0
sum([7, 8], 0) = 0
sum([0, 0], 0) = 0
sum([4, 5, 6], 0) = 0
trace(2, [[1, unset], [unset, 1]], 0) = 1
  trace(2, [[1, unset], [unset, 1]], 2) = 0
ragged([[0, 0], [7, 8]], 1) = 7
  ragged([[0, 0], [7, 8]], -1) = 0
farthest([{1, 2}, {3, 4}], 2) = 1
  farthest([{1, 2}, {3, 4}], 0) = 0
height({2, [4, 5, 6], 5, -1}, 0) = 2
count(1, unset) sets total = 1
  count(0, unset) sets total = 0
bits("", 0) sets word = "11"
  bits("1", 1) sets word = "11"
    bits("11", 2)
*/

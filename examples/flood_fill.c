/* Flood fill: paints a cell of a global grid, and then its four neighbours.
 *   unfold steps flood_fill.c -o flood_fill.html
 */
#include <stdio.h>

enum { rows = 3, columns = 4 };
char picture[rows][columns + 1] = {".#..", "..#.", "#.#."};

void paint(int row, int column) {
  if (row < 0 || row >= rows || column < 0 || column >= columns) return;
  if (picture[row][column] != '.') return;
  picture[row][column] = 'o';
  paint(row - 1, column);
  paint(row, column + 1);
  paint(row + 1, column);
  paint(row, column - 1);
}

int main(void) {
  paint(0, 0);
  for (int row = 0; row < rows; ++row) puts(picture[row]);
  return 0;
}

// The call tree as DOT, from a solver instrumented by hand.
#include <stdio.h>
#include <stdlib.h>

static int calls;
static int moves;

static void TH(int n, char a, char b, char c, int caller) {
  const int call = ++calls;
  printf("  c%d [label=\"TH(%d, %c, %c, %c)\"]\n", call, n, a, b, c);
  if (caller != 0) printf("  c%d -> c%d\n", caller, call);
  if (n == 0) return;
  TH(n - 1, a, c, b, call);
  ++moves;
  printf("  m%d [label=\"%d. Move disk %d from %c to %c\", shape=box]\n", moves, moves, n, a, c);
  printf("  c%d -> m%d\n", call, moves);
  TH(n - 1, b, a, c, call);
}

int main(int count, char** words) {
  puts("digraph calls {");
  TH(count > 1 ? atoi(words[1]) : 0, 'A', 'B', 'C', 0);
  puts("}");
}

// The function with no output, for uftrace to trace.
#include <stdlib.h>

void move(int disk, char from, char to) { (void)disk, (void)from, (void)to; }

void TH(int n, char a, char b, char c) {
  if (n == 0) return;
  TH(n - 1, a, c, b);
  move(n, a, c);
  TH(n - 1, b, a, c);
}

int main(int count, char** words) { TH(count > 1 ? atoi(words[1]) : 0, 'A', 'B', 'C'); }

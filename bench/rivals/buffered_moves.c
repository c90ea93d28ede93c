// The listing written by hand for speed: no formatting calls, and a 64 KB buffer.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char buffer[65536];
static char* end = buffer;

static void flush(void) {
  if (write(STDOUT_FILENO, buffer, end - buffer) < 0) exit(2);
  end = buffer;
}

static void hanoi(int n, char from, char via, char to) {
  if (n == 0) return;
  hanoi(n - 1, from, to, via);
  if (end + 32 > buffer + sizeof buffer) flush();
  char* next = memcpy(end, "Move disk ", 11);
  next += 10;
  if (n >= 10) *next++ = (char)('0' + n / 10);
  *next++ = (char)('0' + n % 10);
  memcpy(next, " from ? to ?\n", 14);
  next[6] = from;
  next[11] = to;
  end = next + 13;
  hanoi(n - 1, via, from, to);
}

int main(int count, char** words) {
  hanoi(count > 1 ? atoi(words[1]) : 0, 'A', 'B', 'C');
  flush();
}

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int split(int n) {
  if (n == 0) return 0;
  if (fork() == 0) return split(n - 1) + 1;
  wait(NULL);
  return 2;
}

int main(void) {
  printf("%d\n", split(1));
  return 0;
}

/* expect:
unfold: note: split ran in several threads or processes at once, so each one's calls are a tree of their own, and a printed line may be under the wrong call
split(1) = 2
  1. 1
2
split(0) = 0
*/

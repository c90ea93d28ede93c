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

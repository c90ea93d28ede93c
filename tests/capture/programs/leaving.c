#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

jmp_buf escape;

void jump(int n) {
  if (n == 0) longjmp(escape, 1);
  jump(n - 1);
}

void quit(int n) {
  if (n > 0) quit(n - 1);
  printf("bye");
  exit(0);
}

int main(void) {
  if (setjmp(escape) == 0) jump(1);
  quit(1);
  return 1;
}

/* expect:
jump(1) did not return
  jump(0) did not return
quit(1) did not return
  quit(0) did not return
    1. bye
*/

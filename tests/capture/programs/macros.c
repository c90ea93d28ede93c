#include <assert.h>
#include <errno.h>
#include <stdio.h>

#include "recursive_header.h"

#define STOP_AT(limit) \
  if (n <= (limit)) return n
#define DEFINE(name)    \
  int name(int n) {     \
    STOP_AT(0);         \
    return AGAIN(name); \
  }
#define AGAIN(name) name(n - 1)

DEFINE(generated)

#ifdef NOT_DEFINED
int div(int n) {
#else
long div(long n) {
#endif
  static int calls;
  assert(errno == 77);
  printf("%s:%d %s call %d\n", __FILE__, __LINE__, __func__, ++calls);
  return n < 2 ? n : div(n / 2);
}

/* The probe must not come to use these in place of the library's. */
int write, open, read;
void signal(void) { puts("mine"); }

int main(void) {
  errno = 77;
  generated(1);
  div(2);
  in_header(1);
  return 0;
}

/* expect:
generated(1) = 0
  generated(0) = 0
div(2) = 1, sets calls = 2
  1. macros.c:25 div call 1
  div(1) = 1, sets calls = 2
    2. macros.c:25 div call 2
in_header(1) = 0
  in_header(0) = 0
*/

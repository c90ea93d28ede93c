/* None of these pointers is into an object that is known to be alive, so none may be read. */
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

int count(const char* letters, int n) { return n == 0 ? 0 : 1 + count(letters + 1, n - 1); }

void fill(char* buffer, int n) {
  if (n > 0) fill(buffer, n - 1);
  buffer[n] = 0;
  if (n < 0) puts(buffer);
}

void say(const char* text, int n) {
  if (n < 0) puts(text);
  if (n > 0) say(text, n - 1);
}

int main(void) {
  const long page = sysconf(_SC_PAGESIZE);
  char* pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(pages + page, page, PROT_NONE);
  pages[page - 1] = 'x';
  count(pages + page - 1, 1);
  say(pages + page - 1, 0);
  say((const char*)8, 0);
  say(NULL, 0);
  fill(pages, 0);
  return 0;
}

/* expect:
count(…, 1) = 1
  count(…, 0) = 0
say(…, 0)
say(wild, 0)
say(null, 0)
fill(…, 0)
*/

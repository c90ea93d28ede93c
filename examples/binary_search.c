/* Binary search: each call keeps half of the part that is still in play.
 *   unfold trace binary_search.c --watch middle
 *   unfold steps binary_search.c -o binary_search.html
 */
#include <stdio.h>

int search(const int a[], int low, int high, int wanted) {
  if (low > high) return -1;
  const int middle = (low + high) / 2;
  if (wanted < a[middle]) return search(a, low, middle - 1, wanted);
  if (wanted > a[middle]) return search(a, middle + 1, high, wanted);
  return middle;
}

int main(void) {
  const int primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23};
  printf("%d\n", search(primes, 0, 8, 7));
  return 0;
}

/* Makes about the same number of calls whatever the size of its data: large_data KIND SIZE. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { most = 100000 };
int scratch[most];

struct Node {
  int key;
  struct Node *left, *right;
};

void merge_sort(int a[], int low, int high) {
  if (low >= high) return;
  const int middle = (low + high) / 2;
  merge_sort(a, low, middle);
  merge_sort(a, middle + 1, high);
  for (int i = low, left = low, right = middle + 1; i <= high; ++i) {
    scratch[i] = right > high || (left <= middle && a[left] <= a[right]) ? a[left++] : a[right++];
  }
  memcpy(a + low, scratch + low, (high - low + 1) * sizeof *a);
}

int height(const struct Node* node) {
  if (node == NULL) return 0;
  const int left = height(node->left), right = height(node->right);
  return 1 + (left > right ? left : right);
}

struct Node* random_tree(int size) {
  struct Node* root = NULL;
  for (int count = 0; count < size; ++count) {
    struct Node** link = &root;
    const int key = rand();
    while (*link != NULL) link = key < (*link)->key ? &(*link)->left : &(*link)->right;
    *link = calloc(1, sizeof **link);
    (*link)->key = key;
  }
  return root;
}

/* These two do the same, one in its own lines and locals and the other in a helper's. */
int mixed(int n) {
  int total = n;
  for (int turn = 0; turn < 20; ++turn) total = (total * 31 + turn) % 1000;
  return total;
}
int helped(int n) { return n < 2 ? mixed(n) : (mixed(n) + helped(n - 1) + helped(n - 2)) % 1000; }
int unhelped(int n) {
  int total = n;
  for (int turn = 0; turn < 20; ++turn) total = (total * 31 + turn) % 1000;
  return n < 2 ? total : (total + unhelped(n - 1) + unhelped(n - 2)) % 1000;
}

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const int size = atoi(argv[2]);
  if (strcmp(argv[1], "helped") == 0) return helped(size) < 0;
  if (strcmp(argv[1], "unhelped") == 0) return unhelped(size) < 0;
  for (int done = 0; done < most; done += size) {
    if (strcmp(argv[1], "tree") == 0) {
      printf("%d\n", height(random_tree(size)));
    } else {
      int* a = malloc(size * sizeof *a);
      for (int i = 0; i < size; ++i) a[i] = rand() % most;
      merge_sort(a, 0, size - 1);
      free(a);
    }
  }
  return 0;
}

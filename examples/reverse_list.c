/* Reverses a linked list: each link is turned round on the way back.
 *   unfold steps reverse_list.c -o reverse_list.html
 */
#include <stdio.h>
#include <stdlib.h>

struct Node {
  int value;
  struct Node* next;
};

struct Node* push(int value, struct Node* next) {
  struct Node* node = malloc(sizeof *node);
  node->value = value;
  node->next = next;
  return node;
}

struct Node* reverse(struct Node* first) {
  if (first->next == NULL) return first;
  struct Node* last = reverse(first->next);
  first->next->next = first;
  first->next = NULL;
  return last;
}

int main(void) {
  struct Node* list = reverse(push(1, push(2, push(3, push(4, NULL)))));
  for (; list != NULL; list = list->next) printf("%d\n", list->value);
  return 0;
}

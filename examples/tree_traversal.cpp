// A binary search tree, printed in order. Pointers are shown as @1, @2, ...
//   unfold trace tree_traversal.cpp
#include <iostream>

struct Node {
  int key;
  const Node* left;
  const Node* right;
};

void in_order(const Node* node) {
  if (node == nullptr) return;
  in_order(node->left);
  std::cout << node->key << '\n';
  in_order(node->right);
}

int main() {
  const Node one{1, nullptr, nullptr};
  const Node three{3, nullptr, nullptr};
  const Node two{2, &one, &three};
  const Node five{5, nullptr, nullptr};
  const Node four{4, &two, &five};
  in_order(&four);
}

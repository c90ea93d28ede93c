// A binary search tree, printed in order.
//   unfold trace tree_traversal.cpp
//   unfold steps tree_traversal.cpp -o tree_traversal.html
#include <iostream>

struct Node {
  int key;
  Node* left = nullptr;
  Node* right = nullptr;
};

void in_order(const Node* node) {
  if (node == nullptr) return;
  in_order(node->left);
  std::cout << node->key << '\n';
  in_order(node->right);
}

int main() {
  Node* root = new Node{4};
  root->left = new Node{2, new Node{1}, new Node{3}};
  root->right = new Node{5};
  in_order(root);
}

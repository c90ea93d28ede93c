// Recursion that cannot be traced, or not without being asked for, is reported.
#include <cstdio>
#include <vector>

struct Tree {
  std::vector<Tree> children;
  bool operator==(const Tree& other) const { return children == other.children; }
};

struct Chain {
  Chain* next;
  explicit Chain(int n) : next(n == 0 ? nullptr : new Chain(n - 1)) {}
};

int down(int n) { return n == 0 ? 0 : down(n - 1); }

int main() {
  Tree tree;
  tree.children.resize(1);
  std::printf("%d\n", tree == tree);
  const Chain chain(1);
  return down(0);
}

/* expect:
unfold: note: Chain::Chain is not traced: it recurses in its initialiser list, before its body begins
unfold: note: Tree::operator== recursed by way of a library or template, and is not traced; add --function 'Tree::operator=='
1
down(0) = 0
*/

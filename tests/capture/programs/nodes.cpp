// Linked data, and pointers that lead to nothing that is alive.
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

struct Link {
  int key;
  Link* next;
};
struct Tree {
  std::string name;
  std::vector<std::shared_ptr<Tree>> children;
};
struct Shape {
  virtual int size() const { return 0; }
};
struct Pair : Shape {
  int weight = 5;
  const Shape* inner = nullptr;
  int size() const override { return inner == nullptr ? weight : inner->size(); }
};

int walk(const Link* link, int steps) { return steps == 0 ? 0 : 1 + walk(link->next, steps - 1); }

void append(Link*& link, int key) {
  if (link != nullptr) return append(link->next, key);
  link = new Link{key, nullptr};
}

void destroy(Link* link) {
  if (link->next != nullptr) destroy(link->next);
  delete link;
}

int count(const std::shared_ptr<Tree>& tree) {
  int total = 1;
  for (const auto& child : tree->children) total += count(child);
  return total;
}

int sum(std::vector<int>::iterator first, std::vector<int>::iterator last) {
  return first == last ? 0 : *first + sum(first + 1, last);
}

int main() {
  Link second{2, nullptr}, first{1, &second};
  second.next = &first;
  walk(&first, 2);

  Link* list = nullptr;
  append(list, 1);
  append(list, 2);
  destroy(list);
  for (int key = 0; key < 9; ++key) new Link{key, nullptr};
  walk(list, 0);
  walk(reinterpret_cast<Link*>(4096), 0);
  Link half;
  half.key = 3;
  walk(&half, 1);

  const auto leaf = std::make_shared<Tree>(Tree{"leaf", {}});
  count(std::make_shared<Tree>(Tree{"root", {leaf, leaf}}));
  std::vector<int> items = {4};
  sum(items.begin(), items.end());
  Pair inner, outer;
  outer.inner = &inner;
  outer.size();
}

/* expect:
walk(1 → 2 → back to 1, 2) = 2
  walk(2 → 1 → back to 2, 1) = 1
    walk(1 → 2 → back to 1, 0) = 0
append(null, 1) sets link = node 1
append(1 → null, 2) sets (node 1).next = node 2
  append(null, 2) sets link = node 2
destroy(1 → 2 → null)
  destroy(2 → null)
walk(freed, 0) = 0
walk(wild, 0) = 0
walk({3, unset}, 1) = 1
  walk(unset, 0) = 0
count(node "root") = 3
  count(node "leaf") = 1
  count(node "leaf") = 1 (repeat)
sum([4], []) = 4
  sum([], []) = 0
Pair::size(5 → 5 → null) = 5
  Pair::size(5 → null) = 5
*/

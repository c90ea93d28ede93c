#include <iostream>
#include <memory>
#include <string>
#include <vector>

template <class T>
T power(T base, int n) {
  if (n == 0) return 1;
  return base * power(base, n - 1);
}

template <int n>
int countdown() {
  return 1 + countdown<n - 1>();
}
template <>
int countdown<0>() {
  return 0;
}

int total() { return 0; }
template <class... Rest>
int total(int first, Rest... rest) {
  return first + total(rest...);
}

auto deduced(int n) {
  if (n == 0) return std::string("x");
  return deduced(n - 1) + "y";
}

template <class T>
class List {
 public:
  void add(T value) { add(head_, value); }
  std::size_t size() const { return added_.size(); }

 private:
  struct Node {
    T value;
    std::unique_ptr<Node> next;
  };
  Node* add(std::unique_ptr<Node>& link, T value);
  std::unique_ptr<Node> head_;
  std::vector<T> added_;
};

template <class T>
typename List<T>::Node* List<T>::add(std::unique_ptr<Node>& link, T value) {
  if (link) return add(link->next, value);
  link.reset(new Node{value, nullptr});
  return link.get();
}

extern "C" {
struct Plain {
  int n;
};
}

template <class T>
struct Chain {
  Chain* next;
  explicit Chain(Plain length) { next = length.n == 0 ? nullptr : new Chain(Plain{length.n - 1}); }
  ~Chain() { delete next; }
};

int main() {
  power(1.5, 1);
  countdown<2>();
  total(1, 2);
  deduced(1);
  List<char> list;
  list.add('a');
  list.add('b');
  std::cout << list.size() << '\n';
  const Chain<int> chain(Plain{1});
}

/* expect:
power(1.5, 1) = 1.5
  power(1.5, 0) = 1
countdown<2>() = 2
  countdown<1>() = 1
    countdown<0>() = 0
total(1, 2) = 3
  total(2) = 2
    total() = 0
deduced(1) = "xy"
  deduced(0) = "x"
add(null, 'a') = 'a' → null, sets link = node 'a'
add('a' → null, 'b') = 'b' → null, sets (node 'a').next = node 'b'
  add(null, 'b') = 'b' → null, sets link = node 'b'
0
Chain({1})
  Chain({0})
~Chain(• → • → null) sets (node •).next = freed
  ~Chain(• → null)
*/

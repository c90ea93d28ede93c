#include <iostream>

struct Expression {
  virtual ~Expression() = default;
  virtual int value() const = 0;
};
struct Number : Expression {
  int value() const override { return 2; }
};
struct Negation : Expression {
  const Expression& inner;
  explicit Negation(const Expression& expression) : inner(expression) {}
  int value() const override { return -inner.value(); }
};

struct Base {
  virtual int count(int n) { return n == 0 ? 0 : 1 + count(n - 1); }
};
struct Derived : Base {
  int count(int n) override { return 10 + Base::count(n); }
};

struct Link {
  Link* next;
  explicit Link(int n) { next = n == 0 ? nullptr : new Link(n - 1); }
  ~Link() { delete next; }
};
std::ostream& operator<<(std::ostream& out, const Link& link) {
  out << "link\n";
  return link.next ? out << *link.next : out;
}

namespace {
struct Half {
  int n;
};
Half halve(int n, int = 9) { return n < 2 ? Half{n} : halve(n / 2); }
int halve(const char* text) { return halve(text[0] - '0').n; }
}  // namespace

int main() {
  const Number two;
  const Negation minus(two);
  const Expression& whole = minus;
  whole.value();
  std::cout << Derived().count(1) << '\n';
  halve("2");
  std::cout << Link(1);
}

/* expect:
Negation::value({{}}) = -2
  Number::value({}) = 2
Derived::count(1) = 21
  Base::count(1) = 11
    Derived::count(0) = 10
      Base::count(0) = 0
21
halve(2, 9) = {1}
  halve(1, 9) = {1}
Link(1)
  Link(0)
operator<<(stream, {• → null}) = stream
  1. link
  operator<<(stream, • → null) = stream
    2. link
~Link(• → • → null) sets (node •).next = freed
  ~Link(• → null)
*/

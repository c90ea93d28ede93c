#include <bits/stdc++.h>
using namespace std;

enum class Colour { red, green };
struct Point {
  int x;
  double y;
  Colour colour;
  char name[4];
  unsigned flag : 1;
};
struct Loud {
  int secret = 1;
  operator int() const { return puts("converted"); }
};
ostream& operator<<(ostream& out, const Loud&) { return out << "printed"; }

template <class... Values>
void show(bool again, const Values&... values) {
  if (again) show(false, values...);
}

Colour other(Colour colour) { return colour == Colour::red ? other(Colour::green) : colour; }

int main() {
  show(false, -1, 18446744073709551615ULL, 0.1, 0.1F, 1e100, '\n', '\'', nullptr);
  show(false, string("a\"b\\\t左\xff"), string(100, 'x'), "literal");
  show(false, vector<vector<int>>{{1}, {}}, vector<bool>{true}, vector<int>(100, 1000));
  show(false, map<string, int>{{"a", 1}}, set<int>{2, 1}, list<char>{'c'}, array<int, 2>{{1, 2}});
  show(false, make_pair(1, 'a'), make_tuple(1, "b", 2.5), stack<int>(deque<int>{1, 2}));
  show(false, Point{1, 2.5, Colour::green, "abc", 1}, Loud(), cout, bitset<4>(5));
  show(false, make_shared<int>(1), unique_ptr<int>());
  other(Colour::red);
}

/* expect:
show(false, -1, 18446744073709551615, 0.1, 0.1, 1e+100, '\n', '\'', null)
show(false, "a\"b\\\t左\\xff", "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx…", "literal")
show(false, [[1], []], [true], [1000, 1000, 1000, 1000, 1000, 1000, 1000, …, 1000, 1000])
show(false, {"a": 1}, {1, 2}, ['c'], [1, 2])
show(false, (1, 'a'), (1, "b", 2.5), [1, 2])
show(false, {1, 2.5, green, "abc", 1}, {1}, stream, [1, 0, 1, 0])
show(false, 1, null)
other(red) = green
  other(green) = green
*/

// flags: -std=c++98 -O2 -Wall -Werror -pedantic-errors
#include <iostream>
#include <stack>
#include <string>
using namespace std;

class Peg {
 public:
  Peg(string name) : name(name) {}
  ~Peg() {}
  string name;
  stack<int> disks;
};

void hanoi(int n, Peg& from, Peg& to, Peg& via) {
  if (n == 0) return;
  hanoi(n - 1, from, via, to);
  to.disks.push(from.disks.top());
  from.disks.pop();
  cout << from.name << " to " << to.name << endl;
  hanoi(n - 1, via, to, from);
}

string reversed(string text) { return text.empty() ? text : reversed(text.substr(1)) + text[0]; }

int main() {
  Peg a("A"), b("B"), c("C");
  a.disks.push(1);
  hanoi(1, a, c, b);
  reversed("a");
}

/* expect:
hanoi(1, {"A", [1]}, {"C", []}, {"B", []}) sets from.disks = [], to.disks = [1]
  hanoi(0, {"A", [1]}, {"B", []}, {"C", []})
  1. A to C
  hanoi(0, {"B", []}, {"C", [1]}, {"A", []})
reversed("a") = "a"
  reversed("") = ""
*/

// A call is a repeat only where a memo would be right, or has been used.
#include <cstdlib>
#include <functional>
#include <map>
#include <vector>

const int weights[] = {1, 2};
int modulus = 7;
int limit;
int calls;
std::map<int, int> known;

int twice(int n) { return n == 0 ? weights[1] % modulus : twice(0) + twice(0); }
int settled(int n) { return n == 0 ? limit > 0 : settled(0) + settled(0); }
void tally() { ++calls; }
int counted(int n) { return tally(), n == 0 ? 1 : counted(0) + counted(0); }
int lucky(int n) { return n == 0 ? std::rand() < 0 : lucky(0) + lucky(0); }
int wiping(int n, int* cell) { return n == 0 ? *cell = 0 : wiping(0, cell) + wiping(0, cell); }
int reading(int n, const std::vector<int>& items) {
  std::vector<int> own = items;
  own.push_back(n);
  own[0] = 1;
  return n == 0 ? own[0] : reading(0, items) + reading(0, items);
}

int global_memo(int n) {
  if (const auto found = known.find(n); found != known.end()) return found->second;
  return known[n] = n == 0 ? 1 : global_memo(0) + global_memo(0);
}
int static_memo(int n) {
  static int table[3];
  if (n == 0) return 1;
  if (table[n] == 0) table[n] = static_memo(n - 1) + (n == 2 ? static_memo(1) : 0);
  return table[n];
}
int given_memo(int n, std::vector<int>& table) {
  int& answer = table[n];
  if (answer != -1) return answer;
  return answer = n == 0 ? 1 : given_memo(0, table) + given_memo(0, table);
}

struct Maze {
  int steps = 0;
  int go(int n) { return ++steps, n == 0 ? 1 : go(0) + go(0); }
};

int main() {
  twice(1), twice(0);
  limit = 1, settled(1);
  limit = 2, settled(0);
  counted(1), lucky(1);
  int cell = 0;
  wiping(1, &cell);
  const std::vector<int> items = {3};
  reading(1, items);
  global_memo(1), static_memo(2);
  std::vector<int> table(2, -1);
  given_memo(1, table);
  Maze().go(1);
  int seen = 0;
  std::function<int(int)> look = [&](int n) { return ++seen, n == 0 ? 1 : look(0) + look(0); };
  look(1);
}

/* expect:
twice(1) = 4
  twice(0) = 2
  twice(0) = 2 (repeat)
twice(0) = 2 (repeat)
settled(1) = 2
  settled(0) = 1
  settled(0) = 1 (repeat)
settled(0) = 1
counted(1) = 2, sets calls = 3
  counted(0) = 1, sets calls = 2
  counted(0) = 1, sets calls = 3
lucky(1) = 0
  lucky(0) = 0
  lucky(0) = 0
wiping(1, 0) = 0
  wiping(0, 0) = 0
  wiping(0, 0) = 0
reading(1, [3]) = 2
  reading(0, [3]) = 1
  reading(0, [3]) = 1 (repeat)
global_memo(1) = 2, sets known[1] = 2, known[0] = 1
  global_memo(0) = 1, sets known[0] = 1
  global_memo(0) = 1 (repeat)
static_memo(2) = 2, sets table[1] = 1, table[2] = 2
  static_memo(1) = 1, sets table[1] = 1
    static_memo(0) = 1
  static_memo(1) = 1 (repeat)
given_memo(1, [-1, -1]) = 2, sets table[0] = 1, table[1] = 2
  given_memo(0, [-1, -1]) = 1, sets table[0] = 1
  given_memo(0, [1, -1]) = 1 (repeat)
go(1) = 2, sets steps = 3
  go(0) = 1, sets steps = 2
  go(0) = 1, sets steps = 3
look(1) = 2, sets seen = 3
  look(0) = 1, sets seen = 2
  look(0) = 1, sets seen = 3
*/

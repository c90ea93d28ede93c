// The Tower of Hanoi without recursion: a stack holds the tasks still to do.
//   unfold compare hanoi.c --with hanoi_iterative.cpp
#include <cstdio>
#include <stack>

struct Task {
  int n;
  char from, via, to;
  bool one_move;
};

int main() {
  std::stack<Task> tasks;
  tasks.push({3, 'A', 'B', 'C', false});
  while (!tasks.empty()) {
    const Task task = tasks.top();
    tasks.pop();
    if (task.one_move) {
      std::printf("Move disk %d from %c to %c\n", task.n, task.from, task.to);
    } else if (task.n >= 1) {
      tasks.push({task.n - 1, task.via, task.from, task.to, false});
      tasks.push({task.n, task.from, task.via, task.to, true});
      tasks.push({task.n - 1, task.from, task.to, task.via, false});
    }
  }
}

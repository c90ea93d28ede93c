// The listing as a textbook prints it, flushing each line.
#include <iostream>
#include <string>

void hanoi(int n, char from, char via, char to) {
  if (n == 0) return;
  hanoi(n - 1, from, to, via);
  std::cout << "Move disk " << n << " from " << from << " to " << to << std::endl;
  hanoi(n - 1, via, from, to);
}

int main(int /*count*/, char** words) { hanoi(std::stoi(words[1]), 'A', 'B', 'C'); }

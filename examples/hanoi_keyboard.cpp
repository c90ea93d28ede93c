// The Tower of Hanoi, stopping at one disk, with n from the keyboard.
//   echo 3 | unfold trace hanoi_keyboard.cpp
#include <iostream>

void hanoi(int n, char from, char to, char via) {
  if (n == 1) {
    std::cout << "Move disk 1 from " << from << " to " << to << std::endl;
    return;
  }
  hanoi(n - 1, from, via, to);
  std::cout << "Move disk " << n << " from " << from << " to " << to
            << std::endl;
  hanoi(n - 1, via, to, from);
}

int main() {
  int n = 0;
  std::cout << "Number of disks: ";
  if (std::cin >> n && n >= 1) hanoi(n, 'A', 'C', 'B');
}

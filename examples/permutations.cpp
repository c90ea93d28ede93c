// Every order of three letters: each call swaps a letter into place, and back.
//   unfold tree permutations.cpp -f text
#include <iostream>
#include <utility>

void permute(char letters[], int place) {
  if (letters[place] == '\0') std::cout << letters << '\n';
  for (int i = place; letters[i] != '\0'; ++i) {
    std::swap(letters[place], letters[i]);
    permute(letters, place + 1);
    std::swap(letters[place], letters[i]);
  }
}

int main() {
  char letters[] = "abc";
  permute(letters, 0);
}

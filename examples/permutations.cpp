// Every order of three letters: each call chooses the next letter.
//   unfold tree permutations.cpp -f text
#include <iostream>
#include <string>

void permute(const std::string& chosen, const std::string& rest) {
  if (rest.empty()) std::cout << chosen << '\n';
  for (std::size_t i = 0; i < rest.size(); ++i) {
    permute(chosen + rest[i], rest.substr(0, i) + rest.substr(i + 1));
  }
}

int main() {
  permute("", "abc");
}

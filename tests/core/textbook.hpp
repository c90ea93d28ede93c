// The puzzle as a student would write it, sharing no code with the product.
#pragma once

#include <array>
#include <string>
#include <vector>

#include <fmt/format.h>

namespace unfold::test {

struct Textbook {
  explicit Textbook(int disks, int base_case = 0) : base(base_case) {
    if (disks >= base) solve(disks, 'A', 'B', 'C', "");
  }

  void solve(int n, char a, char b, char c, const std::string& indent) {
    const std::string call = fmt::format("TH({}, {}, {}, {})", n, a, b, c);
    trace += indent + call + "\n";
    ++calls;
    if (n == 0) return;
    stack.push_back(call);
    if (n > base) solve(n - 1, a, c, b, indent + "  ");
    moves.push_back(fmt::format("Move disk {} from {} to {}", n, a, c));
    trace += fmt::format("{}  {}. {}\n", indent, moves.size(), moves.back());
    if (moves.size() < 300) stacks.push_back(stack);
    if (n > base) solve(n - 1, b, a, c, indent + "  ");
    stack.pop_back();
  }

  int base;
  int calls = 0;
  std::string trace;
  std::vector<std::string> moves;
  std::vector<std::string> stack;
  std::vector<std::vector<std::string>> stacks;  ///< at each of the first moves
};

/// Three pegs that hold a move to the rules.
struct Board {
  explicit Board(int disks) {
    for (int disk = disks; disk > 0; --disk) pegs[0].push_back(disk);
  }

  bool play(int disk, int from, int to) {
    if (pegs[from].empty() || pegs[from].back() != disk) return false;
    if (!pegs[to].empty() && pegs[to].back() < disk) return false;
    pegs[from].pop_back();
    pegs[to].push_back(disk);
    return true;
  }

  bool solved() const { return pegs[0].empty() && pegs[1].empty(); }

  std::array<std::vector<int>, 3> pegs;
};

}  // namespace unfold::test

#include <iostream>

#include <unfold/hanoi/tracer.hpp>

struct Printer : unfold::Sink {
  unfold::Answer enter(const unfold::Call& /*call*/, const unfold::Position& /*at*/) override {
    return unfold::Answer::open;
  }
  void leaf(const unfold::Leaf& leaf, const unfold::Position& at) override {
    std::cout << leaf.text(at.moves + 1) << '\n';
  }
};

int main() {
  Printer printer;
  const unfold::Conventions book{.pegs = {"X", "Y", "Z"}, .move_format = "{from} -> {to}"};
  unfold::PuzzleSource({2, book}).play(printer);
}

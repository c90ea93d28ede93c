#include "fuzzing.hpp"
#include "unfold/app/grade/gradebook.hpp"

namespace unfold {

void fuzz(std::string_view bytes) {
  const app::HandIn hand_in{.student = "ada", .id = bytes.size() % 2 == 0 ? "11" : ""};
  const std::array marks = {
      app::Mark{.hand_in = &hand_in, .results = {{.verdict = "optimal", .passed = true}}}};
  app::Gradebook gradebook(std::string(bytes), std::nullopt);
  require(gradebook.fill(marks, 10).size() <= 2);
  require(!written([&](Writer& out) { gradebook.write(out); }).empty());
}

}  // namespace unfold

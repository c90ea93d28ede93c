#include "unfold/app/figure_options.hpp"

#include <algorithm>
#include <cstdlib>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {

Option theme_option() { return {"theme", "light|dark|print", "the colours; print has none"}; }
Option scale_option() { return {"scale", "X", "an image's pixels to the point, from 0.25 to 16"}; }
Option paper_option() { return {"paper", "a4|letter", "the paper's size"}; }
Option direction_option() {
  return {"direction", "down|right", "the way that the tree grows; right suits an upright page"};
}

const Theme& read_theme(const Job& job, std::string_view otherwise) {
  if (const auto chosen = job.choice("theme")) return themes()[*chosen];
  return *std::ranges::find(themes(), otherwise, &Theme::name);
}

double read_scale(const Job& job, double otherwise) {
  const auto text = job.text("scale");
  if (!text) return otherwise;
  char* end = nullptr;
  const double scale = std::strtod(text->c_str(), &end);
  if (*end == '\0' && scale >= 0.25 && scale <= 16) return scale;
  fail("--scale cannot be {}; use a number from 0.25 to 16", in_quotes(*text));
}

Extent read_paper(const Job& job) { return job.choice("paper") == 1 ? letter_extent : a4_extent; }

Direction read_direction(const Job& job) {
  return job.choice("direction") == 1 ? Direction::right : Direction::down;
}

}  // namespace unfold::app

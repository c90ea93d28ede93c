#include "cli/tree_figure.hpp"

#include "unfold/base/error.hpp"

namespace unfold::cli {

OptionGroup tree_figure_options() { return {"Pictures"}; }
bool wants_tree_figure(const Arguments& arguments) {
  return arguments.format() != Format::dot && arguments.format() != Format::text;
}
DotStyle read_dot_style(const Arguments&) { return {}; }
Status draw_tree_figure(const Arguments&, const Subject&) { fail("not built yet"); }

}  // namespace unfold::cli

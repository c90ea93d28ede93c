#include "cli/tree_figure.hpp"

#include "cli/figure_options.hpp"
#include "cli/window_options.hpp"
#include "unfold/base/error.hpp"
#include "unfold/figure/backends.hpp"

namespace unfold::cli {

OptionGroup tree_figure_options() { return {"Pictures", {theme_option(), direction_option(), scale_option(), {"number-calls","",""}, {"state","",""}}}; }
bool wants_tree_figure(const Arguments& arguments) {
  return arguments.format() != Format::dot && arguments.format() != Format::text;
}
DotStyle read_dot_style(const Arguments&) { return {}; }
Status draw_tree_figure(const Arguments& arguments, const Subject& subject) {
  const Window window = read_window(arguments, subject);
  const Theme& theme = read_theme(arguments);
  const TreeStyle style{read_direction(arguments), arguments.flag("number-calls"), arguments.flag("state")};
  const double scale = read_scale(arguments, 2);
  const TreePicture picture = fit_tree(subject.run, window, style, {1400, 850});
  const auto out = arguments.open_output();
  write_figure(arguments.format(), {{picture.extent().width + 24, picture.extent().height + 24}, theme.background, subject.run.title()}, scale, *out, [&](Canvas& canvas) {
    canvas.push({{12, 12}});
    picture.draw(canvas, theme);
    canvas.pop();
  });
  return conclude(*out, subject.run);
}

}  // namespace unfold::cli

#pragma once

#include <string>
#include <string_view>

#include "unfold/app/host.hpp"

namespace unfold::app {

/// Whether Graphviz draws this format in pixels, as it does `png` and `jpg`.
bool is_graphviz_image(std::string_view format);

/// The file that Graphviz's `dot` makes of a graph, in any format that it has; an image has `scale`
/// pixels to the point. A picture too large for its format is refused, with `remedy`.
std::string render_with_graphviz(Host& host, std::string_view graph, const std::string& format,
                                 double scale, std::string_view remedy);

}  // namespace unfold::app

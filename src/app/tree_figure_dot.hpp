// The pictures that Graphviz lays out.
#pragma once

#include "unfold/app/subject.hpp"

namespace unfold::app {

/// Pixels to the point in an image of a tree, which is then sharp on a projector.
constexpr double usual_scale = 2;

/// What to do about a picture that is too large for its format.
std::string_view size_remedy(bool is_image);

/// Opens the output, and fills it with what Graphviz makes of the graph that `write` writes.
std::unique_ptr<Output> draw_with_graphviz(const Job& job, const std::string& format,
                                           const std::function<void(Writer&)>& write);

Status draw_graphviz_tree(const Job& job, const Subject& subject);
Status draw_subproblems(const Job& job, const Subject& subject);

}  // namespace unfold::app

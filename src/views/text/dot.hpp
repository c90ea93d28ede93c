#pragma once

#include <string>
#include <vector>

#include "unfold/core/run.hpp"
#include "unfold/core/writer.hpp"

namespace unfold {

/// A node's or an edge's colours, as Graphviz names them.
struct DotColours {
  std::string fill;
  std::string border;
  std::string text;
};

struct DotStyle {
  bool left_to_right = false;
  bool number_calls = false;
  /// A table with a row for each rank, after its titles, to stand beside the tree.
  std::vector<std::vector<std::string>> margin;
  std::string background = "white";
  std::string edge = "#8a94a3";
  DotColours call{"#eef3fb", "#4a6896", "#14213a"};
  DotColours base{"#ffffff", "#c5cad3", "#6b7380"};
  DotColours repeat{"#fde8e4", "#c2543f", "#14213a"};
  /// For the disks from the smallest up, and round again. Printed lines take the first.
  std::vector<DotColours> leaves = {{"#fff1cc", "#c98f00", "#14213a"}};
};

std::string dot_attributes(const DotColours& colours);
/// Opens a graph, with the statements that give it this style and any caption.
void begin_dot(std::string_view name, std::string_view caption, const DotStyle& style, Writer& out);

void write_dot_margin(const DotStyle& style, Writer& out);

/// Streams the call tree as DOT. Call 3 is the node `c3`, and move 3 the node `m3`.
void write_dot(const Run& run, const Window& window, const DotStyle& style, Writer& out);

}  // namespace unfold

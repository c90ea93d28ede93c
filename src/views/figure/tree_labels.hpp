#pragma once

#include <unordered_map>

#include "unfold/views/figure/data_picture.hpp"
#include "unfold/views/figure/tree_picture.hpp"

namespace unfold {

/// A call's data, as it found it and perhaps as it left it, one above the other.
struct Portrait {
  static constexpr double spacing = 12;

  Extent extent() const {
    const auto [width, height] = picture.extent();
    return {width + 8, static_cast<double>(scenes) * (height + spacing) - spacing + 4};
  }

  std::shared_ptr<const Data> found;
  DataPicture picture;
  std::size_t scenes;
};

/// The words in the nodes of one run's tree. Calls and leaves that recur are wrapped only once.
class TreeLabels {
 public:
  TreeLabels(Run run, const TreeStyle& style);

  Label of(const Tree& tree, Tree::Index node);
  /// Null if the call has none to show.
  const Portrait* portrait_of(const Call& call);

 private:
  using Lines = std::vector<LabelLine>;

  void add_call(const Tree& tree, Tree::Index node, Lines& lines);
  void add_leaf(const Leaf& leaf, const Count& number, Lines& lines);
  void add_wrapped(std::string_view kept, const Font& font, double width, Lines& lines);

  Run run_;
  bool number_calls_;
  bool show_pegs_;
  Showing show_data_;
  bool sideways_;
  bool narrow_;
  std::unordered_map<const char*, Lines> wrapped_;  ///< by the text's address in the catalog
  std::unordered_map<std::uint32_t, std::optional<Portrait>> portraits_;  ///< by the call's id
};

/// `text` in at most four even lines of about `width`, or wider if a word or the text needs it.
std::vector<LabelLine> label_lines(std::string_view text, const Font& font, double width);

/// An exact count in few characters: `1,023`, or past twenty digits `2^99 − 1` or `3 × 2^98`.
/// A long number that has no such form loses its middle digits.
std::string concise(const Count& count);
/// "1,023 moves"
std::string tally(const Count& count, std::string_view noun);

}  // namespace unfold

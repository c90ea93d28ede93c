#include "unfold/program/substitution.hpp"

#include <map>

#include "unfold/core/outline.hpp"
#include "unfold/program/formula.hpp"

namespace unfold {
namespace {

constexpr int most_substituted_calls = 200;

/// Rewrites one call at the top, in the order in which the program worked it out.
class Blackboard {
 public:
  Blackboard(const ProgramRecord& record, int depth) : record_(record), depth_(depth) {}

  void work_out(Tree::Index root) {
    root_ = root;
    if (!lines.empty()) lines.emplace_back();
    lines.emplace_back(record_.tree->call(root).text);
    reduce(root, 0);
  }

  std::vector<std::string> lines;
  bool has_formula = false;

 private:
  void reduce(Tree::Index node, int depth) {
    const Tree& tree = *record_.tree;
    const auto formula = depth < depth_ ? formula_of(record_, node) : std::nullopt;
    if (formula) {
      has_formula = true;
      open_[node] = *formula;
      write_line();
      for (Tree::Index child = node + 1; child < tree.end(node); child = tree.end(child)) {
        if (formula->holds(child)) reduce(child, depth + 1);
      }
      open_.erase(node);
    }
    done_ = tree.end(node);
    write_line();
  }

  void write_line() {
    std::string line = "= " + spell(root_, true);
    if (line != lines.back()) lines.push_back(std::move(line));
  }

  std::string spell(Tree::Index node, bool stands_alone) const {
    const Call& call = record_.tree->call(node);
    const auto open = open_.find(node);
    if (open == open_.end()) {
      const std::string text(node < done_ ? call.result : call.text);
      return text.starts_with('-') && !stands_alone ? '(' + text + ')' : text;
    }
    const bool is_tail = open->second.is_tail_call();
    const std::string text = open->second.text(
        [&](Tree::Index callee) { return spell(callee, is_tail && stands_alone); });
    return stands_alone || is_tail ? text : '(' + text + ')';
  }

  const ProgramRecord& record_;
  int depth_;
  Tree::Index root_ = 0;
  std::map<Tree::Index, Formula> open_;
  Tree::Index done_ = 0;  ///< the calls before this node have their results, or are open
};

}  // namespace

std::vector<std::string> substitution_in(const ProgramRecord& record, const Window& window) {
  const Tree& tree = *record.tree;
  if (tree.size().moves > 0 || window != Window{.depth = window.depth} ||
      outline(tree, window).calls > most_substituted_calls) {
    return {};
  }
  Blackboard board(record, window.depth.value_or(Window::all_depths));
  for (Tree::Index root = 0; root < tree.node_count(); root = tree.end(root)) {
    if (tree.kind(root) == Tree::Kind::leaf) continue;
    const Call& call = tree.call(root);
    if (call.outcome != Outcome::returned || call.result.empty()) return {};
    board.work_out(root);
  }
  return board.has_formula ? board.lines : std::vector<std::string>();
}

}  // namespace unfold

#include "unfold/program/substitution.hpp"

#include <algorithm>
#include <map>

#include "unfold/core/outline.hpp"
#include "unfold/program/formula.hpp"
#include "unfold/views/text/trace.hpp"

namespace unfold {
namespace {

constexpr int most_substituted_calls = 200;
constexpr std::size_t widest_substitution = 100;

std::string as_operand(std::string_view text) {
  return text.starts_with('-') ? '(' + std::string(text) + ')' : std::string(text);
}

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
  bool mixes_locals = false;  ///< a line has a name from an inner call, which an outer one has too

 private:
  void reduce(Tree::Index node, int depth) {
    const Tree& tree = *record_.tree;
    const auto formula = depth < depth_ ? formula_of(record_, node) : std::nullopt;
    if (formula) {
      has_formula = true;
      mixes_locals |= depth > 0 && formula->names_locals;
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
      const std::string_view text = node < done_ ? call.result : call.text;
      return stands_alone ? std::string(text) : as_operand(text);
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

/// A tree too bushy for one line is worked out a call at a time, each above its callees.
void add_equations(const ProgramRecord& record, Tree::Index node, int depth, int deepest,
                   std::vector<std::string>& lines) {
  const Tree& tree = *record.tree;
  const Call& call = tree.call(node);
  const std::string margin(2 * std::min(depth, deepest_indent), ' ');
  const auto formula = depth < deepest && !call.repeat ? formula_of(record, node) : std::nullopt;
  if (!formula) return lines.push_back(margin + with_ending(call));
  const auto spelled_with = [&](std::string_view Call::* part) {
    return formula->text([&](Tree::Index callee) { return as_operand(tree.call(callee).*part); });
  };
  lines.push_back(margin + std::string(call.text) + " = " + spelled_with(&Call::text));
  for (Tree::Index child = node + 1; child < tree.end(node); child = tree.end(child)) {
    if (formula->holds(child)) add_equations(record, child, depth + 1, deepest, lines);
  }
  const std::string working = formula->is_tail_call() ? "" : " = " + spelled_with(&Call::result);
  lines.push_back(margin + std::string(call.text) + working + " = " + std::string(call.result));
}

}  // namespace

std::vector<std::string> substitution_in(const ProgramRecord& record, const Window& window) {
  const Tree& tree = *record.tree;
  if (tree.size().moves > 0 || window != Window{.depth = window.depth} ||
      outline(tree, window).calls > most_substituted_calls) {
    return {};
  }
  const int deepest = window.depth.value_or(Window::all_depths);
  Blackboard board(record, deepest);
  for (Tree::Index root = 0; root < tree.node_count(); root = tree.end(root)) {
    if (tree.kind(root) == Tree::Kind::leaf) continue;
    const Call& call = tree.call(root);
    if (call.outcome != Outcome::returned || call.result.empty()) return {};
    if (!call.is_base() && deepest > 0 && !formula_of(record, root)) return {};
    board.work_out(root);
  }
  if (!board.has_formula) return {};
  if (!board.mixes_locals &&
      std::ranges::max(board.lines, {}, &std::string::size).size() <= widest_substitution) {
    return board.lines;
  }
  std::vector<std::string> lines;
  for (Tree::Index root = 0; root < tree.node_count(); root = tree.end(root)) {
    if (tree.kind(root) != Tree::Kind::leaf) add_equations(record, root, 0, deepest, lines);
  }
  return lines;
}

}  // namespace unfold

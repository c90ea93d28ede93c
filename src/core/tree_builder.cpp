#include "unfold/core/tree_builder.hpp"

#include <algorithm>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

bool is_incomplete(std::string_view text) { return text.find("…") != std::string_view::npos; }

}  // namespace

TreeBuilder::TreeBuilder() : catalog_(std::make_shared<Catalog>()), tree_(catalog_, {}) {}

const Function& TreeBuilder::declare(Function function) {
  function.name = printable(function.name);
  for (std::string& parameter : function.parameters) parameter = printable(parameter);
  return catalog_->add(std::move(function));
}

void TreeBuilder::enter(const Function& function, std::span<const std::string_view> arguments,
                        int line) {
  if (!std::ranges::all_of(arguments, is_printable)) {
    std::vector<std::string> clean(arguments.size());
    std::ranges::transform(arguments, clean.begin(), printable);
    return enter(function, std::vector<std::string_view>(clean.begin(), clean.end()), line);
  }
  add_printed_lines();
  open_.push_back(
      {tree_.append(Tree::Kind::call, 0, at_), subproblem_of(function, arguments), line});
  ++at_.calls;
  ++at_.depth;
}

void TreeBuilder::leave(Outcome outcome, std::string_view result) {
  if (!is_printable(result)) return leave(outcome, printable(result));
  add_printed_lines();
  const OpenCall open = open_.back();
  open_.pop_back();
  --at_.depth;
  Size size{at_.calls - tree_.calls_before(open.node), at_.moves - tree_.moves_before(open.node),
            open.depth_below};
  tree_.close(open.node, entry_for(open, std::move(size), outcome, result));
  int& depth = open_.empty() ? tree_.size_.depth : open_.back().depth_below;
  depth = std::max(depth, open.depth_below + (open_.empty() ? 0 : 1));
}

void TreeBuilder::fold(const Size& size, Outcome outcome, std::string_view result) {
  tree_.nodes_[open_.back().node].kind = static_cast<std::uint32_t>(Tree::Kind::folded);
  open_.back().depth_below = size.depth;
  skip(size.calls - 1, size.moves);
  leave(outcome, result);
}

void TreeBuilder::skip(const Count& calls, const Count& moves) {
  add_printed_lines();
  at_.calls += calls;
  at_.moves += moves;
  if (calls > 0 && !open_.empty()) open_.back().depth_below = std::max(open_.back().depth_below, 1);
}

void TreeBuilder::move(std::string_view text) {
  add_printed_lines();
  add_leaf(text, false);
}

Tree TreeBuilder::finish() && {
  while (!open_.empty()) leave(Outcome::unfinished);
  add_printed_lines();
  tree_.size_.calls = at_.calls;
  tree_.size_.moves = at_.moves;
  return std::move(tree_);
}

std::uint32_t TreeBuilder::subproblem_of(const Function& function,
                                         std::span<const std::string_view> arguments) {
  const auto fresh = static_cast<std::uint32_t>(subproblems_.size());
  if (std::ranges::none_of(arguments, is_incomplete)) {
    std::size_t hash = std::hash<const Function*>()(&function);
    for (const auto argument : arguments)
      hash = hash * 31 + std::hash<std::string_view>()(argument);
    for (auto [entry, end] = subproblems_by_hash_.equal_range(hash); entry != end; ++entry) {
      const Call& known = subproblems_[entry->second].description;
      if (known.function == &function && std::ranges::equal(known.arguments, arguments)) {
        return entry->second;
      }
    }
    subproblems_by_hash_.emplace(hash, fresh);
  }
  subproblems_.push_back({catalog_->describe(function, arguments)});
  return fresh;
}

const Call& TreeBuilder::entry_for(const OpenCall& open, Size size, Outcome outcome,
                                   std::string_view result) {
  auto& [description, endings] = subproblems_[open.subproblem];
  const bool repeat = outcome == Outcome::returned && !result.empty() && !is_incomplete(result) &&
                      std::ranges::any_of(endings, [&](const Ending& earlier) {
                        return earlier.first_at <= open.node && earlier.call->outcome == outcome &&
                               earlier.call->result == result;
                      });
  for (const auto [earlier, first_at] : endings) {
    if (earlier->repeat == repeat && earlier->line == open.line && earlier->size == size &&
        earlier->outcome == outcome && earlier->result == result) {
      return *earlier;
    }
  }
  Call call = description;
  call.result = catalog_->keep(result);
  call.size = std::move(size);
  call.subproblem = open.subproblem;
  call.line = open.line;
  call.outcome = outcome;
  call.repeat = repeat;
  constexpr std::size_t most_endings = 8;
  if (endings.size() == most_endings) endings.erase(endings.begin());
  endings.push_back({&catalog_->add(std::move(call)), tree_.node_count()});
  return *endings.back().call;
}

// Blank lines join the next line, or else the last: programs end lines before moves as well as
// after.
void TreeBuilder::add_printed_lines() {
  constexpr std::string_view space = " \t\n\v\f\r";
  for (std::string_view rest = unprinted_; !rest.empty();) {
    std::size_t end = rest.find('\n', rest.find_first_not_of(space));
    if (rest.find_first_not_of(space, end) == std::string_view::npos) end = rest.size() - 1;
    add_leaf(rest.substr(0, end + 1), true);
    rest.remove_prefix(end + 1);
  }
  unprinted_.clear();
}

void TreeBuilder::add_leaf(std::string_view bytes, bool printed) {
  const std::string_view line = trimmed(bytes);
  const bool numbered = !line.empty() && (!printed || !open_.empty());
  const auto known = leaves_by_bytes_.find(bytes);
  const Leaf* leaf = known == leaves_by_bytes_.end() ? nullptr : known->second;
  if (leaf == nullptr || leaf->numbered != numbered || leaf->printed.empty() == printed) {
    const std::string_view kept = catalog_->keep(bytes);
    std::string_view pattern = trimmed(kept);
    if (!is_printable(line)) {
      std::string spaced(line);
      std::ranges::replace(spaced, '\t', ' ');
      pattern = catalog_->keep(printable(spaced));
    }
    leaf = &catalog_->add(
        Leaf{.pattern = pattern, .printed = printed ? kept : "", .numbered = numbered});
    leaves_by_bytes_[kept] = leaf;
  }
  tree_.append(Tree::Kind::leaf, leaf->id, at_);
  if (numbered) ++at_.moves;
}

}  // namespace unfold

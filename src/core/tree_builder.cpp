#include "unfold/core/tree_builder.hpp"

#include <algorithm>

#include "unfold/core/packing.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

/// How many of a subproblem's entries a call is compared with.
constexpr int most_endings = 8;
constexpr Tree::Index most_compared_by_content = 20'000;

void forget_identities(Value& value) {
  value.id = 0;
  for (Value& part : value.parts) forget_identities(part);
}

bool has_references(const Value& value) {
  return value.kind == Value::Kind::reference || std::ranges::any_of(value.parts, has_references);
}

/// A packed value as a memo would see it, to which equal lists are one. It may lie in `buffer`.
std::string_view by_content(std::string_view json, std::string& buffer) {
  if (!json.contains(R"("id")")) return json;
  Value value = unpacked(json);
  if (has_references(value)) return json;
  forget_identities(value);
  return buffer = packed(value);
}

}  // namespace

TreeBuilder::TreeBuilder() : catalog_(std::make_shared<Catalog>()), tree_(catalog_, {}) {}

const Function& TreeBuilder::declare(Function function) {
  function.name = printable(function.name);
  for (std::string& parameter : function.parameters) parameter = printable(parameter);
  return catalog_->add(std::move(function));
}

void TreeBuilder::enter(const Function& function, std::string_view arguments, CallFacts facts) {
  end_line();
  // Past the calls that anyone reads, no time is spent on finding that two lists are equal.
  std::string buffer;
  const bool by_identity = facts.sees_more || tree_.node_count() > most_compared_by_content;
  Subproblem& subproblem =
      subproblem_of(function, by_identity ? arguments : by_content(arguments, buffer));
  arguments = buffer.empty() ? subproblem.arguments : catalog_->keep(arguments);
  facts.sees_more |= subproblem.is_whole == false;
  open_.push_back({tree_.append(Tree::Kind::call, 0, at_), &subproblem, arguments, facts});
  ++at_.calls;
  ++at_.depth;
}

void TreeBuilder::leave(Outcome outcome, const Exit& exit) {
  end_line();
  const OpenCall open = open_.back();
  open_.pop_back();
  --at_.depth;
  Size size{at_.calls - tree_.calls_before(open.node), at_.moves - tree_.moves_before(open.node),
            open.depth_below};
  tree_.close(open.node, entry_for(open, std::move(size), outcome, exit));
  int& depth = open_.empty() ? tree_.size_.depth : open_.back().depth_below;
  depth = std::max(depth, open.depth_below + (open_.empty() ? 0 : 1));
}

void TreeBuilder::fold(const Size& size) {
  tree_.nodes_[open_.back().node].kind = static_cast<std::uint32_t>(Tree::Kind::folded);
  open_.back().depth_below = size.depth;
  skip(size.calls - 1, size.moves);
}

void TreeBuilder::skip(const Count& calls, const Count& moves) {
  end_line();
  at_.calls += calls;
  at_.moves += moves;
  if (calls > 0 && !open_.empty()) open_.back().depth_below = std::max(open_.back().depth_below, 1);
}

void TreeBuilder::print(std::string_view bytes, int line) {
  if (bytes.empty()) return;
  if (!pieces_.empty() && pieces_.back().second == line) pieces_.pop_back();
  unprinted_ += bytes;
  pieces_.emplace_back(unprinted_.size(), line);
}

void TreeBuilder::move(std::string_view text) {
  end_line();
  add_leaf(text, false, 0);
}

const Position& TreeBuilder::position() {
  const std::string_view lines = std::string_view(unprinted_).substr(0, unprinted_.rfind('\n') + 1);
  if (!trimmed(lines).empty()) add_printed_lines(lines.size());
  return at_;
}

Tree TreeBuilder::finish(const std::function<void(const Tree&, Catalog&)>& label) && {
  while (!open_.empty()) leave(Outcome::unfinished);
  end_line();
  tree_.size_.calls = at_.calls;
  tree_.size_.moves = at_.moves;
  subproblems_ = {};
  endings_ = {};
  label(tree_, *catalog_);
  return std::move(tree_);
}

std::uint32_t& TreeBuilder::slot_of(const Function& function, std::string_view arguments) {
  std::size_t place =
      std::hash<std::string_view>()(arguments) + std::hash<const Function*>()(&function);
  for (;; ++place) {
    std::uint32_t& slot = slots_[place & (slots_.size() - 1)];
    if (slot == none) return slot;
    const Subproblem& known = subproblems_[slot];
    if (known.function == &function && known.arguments == arguments) return slot;
  }
}

TreeBuilder::Subproblem& TreeBuilder::subproblem_of(const Function& function,
                                                    std::string_view arguments) {
  if (2 * subproblems_.size() > slots_.size()) {
    slots_.assign(4 * slots_.size(), none);
    for (const Subproblem& known : subproblems_) {
      slot_of(*known.function, known.arguments) = known.number;
    }
  }
  std::uint32_t& slot = slot_of(function, arguments);
  if (slot == none) {
    slot = static_cast<std::uint32_t>(subproblems_.size());
    return subproblems_.emplace_back(Subproblem{&function, catalog_->keep(arguments), slot});
  }
  Subproblem& known = subproblems_[slot];
  if (!known.is_whole) known.is_whole = is_whole(unpacked(arguments));
  return known;
}

/// Whether a call like it had returned this value before it began.
bool TreeBuilder::is_repeat(const OpenCall& open, std::string_view value) const {
  if (open.facts.sees_more || value.empty()) return false;
  std::string buffer;
  std::string earlier_buffer;
  std::uint32_t id = open.subproblem->latest;
  for (int tried = 0; id != none && tried < most_endings; ++tried, id = endings_[id].earlier) {
    const Call& earlier = catalog_->call(id);
    if (endings_[id].first_at <= open.node && earlier.outcome == Outcome::returned &&
        !earlier.sees_more &&
        (earlier.exit->value == value ||
         by_content(earlier.exit->value, earlier_buffer) == by_content(value, buffer))) {
      return earlier.repeat || is_whole(unpacked(value));
    }
  }
  return false;
}

const Call& TreeBuilder::entry_for(const OpenCall& open, Size size, Outcome outcome,
                                   const Exit& exit) {
  Subproblem& subproblem = *open.subproblem;
  const bool repeat = outcome == Outcome::returned && (open.is_hit || is_repeat(open, exit.value));
  std::uint32_t id = subproblem.latest;
  for (int tried = 0; id != none && tried < most_endings; ++tried, id = endings_[id].earlier) {
    const Call& earlier = catalog_->call(id);
    if (earlier.repeat == repeat && earlier.line == open.facts.line && earlier.size == size &&
        earlier.outcome == outcome && earlier.sees_more == open.facts.sees_more &&
        earlier.arguments == open.arguments && *earlier.exit == exit) {
      return earlier;
    }
  }

  const Call& call = catalog_->add(Call{.function = subproblem.function,
                                        .arguments = open.arguments,
                                        .exit = &catalog_->add(exit),
                                        .size = std::move(size),
                                        .subproblem = subproblem.number,
                                        .line = open.facts.line,
                                        .outcome = outcome,
                                        .repeat = repeat,
                                        .sees_more = open.facts.sees_more});
  endings_.push_back({std::exchange(subproblem.latest, call.id), tree_.node_count()});
  return call;
}

// Blank lines join the next line, or else the last: programs end lines before moves as well as
// after.
void TreeBuilder::add_printed_lines(std::size_t length) {
  if (length == 0) return;
  constexpr std::string_view space = " \t\n\v\f\r";
  const std::string_view text = std::string_view(unprinted_).substr(0, length);
  auto piece = pieces_.begin();
  for (std::size_t start = 0; start < length;) {
    const std::size_t first_word = text.find_first_not_of(space, start);
    std::size_t end = text.find('\n', first_word);
    if (text.find_first_not_of(space, end) == std::string_view::npos) end = length - 1;
    while (piece->first <= std::min(first_word, end)) ++piece;
    const int line = piece->second;
    std::vector<Seam> seams;
    for (; piece->first <= end; ++piece) seams.push_back({piece->first - start, piece[1].second});
    add_leaf(text.substr(start, end + 1 - start), true, line, std::move(seams));
    start = end + 1;
  }
  unprinted_.erase(0, length);
  std::erase_if(pieces_, [&](const auto& done) { return done.first <= length; });
  for (auto& [end, line] : pieces_) end -= length;
}

void TreeBuilder::add_leaf(std::string_view bytes, bool printed, int line,
                           std::vector<Seam> seams) {
  const std::string_view words = trimmed(bytes);
  const bool numbered = !words.empty() && (!printed || !open_.empty());
  const Leaf* leaf = nullptr;
  for (auto [known, end] = leaves_by_bytes_.equal_range(bytes); known != end && !leaf; ++known) {
    const Leaf& like = *known->second;
    if (like.numbered == numbered && like.printed.empty() != printed && like.line == line &&
        like.seams == seams) {
      leaf = &like;
    }
  }
  if (leaf == nullptr) {
    const std::string_view kept = catalog_->keep(bytes);
    std::string_view pattern = trimmed(kept);
    if (!is_printable(words)) {
      std::string spaced(words);
      std::ranges::replace(spaced, '\t', ' ');
      pattern = catalog_->keep(printable(spaced));
    }
    leaf = &catalog_->add(Leaf{.pattern = pattern,
                               .printed = printed ? kept : "",
                               .line = line,
                               .seams = std::move(seams),
                               .numbered = numbered});
    leaves_by_bytes_.emplace(kept, leaf);
  }
  tree_.append(Tree::Kind::leaf, leaf->id, at_);
  if (numbered) ++at_.moves;
}

}  // namespace unfold

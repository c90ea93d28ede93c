#pragma once

#include "unfold/core/value.hpp"

namespace unfold {

/// Whose words a value is spelled in: `True` or `true`, `None` or `null`.
enum class Dialect : std::uint8_t { c, python, java };

/// One line of printable text. What would pass about `width` columns gives way to `…`, from the
/// middle of a container. Linked nodes go by their keys: `node 50`, or `1 → 2 → null`.
std::string spelled(const Value& value, Dialect dialect = Dialect::c, int width = 60);

/// `fib(3)`
std::string spelled_call(std::string_view name, const std::vector<Value>& arguments,
                         Dialect dialect = Dialect::c);

/// Whether it is an object with links to others of its type, and so part of a list or a tree.
bool is_node(const Value& value);
/// Whether a node's field can lead to other nodes: `next`, or a list of `children`.
bool is_link(const Value& field);
/// A node's first field that is no link, or `•` if it has none.
std::string key_of(const Value& node, Dialect dialect);

}  // namespace unfold

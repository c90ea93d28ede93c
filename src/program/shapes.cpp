#include "unfold/program/shapes.hpp"

#include <algorithm>
#include <deque>

#include "unfold/core/items.hpp"
#include "unfold/core/unicode.hpp"

namespace unfold {
namespace {

constexpr std::int64_t longest_row = 20;
constexpr std::size_t most_drawn_nodes = 40;
constexpr int widest_cell = 14;

void add_once(std::vector<std::string>& names, const std::string& name) {
  if (!std::ranges::contains(names, name)) names.push_back(name);
}

/// Visits each object that a variable leads to without passing through another node.
void for_each_entrance(const Value& value, const std::string& name, const Memory& memory,
                       const std::function<void(const Value&, const std::string&)>& visit,
                       int depth = 0) {
  const Value& object = memory.latest(value);
  if (is_node(object)) return visit(object, name);
  if (depth == 3) return;
  for (const Value& part : object.parts) {
    const bool is_field = object.kind == Value::Kind::record;
    const std::string path = object.kind == Value::Kind::box ? name : "";
    for_each_entrance(part, is_field ? part.name : path, memory, visit, depth + 1);
  }
}

std::vector<LinkedNode::Link> links_of(const Value& node, const Memory& memory) {
  std::vector<LinkedNode::Link> links;
  for (const Value& field : node.parts) {
    const Value& target = memory.latest(field);
    if (!is_link(target)) continue;
    if (target.kind != Value::Kind::list) links.push_back({printable(field.name), field.id});
    for (const Value& child : target.parts) {
      if (target.kind == Value::Kind::list && child.id != 0) links.push_back({"", child.id});
    }
  }
  return links;
}

}  // namespace

Cells Shaper::cells_of(const Value& variable, const Memory& memory, const Variables& scope,
                       const Function& function, const std::optional<Bounds>& bounds) const {
  Value value = with_letters_apart(unboxed(memory.latest(variable)));
  for (Value& part : value.parts) part = memory.latest(part);
  Cells cells{printable(variable.name), variable.id};
  if (is_scalar(value) || value.kind == Value::Kind::record) {
    cells.rows = {{cell_of(value)}};
    return cells;
  }
  const Pointers pointers = pointers_into(variable, 0, scope, function, bounds);
  cells.rows = {row_of(value, pointers, memory)};
  if (is_grid(value)) {
    cells.row_heads = std::move(cells.rows.front());
    cells.rows.clear();
    const Pointers across = pointers_into(variable, 1, scope, function, {});
    for (const Cell& head : cells.row_heads) {
      const Value* row = head.index.empty() ? nullptr : item_at(value, std::stoll(head.index));
      cells.rows.push_back(
          row_of(row != nullptr ? with_letters_apart(*row) : Value::list({Value::Kind::cut}),
                 across, memory));
    }
    cells.column_heads = cells.rows.front();
    return cells;
  }
  const bool is_bounded = bounds && bounds->array == variable.name;
  const auto [first, end] =
      (is_bounded ? bounds->in(scope) : std::nullopt)
          .value_or(std::pair<std::int64_t, std::int64_t>(variable.at, INT64_MAX));
  for (Cell& cell : cells.rows.front()) {
    if (cell.index.empty() || value.kind != Value::Kind::list) continue;
    cell.is_in_play = std::stoll(cell.index) >= first && std::stoll(cell.index) < end;
  }
  return cells;
}

std::vector<LinkedNode> Shaper::nodes_of(const Variables& running, const Variables& paused,
                                         const Memory& memory) const {
  std::vector<LinkedNode> nodes;
  std::map<std::uint64_t, std::size_t> places;
  const auto place_of = [&](std::uint64_t id) {
    const auto [entry, is_new] = places.try_emplace(id, nodes.size());
    if (is_new) nodes.push_back({id, "…"});
    return entry->second;
  };
  for (const Variables* variables : {&paused, &running}) {
    for (const Value& variable : *variables) {
      for_each_entrance(
          variable, variable.name, memory, [&](const Value& node, const std::string& name) {
            LinkedNode& entered = nodes[place_of(node.id)];
            if (name.empty()) return;
            add_once(variables == &running ? entered.pointers : entered.paused_pointers,
                     printable(name));
          });
    }
  }
  const std::size_t most = std::max(most_drawn_nodes, nodes.size());
  for (std::size_t place = 0; place < std::min(nodes.size(), most); ++place) {
    Value wanted(Value::Kind::reference);
    wanted.id = nodes[place].id;
    const Value& node = memory.latest(wanted);
    if (node.kind != Value::Kind::record) continue;
    nodes[place].key = key_of(node, dialect_);
    nodes[place].links = links_of(node, memory);
    for (const auto& [name, to] : std::vector(nodes[place].links)) {
      if (to != 0) place_of(to);
    }
  }
  return nodes;
}

/// A helper's `mid` is taken to be its caller's, but each function has an `i` of its own.
std::set<Subscript> Shaper::subscripts_of(const Value& array, int dimension,
                                          const Function& function) const {
  const std::string name = last_name(array.name);
  if (!subscripts_.contains(name)) return {};
  const auto [own, is_new] = by_function_.try_emplace(function.line);
  if (is_new) own->second = subscripts_in(function_at(code_, function.line));
  const std::array<std::set<Subscript>, 2>& here = own->second[name];
  std::set<Subscript> subscripts = subscripts_.at(name)[dimension];
  std::erase_if(subscripts, [&](const Subscript& subscript) {
    const bool is_counter = subscript.variable.size() == 1 &&
                            !std::ranges::contains(function.parameters, subscript.variable);
    return !here[dimension].contains(subscript) &&
           (is_counter || here[1 - dimension].contains(subscript));
  });
  return subscripts;
}

Shaper::Pointers Shaper::pointers_into(const Value& array, int dimension, const Variables& scope,
                                       const Function& function,
                                       const std::optional<Bounds>& bounds) const {
  std::set<Subscript> subscripts = subscripts_of(array, dimension, function);
  if (bounds && bounds->array == array.name) subscripts.insert({{bounds->low}, {bounds->high}});

  Pointers pointers;
  const auto start = static_cast<std::int64_t>(array.at);
  if (start > 0) pointers.emplace(start, printable(array.name));
  for (const Value& variable : scope) {
    const auto index = variable.integer();
    if (!index || *index < -1 || *index > INT_MAX) continue;
    for (const int offset : {0, -1, 1}) {
      if (!subscripts.contains({variable.name, offset})) continue;
      pointers.emplace(start + *index + offset,
                       printable(variable.name) + std::array{"-1", "", "+1"}[offset + 1]);
      break;
    }
  }
  return pointers;
}

Cell Shaper::cell_of(const Value& value) const {
  const bool is_letter = value.kind == Value::Kind::character && value.text != std::string(1, '\0');
  const bool is_sign = is_letter || (value.kind == Value::Kind::text && value.text.size() == 1);
  std::string text = is_sign ? printable(value.text) : spelled(value, dialect_, widest_cell);
  if (is_node(value)) text = key_of(value, dialect_);
  const bool is_blank = value.kind == Value::Kind::null || value.kind == Value::Kind::unknown ||
                        value.text == "0" || value.text == "false" || value.text == "." ||
                        value.text == " ";
  return {.text = shortened(text, 2 * widest_cell), .is_blank = is_blank};
}

std::vector<Cell> Shaper::row_of(const Value& list, const Pointers& pointers,
                                 const Memory& memory) const {
  std::vector<std::int64_t> places;
  for (const auto& [index, name] : pointers) places.push_back(index);
  const Value kept = cut_around(list, places, longest_row);
  std::vector<Cell> row;
  for (const auto [index, item] : items_of(kept)) {
    const bool is_entry = list.kind == Value::Kind::map && item->parts.size() == 2;
    Cell& cell = row.emplace_back(cell_of(memory.latest(is_entry ? item->parts[1] : *item)));
    if (is_entry) cell.index = cell_of(item->parts[0]).text;
    if (list.kind != Value::Kind::list || item->kind == Value::Kind::cut) continue;
    cell.index = std::to_string(index);
    for (auto [pointer, end] = pointers.equal_range(index); pointer != end; ++pointer) {
      cell.pointers.push_back(pointer->second);
    }
  }
  return row;
}

}  // namespace unfold

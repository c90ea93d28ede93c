#include "unfold/core/items.hpp"

#include <algorithm>

namespace unfold {
namespace {

std::int64_t span_of(const Value& item) {
  constexpr std::uint64_t longest = std::uint64_t{1} << 40;
  return item.kind == Value::Kind::cut ? static_cast<std::int64_t>(std::min(item.left_out, longest))
                                       : 1;
}

void add_cut(Value& list, std::int64_t items) {
  if (list.parts.empty() || list.parts.back().kind != Value::Kind::cut) list.add(Value::Kind::cut);
  list.parts.back().left_out += items;
}

}  // namespace

std::vector<Item> items_of(const Value& list) {
  std::vector<Item> items;
  items.reserve(list.parts.size());
  std::int64_t index = 0;
  for (const Value& part : list.parts) {
    items.push_back({index, &part});
    if (span_of(part) == 0) break;
    index += span_of(part);
  }
  return items;
}

std::int64_t length_of(const Value& list) {
  if (list.kind == Value::Kind::text) return std::ssize(list.text);
  std::int64_t length = 0;
  for (const Value& part : list.parts) length += span_of(part);
  return length;
}

const Value* item_at(const Value& list, std::int64_t index) {
  for (const auto [place, value] : items_of(list)) {
    if (place == index && value->kind != Value::Kind::cut) return value;
  }
  return nullptr;
}

Value slice(const Value& value, std::int64_t first, std::int64_t end) {
  first = std::clamp<std::int64_t>(first, 0, length_of(value));
  end = std::clamp(end, first, length_of(value));
  if (value.kind == Value::Kind::text) return value.text.substr(first, end - first);
  Value part = Value::list();
  for (const auto [index, item] : items_of(value)) {
    const std::int64_t shared = std::min(index + span_of(*item), end) - std::max(index, first);
    if (item->kind != Value::Kind::cut) {
      if (shared > 0) part.add(*item);
    } else if (shared > 0 || (span_of(*item) == 0 && index <= end)) {
      add_cut(part, std::max<std::int64_t>(shared, 0));
    }
  }
  return part;
}

Value with_letters_apart(const Value& value) {
  const auto is_ascii = [](char byte) { return (byte & 0x80) == 0; };
  if (value.kind != Value::Kind::text || !std::ranges::all_of(value.text, is_ascii)) return value;
  Value letters = Value::list();
  letters.name = value.name;
  letters.id = value.id;
  for (const char letter : value.text) letters.add({Value::Kind::character, {letter}});
  if (value.left_out > 0) add_cut(letters, static_cast<std::int64_t>(value.left_out));
  return letters;
}

Value cut_around(const Value& list, const std::vector<std::int64_t>& places, std::int64_t most) {
  const std::int64_t length = length_of(list);
  if (length <= most) return list;
  const std::int64_t reach = std::max<std::int64_t>(1, most / (3 * std::ssize(places) + 3));
  Value kept = list;
  kept.parts.clear();
  for (const Item& item : items_of(list)) {
    const auto is_near = [&](std::int64_t place) {
      return place >= item.index - reach && place <= item.index + reach;
    };
    const bool stays = is_near(0) || is_near(length) || std::ranges::any_of(places, is_near);
    if (stays && item.value->kind != Value::Kind::cut) {
      kept.add(*item.value);
    } else {
      add_cut(kept, span_of(*item.value));
    }
  }
  return kept;
}

}  // namespace unfold

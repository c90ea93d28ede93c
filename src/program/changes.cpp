#include "unfold/program/changes.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include <fmt/format.h>

#include "unfold/core/items.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

constexpr std::size_t most_changes_told = 2;
constexpr int widest_change = 40;

/// Whether a list of lists or strings, as results often are, has only gained items at its end.
bool is_extended(const Value& before, const Value& after) {
  const auto is_same = [](const Value& one, const Value& other) {
    return one.id != 0 ? one.id == other.id : one == other;
  };
  return before.kind == Value::Kind::list && after.kind == before.kind &&
         after.parts.size() > before.parts.size() &&
         !std::ranges::contains(after.parts, Value::Kind::cut, &Value::kind) &&
         (!is_scalar(after.parts.back()) || after.parts.back().kind == Value::Kind::text) &&
         std::equal(before.parts.begin(), before.parts.end(), after.parts.begin(), is_same);
}

class ChangeFinder {
 public:
  ChangeFinder(const Variables& left, Dialect dialect) : dialect_(dialect) {
    for (const Value& variable : left) {
      for_each_object(variable, [&](const Value& object) { objects_.emplace(object.id, &object); });
    }
  }

  /// What the object has become, if that is known; and any other value itself.
  const Value& now(const Value& value) const {
    const auto object = objects_.find(value.id);
    return object == objects_.end() ? value : *object->second;
  }

  /// Follows each object within `before` to what it has become.
  void follow(const Value& before, const std::string& path) {
    if (before.kind == Value::Kind::reference) return;
    if (&now(before) != &before) {
      if (followed_.insert(before.id).second) compare_contents(before, now(before), path);
      return;
    }
    for (const Value& part : before.parts) {
      if (!is_scalar(part)) follow(part, path_to(part, before, path));
    }
  }

  /// One place, before and after.
  void compare(const Value& before, const Value& after, const std::string& path) {
    if (before.kind == Value::Kind::cut || after.kind == Value::Kind::cut) return;
    if (before.id == 0 && after.id == 0) return compare_contents(before, after, path);
    if (before.id != after.id) add(path, after);
    follow(before, path);
  }

  /// `a[1] = 4`
  std::string assignment(const std::string& path, const Value& value) const {
    return path + " = " +
           (is_node(value) ? "node " + key_of(value, dialect_)
                           : spelled(value, dialect_, widest_change));
  }

  std::vector<std::string> changes;
  std::vector<std::string> additions;

 private:
  void compare_contents(const Value& before, const Value& after, const std::string& path) {
    // Only C changes a string in place.
    const bool is_row = before.kind == Value::Kind::text && path.ends_with(']') &&
                        (dialect_ == Dialect::c || before.id != 0) && before.text.size() > 1;
    if (is_extended(before, after)) {
      const std::size_t added = after.parts.size() - before.parts.size();
      additions.push_back(
          fmt::format("adds {} to {}",
                      added == 1 ? spelled(now(after.parts.back()), dialect_, widest_change)
                                 : counted(added, "item"),
                      path));
    } else if (before.kind != after.kind || length_of(before) != length_of(after)) {
      before.kind == Value::Kind::map ? compare_maps(before, after, path) : add(path, after);
    } else if (is_row && with_letters_apart(before).kind == with_letters_apart(after).kind) {
      compare_parts(with_letters_apart(before), with_letters_apart(after), path);
    } else if (is_scalar(before) || before.kind == Value::Kind::set) {
      if (before.text != after.text || before.parts != after.parts) add(path, after);
    } else if (before.kind == Value::Kind::map) {
      compare_maps(before, after, path);
    } else {
      compare_parts(before, after, path);
    }
  }

  void compare_parts(const Value& before, const Value& after, const std::string& path) {
    const std::vector<Item> later = items_of(after);
    auto same = later.begin();
    for (const auto [index, part] : items_of(before)) {
      while (same != later.end() && same->index < index) ++same;
      if (same == later.end() || same->index != index) continue;
      if (is_scalar(*part) && *part == *same->value) continue;
      compare(*part, *same->value,
              before.kind < Value::Kind::record
                  ? fmt::format("{}[{}]", path, index - static_cast<std::int64_t>(before.at))
                  : path_to(*part, before, path));
    }
  }

  /// The last entries first, since a call fills a memo for itself after its callees have.
  void compare_maps(const Value& before, const Value& after, const std::string& path) {
    if (!is_whole(before) || !is_whole(after)) return;
    if (after.kind != before.kind || after.parts.size() < before.parts.size()) {
      return add(path, after);
    }
    for (const Value& entry : std::views::reverse(after.parts)) {
      if (std::ranges::contains(before.parts, entry)) continue;
      add(fmt::format("{}[{}]", path, spelled(entry.parts[0], dialect_)), entry.parts[1]);
    }
  }

  std::string path_to(const Value& part, const Value& whole, const std::string& path) const {
    if (whole.kind != Value::Kind::record) return path;
    return (is_node(whole) ? "(node " + key_of(whole, dialect_) + ')' : path) + '.' +
           printable(part.name);
  }

  void add(const std::string& path, const Value& value) {
    changes.push_back(assignment(path, now(value)));
  }

  Dialect dialect_;
  std::map<std::uint64_t, const Value*> objects_;
  std::set<std::uint64_t> followed_;
};

}  // namespace

std::string changes_between(const Variables& found, std::size_t arguments, const Variables& left,
                            Dialect dialect) {
  ChangeFinder finder(left, dialect);
  std::vector<std::string>& changes = finder.changes;
  for (std::size_t place = 0; place < found.size(); ++place) {
    const Value& before = found[place];
    const std::string name = printable(before.name);
    const std::size_t known = changes.size();
    const Value* global = place < arguments ? nullptr : variable_named(left, before.name);
    global != nullptr ? finder.compare(before, *global, name) : finder.follow(before, name);

    const Value& after = global != nullptr ? *global : finder.now(before);
    const bool is_row = after.kind == Value::Kind::list && &after != &before && !is_grid(after);
    if (is_row && changes.size() > known + most_changes_told) {
      changes.resize(known);
      changes.push_back(finder.assignment(name, after));
    }
  }

  std::vector<std::string>& told = finder.additions;
  told.resize(std::min(told.size(), most_changes_told));
  if (changes.size() > most_changes_told) {
    told.push_back(fmt::format("sets {} and {} more", changes.front(), changes.size() - 1));
  } else if (!changes.empty()) {
    told.push_back("sets " + joined({changes.begin(), changes.end()}, ", "));
  }
  return joined({told.begin(), told.end()}, ", ");
}

}  // namespace unfold

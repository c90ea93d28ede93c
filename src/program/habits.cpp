#include "unfold/program/habits.hpp"

#include <algorithm>

#include "unfold/core/items.hpp"
#include "unfold/core/packing.hpp"
#include "unfold/core/spelling.hpp"

namespace unfold {
namespace {

constexpr std::size_t most_samples = 2'000;
constexpr std::size_t fewest_for_a_caption = 4;

struct Sample {
  const Call* call;
  Variables found;
  std::optional<std::size_t> caller;  ///< the nearest open call of the same function
};
using Samples = std::vector<Sample>;

struct Sampler : Sink {
  Answer enter(const Call& call, const Position& /*at*/) override {
    Samples& taken = samples[call.function];
    if (taken.size() == most_samples) return Answer::skip;
    std::vector<std::size_t>& callers = open[call.function];
    taken.push_back({&call, found_by(call)});
    if (!callers.empty()) taken.back().caller = callers.back();
    callers.push_back(taken.size() - 1);
    return Answer::open;
  }
  void leave(const Call& call, const Position& /*at*/) override { open[call.function].pop_back(); }
  void fold(const Call& call, const Position& at) override {
    if (enter(call, at) == Answer::open) leave(call, at);
  }

  std::map<const Function*, Samples> samples;
  std::map<const Function*, std::vector<std::size_t>> open;
};

bool varies(const Samples& samples, const Value& first) {
  return std::ranges::any_of(samples, [&](const Sample& sample) {
    const Value* value = variable_named(sample.found, first.name);
    return value == nullptr || *value != first;
  });
}

bool nests(const Samples& samples, const Bounds& bounds) {
  bool narrows = false;
  for (const Sample& sample : samples) {
    const auto part = bounds.in(sample.found);
    if (!part) return false;
    if (!sample.caller || part->first == part->second) continue;
    const auto outer = bounds.in(samples[*sample.caller].found);
    if (part->first < outer->first || part->second > outer->second) return false;
    narrows |= part != outer;
  }
  return narrows;
}

bool is_sliceable(const Value& value) {
  return with_letters_apart(value).kind == Value::Kind::list && !is_grid(value) &&
         !value.name.empty();
}

/// Tries two neighbouring arguments as the ends, and then one as the length.
std::optional<Bounds> bounds_of(const Samples& samples, const Value& array, std::size_t arguments) {
  const Variables& first = samples.front().found;
  const std::int64_t length = length_of(array) - static_cast<std::int64_t>(array.at);
  for (std::size_t place = 1; place < arguments; ++place) {
    const Value& low = first[place - 1];
    const Value& high = first[place];
    Bounds bounds{array.name, low.name, high.name, high.integer() != length};
    // With one end fixed, as in permute(a, k, n), what is outside the part matters too.
    const bool is_whole_story =
        !varies(samples, array) || (varies(samples, low) && varies(samples, high));
    if (low.integer() <= 1 && is_whole_story && nests(samples, bounds)) return bounds;
  }
  if (std::ranges::count_if(first, is_sliceable) > 1) return std::nullopt;  // Whose length is it?
  for (std::size_t place = 1; place < arguments; ++place) {
    Bounds bounds{array.name, "", first[place].name, false};
    if (&first[place - 1] == &array && first[place].integer() == length && nests(samples, bounds)) {
      return bounds;
    }
  }
  return std::nullopt;
}

/// A word may stand for anything, as an address does. A letter among letters that change, such as a
/// peg's name, is best seen beside them: that it stays put may be the bug.
bool can_stand_once(const Value& value, const Samples& samples) {
  const Variables& first = samples.front().found;
  const auto is_changing_twin = [&](const Value& other) {
    return other.kind == value.kind && varies(samples, other);
  };
  const bool is_name = value.kind == Value::Kind::character || value.kind == Value::Kind::text;
  return !value.name.empty() && std::ranges::count(first, value.name, &Value::name) == 1 &&
         value.kind != Value::Kind::word && is_whole(value) &&
         !(is_name && std::ranges::any_of(first, is_changing_twin));
}

/// In a chain of calls, what has been gathered so far is the point, and so it does not count.
bool collects(const Samples& samples, std::size_t place) {
  const auto value_in = [&](const Sample& sample) {
    return variable_named(sample.found, samples.back().found[place].name);
  };
  if (samples.size() < fewest_for_a_caption || place >= samples.back().found.size()) return false;
  const Value& last = samples.back().found[place];
  std::int64_t length = 0;
  bool branches = false;
  // The first call may be the one that makes it.
  for (std::size_t index = 1; index < samples.size(); ++index) {
    const Value* value = value_in(samples[index]);
    if (value == nullptr || value->id != last.id || length_of(*value) < length) return false;
    length = length_of(*value);
    branches |= samples[index].caller && *samples[index].caller != index - 1;
  }
  return last.id != 0 && last.kind >= Value::Kind::list && last.kind <= Value::Kind::map &&
         branches && length > length_of(*value_in(samples[1]));
}

bool adds_to_a_count(const Call& call) {
  if (call.exit->globals == call.exit->globals_before || call.exit->globals_before.empty())
    return false;
  const Variables after = left_by(call);
  return std::ranges::any_of(
      unpacked_variables(call.exit->globals_before), [&](const Value& before) {
        const Value* now = variable_named(after, before.name);
        return now != nullptr && before.integer() && now->integer() > before.integer();
      });
}

bool searches(const Samples& samples) {
  const auto has_base = [&](bool succeeds) {
    return std::ranges::any_of(samples, [&](const Sample& sample) {
      return sample.call->is_base() && found_something(*sample.call) == succeeds;
    });
  };
  const auto answers_yes_or_no = [](const Sample& sample) {
    const std::string_view value = sample.call->exit->value;
    return !sample.call->is_base() || value.empty() || value == "true" || value == "false" ||
           value == "0" || value == "1";
  };
  return has_base(true) && has_base(false) && std::ranges::all_of(samples, answers_yes_or_no);
}

Habits habits_among(const Function& function, const Samples& samples) {
  Habits habits;
  const Variables& first = samples.front().found;
  const std::size_t arguments = std::min(function.parameters.size(), first.size());
  bool builds = false;
  for (std::size_t place = 0; place < first.size(); ++place) {
    const Value& value = first[place];
    const bool changes = varies(samples, value);
    if (!habits.bounds && is_sliceable(value)) {
      habits.bounds = bounds_of(samples, value, arguments);
    }
    if (place < arguments && !changes && can_stand_once(value, samples)) {
      habits.constants.push_back(value);
    }
    if (place < arguments && collects(samples, place)) habits.collectors.push_back(value.name);
    if (place < arguments && changes && is_grid(value)) habits.boards.push_back(value.name);
    if (place >= arguments && !changes) habits.steady_globals.push_back(value);
    builds |= changes && value.kind == Value::Kind::list;
    habits.needs_picture |=
        is_grid(value) ? changes : changes && place >= arguments && value.kind == Value::Kind::list;
  }
  if (samples.size() < fewest_for_a_caption || habits.constants.size() == first.size()) {
    habits.constants.clear();
  }
  habits.searches = builds && !habits.bounds && searches(samples);
  return habits;
}

}  // namespace

std::optional<std::pair<std::int64_t, std::int64_t>> Bounds::in(const Variables& variables) const {
  const Value* whole = variable_named(variables, array);
  const auto index = [&](const std::string& name) {
    const Value* value = variable_named(variables, name);
    return value != nullptr ? value->integer() : std::nullopt;
  };
  const auto first = low.empty() ? 0 : index(low);
  const auto last = index(high);
  if (whole == nullptr || !first || !last) return std::nullopt;
  const auto start = static_cast<std::int64_t>(whole->at);
  const std::int64_t length = length_of(*whole) - start;
  if (*first < 0 || *first > length || *last < -1 || *last > length) return std::nullopt;
  const std::int64_t end = *last + (includes_high ? 1 : 0);
  if (end < *first - 1 || end > length) return std::nullopt;
  return {{start + *first, start + std::max(*first, end)}};
}

std::string Bounds::text() const {
  return array + '[' + (low.empty() ? "0" : low) + ".." + high + (includes_high ? "]" : "-1]");
}

bool found_something(const Call& call) {
  const std::string_view value = call.exit->value;
  if (value.empty() || value == "null") return call.size.moves > 0 || adds_to_a_count(call);
  return value != "false" && value != "0";
}

std::map<const Function*, Habits> habits_in(const Tree& tree) {
  Sampler sampler;
  tree.play(sampler);
  std::map<const Function*, Habits> all;
  for (const auto& [function, samples] : sampler.samples) {
    Habits& habits = all[function] = habits_among(*function, samples);
    // A caption could not say which of two functions with one name it is about.
    const std::string& name = function->name;
    const auto has_its_name = [&](const auto& other) { return other.first->name == name; };
    if (std::ranges::count_if(sampler.samples, has_its_name) > 1) habits.constants.clear();
  }
  return all;
}

}  // namespace unfold

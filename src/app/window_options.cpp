#include "unfold/app/window_options.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {
namespace {

int parse_depth(std::string_view text) {
  if (lower_case(text) == "all") return Window::all_depths;
  const auto depth = Count::parse(text);
  if (!depth) fail("--depth cannot be {}; use a whole number from 0, or all", in_quotes(text));
  return static_cast<int>(std::min<Count>(*depth, Window::all_depths).word());
}

}  // namespace

OptionGroup window_options(const std::vector<std::string_view>& names) {
  std::vector<Option> options = {
      {"depth", "D", "fold the calls at depth D, where the root is 0; or all"},
      {"focus", "K", "open only the way to move K"},
      {"range", "A:B", "only moves A to B, counted from 1"},
      {"hide-base", "", "leave out the base cases"},
  };
  std::erase_if(options,
                [&](const Option& option) { return !std::ranges::contains(names, option.name); });
  return {"The part to show", options};
}

Window read_window(const Job& job, const Subject& subject) {
  const Size& size = subject.run.source->size();
  const Count most = subject.run.counts_leaves() ? size.moves : size.calls;
  if (most == 0) job.refuse({"focus", "range"}, "has no move to pick: this run makes none");

  Window window;
  if (const auto depth = job.text("depth")) window.depth = parse_depth(*depth);
  if (const auto range = job.text("range")) window.range = parse_range(*range, most);
  const Range allowed = window.range.value_or(Range{1, most});
  window.focus = job.number("focus", allowed.first, allowed.last);
  window.hide_base = job.flag("hide-base");
  return window == Window{} ? subject.window : window;
}

Range parse_range(std::string_view text, const Count& most) {
  const auto ends = split(text, ':');
  const auto end = [&](std::string_view digits, const Count& otherwise) {
    return digits.empty() && ends.size() == 2 ? otherwise : Count::parse(trimmed(digits));
  };
  const auto first = end(ends.front(), 1);
  const auto last = end(ends.back(), most);
  if (ends.size() > 2 || !first || !last || *first < 1 || *first > *last || *last > most) {
    fail("--range cannot be {}; use A:B with 1 <= A <= B <= {}", in_quotes(text), most);
  }
  return {*first, *last};
}

}  // namespace unfold::app

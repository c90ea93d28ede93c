#include "unfold/core/run.hpp"

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {

std::string Run::title() const { return file.empty() ? domain->title() : printable(file); }

std::string contents(const Run& run, const Call& call) {
  std::string calls = counted(call.size.calls, "call");
  return call.size.moves == 0 ? calls : calls + ", " + counted(call.size.moves, run.leaf_noun());
}

std::string contents(const Run& run, const Call& call, const Count& moves_before) {
  std::string text = contents(run, call);
  if (call.size.moves > 0) text += fmt::format(": {}", moves_before + 1);
  if (call.size.moves > 1) text += fmt::format("-{}", moves_before + call.size.moves);
  return text;
}

std::string ending(const Call& call) {
  switch (call.outcome) {
    case Outcome::unfinished: return "did not return";
    case Outcome::threw:
      return std::string(call.result.empty() ? "threw" : "threw ").append(call.result);
    case Outcome::returned: break;
  }
  std::string text = call.result.empty() ? "" : "= " + std::string(call.result);
  if (call.repeat) text += text.empty() ? "(repeat)" : " (repeat)";
  if (!call.effect.empty()) text.append(text.empty() ? "" : ", ") += call.effect;
  return text;
}

std::string with_ending(const Call& call) {
  const std::string end = ending(call);
  return std::string(call.text).append(end.empty() ? "" : " ") += end;
}

int widest_call(const Source& source) {
  const auto catalog = source.catalog();
  int width = 0;
  for (std::uint32_t id = 0; id < catalog->call_count(); ++id) {
    width = std::max(width, display_width(catalog->call(id).text));
  }
  return width;
}

int widest_caption(const Source& source) {
  const auto catalog = source.catalog();
  int width = 0;
  for (std::uint32_t id = 0; id < catalog->leaf_count(); ++id) {
    width = std::max(width, display_width(catalog->leaf(id).caption(source.size().moves)));
  }
  return width;
}

}  // namespace unfold

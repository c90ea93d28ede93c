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

std::array<std::string_view, 5> parts_of_ending(const Call& call) {
  using namespace std::string_view_literals;
  const bool has_result = !call.result.empty();
  switch (call.outcome) {
    case Outcome::unfinished: return {"did not return"};
    case Outcome::threw: return {has_result ? "threw " : "threw", call.result};
    case Outcome::returned: break;
  }
  const std::string_view repeat = has_result ? " (repeat)"sv : "(repeat)"sv;
  const bool has_comma = !call.effect.empty() && (has_result || call.repeat);
  return {has_result ? "= "sv : ""sv, call.result, call.repeat ? repeat : ""sv,
          has_comma ? ", "sv : ""sv, call.effect};
}

std::string ending(const Call& call) {
  std::string text;
  for (const std::string_view part : parts_of_ending(call)) text += part;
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

#include "unfold/views/text/stencil.hpp"

namespace unfold {
namespace {

constexpr auto four_digits = [] {
  std::array<std::array<char, 4>, 10'000> table{};
  for (int value = 0; value < 10'000; ++value) {
    for (int place = 3, rest = value; place >= 0; --place, rest /= 10) {
      table[value][place] = static_cast<char>('0' + rest % 10);
    }
  }
  return table;
}();

}  // namespace

void Stencil::add_hole(Counter counter, std::uint64_t offset) {
  holes_.push_back({counter, static_cast<std::uint32_t>(offset), text_.size()});
}

void Stencil::stamp(const Position& at, Writer& out) {
  if (holes_.empty()) {
    out << text_;
    return;
  }
  const std::array spans = {Span{at.calls.text(), (at.calls + most_calls).text()},
                            Span{at.moves.text(), (at.moves + most_calls).text()}};
  const auto width = [](const Span& span) {
    return span.least.size() >= 4 && span.least.size() == span.greatest.size() ? span.least.size()
                                                                               : 0;
  };
  const std::array widths = {width(spans[calls]), width(spans[moves])};
  if (widths == widths_ && widths[calls] != 0 && widths[moves] != 0) {
    refill(spans);
  } else {
    fill(at);
  }
  widths_ = widths;
  out << copy_;
}

void Stencil::fill(const Position& at) {
  copy_.clear();
  std::size_t copied = 0;
  for (Hole& hole : holes_) {
    copy_.append(text_, copied, hole.in_text - copied);
    copy_ += ((hole.counter == calls ? at.calls : at.moves) + hole.offset).text();
    hole.end_in_copy = copy_.size();
    copied = hole.in_text;
  }
  copy_.append(text_, copied);
}

// Only digits change. All but a number's last four are those of one end or the other of its span.
void Stencil::refill(const std::array<Span, 2>& spans) {
  const auto last_four = [](const Span& span) {
    return std::stoul(span.least.substr(span.least.size() - 4));
  };
  const std::array starts = {last_four(spans[calls]), last_four(spans[moves])};
  char* const copy = copy_.data();
  for (const Hole& hole : holes_) {
    const Span& span = spans[hole.counter];
    const std::size_t value = starts[hole.counter] + hole.offset;
    const char* leading = value < 10'000 ? span.least.data() : span.greatest.data();
    const std::size_t width = span.least.size();
    char* digits = copy + hole.end_in_copy - width;
    for (std::size_t place = 0; place + 4 < width; place += 4) {
      std::memcpy(digits + place, leading + place, 4);
    }
    std::memcpy(digits + width - 4, four_digits[value % 10'000].data(), 4);
  }
}

}  // namespace unfold

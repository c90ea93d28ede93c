#include "unfold/views/text/moves.hpp"

#include "unfold/core/escape.hpp"
#include "unfold/core/json.hpp"
#include "unfold/views/text/text_view.hpp"

namespace unfold {
namespace {

std::string csv_row(const Value& record, std::string Value::* part) {
  std::string row;
  for (const Value& field : record.parts) row += (row.empty() ? "" : ",") + csv_field(field.*part);
  return row;
}

class MoveList : public TextView {
 public:
  MoveList(const Run& run, const Window& window, Format format, Writer& out)
      : TextView(out, window),
        domain_(*run.domain),
        format_(format),
        lines_(run.source->catalog()->leaf_count()) {}

  void leaf(const Leaf& leaf, const Position& at) override {
    std::string& line = lines_[leaf.id];
    if (line.empty()) line = line_for(leaf) + '\n';
    write_pattern(line, at);
  }

 private:
  std::string line_for(const Leaf& leaf) const {
    if (format_ == Format::text) return std::string(leaf.pattern);
    const Value record = leaf_record(domain_, leaf, {&Leaf::number_mark, 1});
    return format_ == Format::csv ? csv_row(record, &Value::text) : json_pattern(record);
  }

  const Domain& domain_;
  Format format_;
  std::vector<std::string> lines_;
};

}  // namespace

void write_moves(const Run& run, const Range& range, Format format, Writer& out,
                 const LeafFeed& feed) {
  if (format == Format::csv) out << csv_row(leaf_record(*run.domain, {}, ""), &Value::name) << '\n';
  const Window window{.range = range};
  MoveList list(run, window, format, out);
  feed ? feed(list) : play(*run.source, window, list);
}

Value leaf_record(const Domain& domain, const Leaf& leaf, std::string_view number) {
  Value record = Value::record({{"move", number}});
  for (const Value& field : domain.fields(leaf).parts) record.add(field);
  return record;
}

// The number comes before any of the user's text, so the first escaped mark is it.
std::string json_pattern(const Value& record) {
  constexpr std::string_view escaped_mark = "\\u001f";
  std::string pattern = json(record);
  return pattern.replace(pattern.find(escaped_mark), escaped_mark.size(), 1, Leaf::number_mark);
}

}  // namespace unfold

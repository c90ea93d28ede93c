#include "unfold/views/text/snapshot.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/json.hpp"
#include "unfold/views/text/moves.hpp"
#include "unfold/views/text/peg_art.hpp"
#include "unfold/views/text/trace.hpp"

namespace unfold {
namespace {

Moment find_moment(const Run& run, const Count& number) {
  Moment moment = moment_of(*run.source, number);
  if (moment.leaf == nullptr) fail("line {} is in a part of the run that was not saved", number);
  return moment;
}

Value pegs_record(const Towers& towers) {
  Value record = Value::record();
  for (Peg peg = 0; std::vector<int> disks : towers.pegs) {
    for (int& disk : disks) disk = towers.stand->label(disk);
    record.add(towers.stand->names[peg++], Value::list(disks));
  }
  return record;
}

}  // namespace

void write_snapshot(const Run& run, const Count& number, Document& document) {
  const Moment moment = find_moment(run, number);
  document.heading(fmt::format("{} {} of {}", run.domain->wording().capital_leaf, number,
                               run.source->size().moves));
  document.line(moment.leaf->text(number));
  if (const auto towers = run.domain->state({moment.after}).towers) {
    document.heading("The pegs after it");
    for (const std::string& line : draw_pegs(*towers)) {
      document.line(line.substr(0, line.find_last_not_of(' ') + 1));
    }
  }
  document.heading("The call stack, outermost first");
  write_stack(moment.stack, document);
}

void write_snapshot_as_json(const Run& run, const Count& number, Writer& out) {
  const Moment moment = find_moment(run, number);
  Value record = leaf_record(*run.domain, *moment.leaf, number.text());
  if (const auto towers = run.domain->state({moment.after}).towers) {
    record.add("pegs", pegs_record(*towers));
  }
  Value stack = Value::list();
  for (const Call* call : moment.stack) stack.add(call->text);
  out << json(record.add("stack", stack)) << '\n';
}

void write_stack(const std::vector<const Call*>& stack, Document& document) {
  int depth = 0;
  for (const Call* call : stack) {
    document.begin_line(stack.size() <= deepest_indent ? 2 * depth++ : 0);
    document.literal(call->text);
    document.end_line();
  }
}

}  // namespace unfold

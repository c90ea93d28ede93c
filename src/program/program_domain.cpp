#include "unfold/program/program_domain.hpp"

#include "unfold/program/function_counts.hpp"
#include "unfold/program/narration.hpp"
#include "unfold/program/saved_program.hpp"
#include "unfold/views/steps/source_code.hpp"

namespace unfold {
namespace {

class ProgramDomain : public Domain {
 public:
  ProgramDomain(ProgramRecord record, Labels labels)
      : record_(std::move(record)), labels_(std::move(labels)) {}

  std::string title() const override { return "the run"; }
  Wording wording() const override { return {"line", "Line"}; }
  CountTable counts(bool /*plain*/) const override { return count_functions(*record_.tree); }

  std::vector<std::string> code() const override { return source_lines(record_.text.code); }
  int line_number(int line) const override { return record_.text.number_of(line); }
  Narration narrate(const Step& step) const override { return narrate_program(record_, step); }

  int line_stops(const Position& at) const override {
    int stops = 0;
    for (auto [place, end] = record_.history.at(at); place < end; ++place) {
      if (record_.history[place].when == When::line) ++stops;
    }
    return stops;
  }

  void save(const Run& run, const Window& window, Writer& out) const override {
    save_program(record_, run, window, out);
  }

 private:
  ProgramRecord record_;
  Labels labels_;
};

}  // namespace

std::shared_ptr<const Domain> program_domain(ProgramRecord record, Labels labels) {
  return std::make_shared<ProgramDomain>(std::move(record), std::move(labels));
}

}  // namespace unfold

#include "unfold/program/program_domain.hpp"

#include "unfold/core/run.hpp"
#include "unfold/program/exhibits.hpp"
#include "unfold/program/frame_notes.hpp"
#include "unfold/program/function_counts.hpp"
#include "unfold/program/narration.hpp"
#include "unfold/program/questions.hpp"
#include "unfold/program/saved_program.hpp"
#include "unfold/program/substitution.hpp"
#include "unfold/views/steps/source_code.hpp"

namespace unfold {
namespace {

class ProgramDomain : public Domain {
 public:
  ProgramDomain(ProgramRecord record, Labels labels)
      : record_(std::move(record)),
        labels_(std::move(labels)),
        shaper_(record_.text),
        cursor_(record_) {}

  const ProgramRecord& record() const { return record_; }

  std::string title() const override { return "the run"; }
  std::string caption() const override { return labels_.caption(); }
  Wording wording() const override { return {"line", "Line"}; }
  CountTable counts(bool /*plain*/) const override { return count_functions(*record_.tree); }
  std::vector<std::string> substitution(const Window& window) const override {
    return substitution_in(record_, window);
  }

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

  FrameNote note(const Frame& frame, const Instant& now) const override {
    return note_on(record_, frame, now);
  }

  State state(const Instant& now) const override {
    return {.data = std::make_shared<Data>(data_in(cursor_.at(now), labels_, shaper_))};
  }

  std::vector<State> states_of(const Call& call) const override {
    std::vector<State> states;
    for (Data& data : data_of(call, labels_, shaper_)) {
      states.push_back({.data = std::make_shared<Data>(std::move(data))});
    }
    return states;
  }

  std::shared_ptr<worksheet::Syllabus> syllabus(const Run& run,
                                                const Window& window) const override {
    return std::make_shared<worksheet::Syllabus>(
        program_syllabus(run, record_.text.dialect, window));
  }

  void save(const Run& run, const Window& window, Writer& out) const override {
    save_program(record_, run, window, out);
  }

 private:
  ProgramRecord record_;
  Labels labels_;
  Shaper shaper_;
  mutable MemoryCursor cursor_;
};

}  // namespace

std::shared_ptr<const Domain> program_domain(ProgramRecord record, Labels labels) {
  return std::make_shared<ProgramDomain>(std::move(record), std::move(labels));
}

const ProgramRecord* record_of(const Run& run) {
  const auto* domain = dynamic_cast<const ProgramDomain*>(run.domain.get());
  return domain != nullptr ? &domain->record() : nullptr;
}

}  // namespace unfold

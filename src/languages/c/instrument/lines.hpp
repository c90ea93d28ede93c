// The probes that say which line is calling, printing, returning or about to run.
#pragma once

#include <map>

#include "unfold/app/program.hpp"
#include "unfold/languages/c/instrument/probes.hpp"
#include "unfold/languages/c/plan.hpp"

namespace unfold::capture {

/// The line as the Plan numbers it. A header's text is put in the plan when it is first needed.
int line_of(unsigned offset, const Program& program, Plan& plan);

/// Something that must have its true line.
struct Site {
  enum class Kind { traced_call, print, way_to_call };

  Kind kind;
  const Reference* reference;
};

class LineProbes {
 public:
  LineProbes(const Definition& function, std::vector<Site> sites, const Program& program,
             Plan& plan)
      : function_(function), sites_(std::move(sites)), program_(program), plan_(plan) {}

  /// `detail` is absent for a function that is not traced.
  void probe_statements(std::optional<Detail> detail);
  /// Adds the function's ways out to the plan.
  void probe_exits();
  /// For the sites on a later line than their statement.
  void probe_arguments();

 private:
  struct Statement {
    Mark mark;
    int line;
    bool prints = false;
    bool steps = false;
    bool is_settled = false;  ///< some site can have only its statement's line
  };

  int line_at(unsigned offset) const { return line_of(offset, program_, plan_); }
  std::optional<Span> markable_part(const Site& site) const;
  void insert(Mark mark, std::string code) const;

  const Definition& function_;
  std::vector<Site> sites_;
  const Program& program_;
  Plan& plan_;
  std::map<unsigned, Statement> statements_;
};

}  // namespace unfold::capture

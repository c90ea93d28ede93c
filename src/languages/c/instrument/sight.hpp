// What a traced function, with all that it calls, sees beyond its arguments.
#pragma once

#include "unfold/languages/c/instrument/call_graph.hpp"
#include "unfold/languages/c/instrument/probes.hpp"
#include "unfold/languages/c/plan.hpp"

namespace unfold::capture {

struct Surroundings {
  Probed::Sight sight = Probed::Sight::arguments;
  /// The globals, statics, fields and captures that it changes, and the containers that it reads.
  std::vector<CXCursor> shown;
};

/// Whether it is a global, a static, a field or a capture.
bool outlives(CXCursor variable, const Definition& function);

/// If the call `shows_object`, the fields of `this` are among its arguments.
Surroundings surroundings_of(int function, bool shows_object, const Survey& survey,
                             const CallGraph& graph);

/// What leaving out a parameter hides: nothing that varies, if every call passes it on as it is.
Probed::Sight sight_without(const std::string& name, int function, const Program& program,
                            const CallGraph& graph);

/// Whether a return statement gives back an entry of a table that outlives the call, and that the
/// function itself fills.
bool recalls(CXCursor statement, const Definition& function);

}  // namespace unfold::capture

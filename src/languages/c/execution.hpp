#pragma once

#include "unfold/languages/c/runtime/event_log.hpp"
#include "unfold/languages/execution.hpp"

namespace unfold::capture {

/// An execution whose log starts with a LogHeader, which may say why it stopped.
struct Execution : unfold::Execution {
  explicit Execution(const unfold::Execution& ended) : unfold::Execution(ended) {
    if (stop == Stop::none && header().stop <= Stop::events) stop = header().stop;
  }

  const LogHeader& header() const { return *reinterpret_cast<const LogHeader*>(log.data()); }
};

}  // namespace unfold::capture

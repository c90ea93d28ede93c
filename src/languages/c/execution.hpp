#pragma once

#include "unfold/languages/c/compiled_program.hpp"
#include "unfold/languages/c/runtime/event_log.hpp"

namespace unfold::capture {

/// A file's bytes, in memory.
class Mapping {
 public:
  Mapping(const Descriptor& file, std::size_t size);

  char* data() const { return bytes_.get(); }
  std::string_view view() const { return {data(), size_}; }

 private:
  std::shared_ptr<char> bytes_;
  std::size_t size_;
};

/// What a program left behind, however it ended.
struct Execution {
  Mapping log;
  Mapping output;
  int status;  ///< as from Process::wait
  Stop stop;
  bool was_reading;  ///< when it ran out of time

  const LogHeader& header() const { return *reinterpret_cast<const LogHeader*>(log.data()); }
};

/// Runs the program until it ends or passes a limit. Its standard error is ours.
Execution execute(const std::vector<std::string>& command, ProgramInput& input,
                  const RunLimits& limits);

}  // namespace unfold::capture

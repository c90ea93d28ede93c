#pragma once

#include "capture/tracing.hpp"

namespace unfold::test {

using Catch::Contains;
using nlohmann::json;

/// Writes a file, and traces it with these options.
inline Finished trace_text(const std::string& name, std::string_view text,
                           const std::string& options = "") {
  const Shell shell;
  shell.write(name, text);
  return shell.run("unfold trace " + name + " " + options);
}

/// One field of each event of a kind, or null where it has none.
inline json column(const std::string& trace, std::string_view kind, const std::string& key) {
  json values = json::array();
  for (const json& event : events(trace, kind)) values.push_back(event.value(key, json()));
  return values;
}

}  // namespace unfold::test

#pragma once

#include <algorithm>

#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace unfold::test {

/// Defines a shell function that waits for a command to succeed, and fails if it never does.
inline const std::string wait_until =
    R"(wait_until() { for _ in {1..600}; do "$@" && return; sleep 0.05; done; false; }; )";

/// The events of one kind in a saved trace.
inline std::vector<nlohmann::json> events(const std::string& trace, std::string_view kind) {
  std::vector<nlohmann::json> found;
  for (const std::string& line : lines_of(trace)) {
    nlohmann::json event = nlohmann::json::parse(line);
    if (event.value("event", "") == kind) found.push_back(std::move(event));
  }
  return found;
}

inline std::string joined_output(const std::string& trace) {
  std::string output;
  for (const nlohmann::json& event : events(trace, "output"))
    output += event["text"].get<std::string>();
  return output;
}

/// The C and C++ files in a folder of the project, in order.
inline std::vector<std::string> programs_in(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(project_path(folder))) {
    const auto extension = entry.path().extension();
    if (extension == ".c" || extension == ".cpp") names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

/// What the program prints when it is built and run without Unfold.
inline std::string plain_output(const Shell& shell, const std::string& name,
                                const std::string& flags = "", const std::string& input = "") {
  const std::string compiler = name.ends_with(".c") ? "gcc" : "g++";
  shell.output(compiler + " -w " + flags + " " + name + " -lm -pthread -o plain");
  return shell.run("./plain", input).output;
}

}  // namespace unfold::test

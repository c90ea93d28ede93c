// Runs the product, and the programs that read its output, as a user would.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "unfold/host/process.hpp"

namespace unfold::test {

/// A file or folder of the project, such as "examples/fib.cpp".
std::filesystem::path project_path(const std::filesystem::path& relative);

/// An empty folder to work in, removed afterwards.
class Shell {
 public:
  /// Runs a bash script in the folder. `unfold` is on the PATH, and $PROJECT is the project.
  Finished run(const std::string& script, const std::string& input = "") const;
  /// The script's standard output. The test fails unless its status is 0.
  std::string output(const std::string& script, const std::string& input = "") const;
  /// The script's message. The test fails unless that is one line, the status 2, and nothing else
  /// printed.
  std::string refusal(const std::string& script) const;

  std::filesystem::path path(const std::string& name) const { return folder_.path() / name; }
  void write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;

 private:
  TemporaryPath folder_ = TemporaryPath::folder();
};

/// One word for a script, whatever it holds.
std::string word(std::string_view text);

std::vector<std::string> lines_of(std::string_view text);
int occurrences(std::string_view text, std::string_view part);

/// Names that would be markup in one format or another.
inline const std::vector<std::string> awkward_names = {"</script>", "a\"b\\", "$x_1&%", "{}", "左"};

}  // namespace unfold::test

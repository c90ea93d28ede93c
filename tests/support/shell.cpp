#include "support/shell.hpp"

#include "unfold/core/words.hpp"
#include "unfold/host/input.hpp"
#include "unfold/host/output.hpp"

namespace unfold::test {

std::filesystem::path project_path(const std::filesystem::path& relative) {
  return UNFOLD_PROJECT / relative;
}

Finished Shell::run(const std::string& script, const std::string& input) const {
  const std::string programs = std::filesystem::path(UNFOLD_PROGRAM).parent_path();
  const std::string start =
      fmt::format("cd {}; PATH={}:$PATH\n", word(path("").string()), word(programs));
  return run_tool({"bash", "-o", "pipefail", "-c", start + script}, input,
                  {"PROJECT=" UNFOLD_PROJECT});
}

std::string Shell::output(const std::string& script, const std::string& input) const {
  const Finished finished = run(script, input);
  INFO(script << "\n" << finished.errors << finished.output.substr(0, 4000));
  REQUIRE(finished.status == 0);
  return finished.output;
}

std::string Shell::refusal(const std::string& script) const {
  const Finished finished = run(script);
  INFO(script << "\n" << finished.errors);
  CHECK(finished.status == 2);
  CHECK(finished.output.empty());
  CHECK(lines_of(finished.errors).size() == 1);
  return finished.errors;
}

void Shell::write(const std::string& name, std::string_view bytes) const {
  FileOutput file(path(name));
  file << bytes;
  file.commit();
}

std::string Shell::read(const std::string& name) const { return read_file(path(name), SIZE_MAX); }

std::string word(std::string_view text) { return "'" + joined(split(text, '\''), R"('\'')") + "'"; }

std::vector<std::string> lines_of(std::string_view text) {
  auto lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  return {lines.begin(), lines.end()};
}

int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

}  // namespace unfold::test

// unfold-instrument: adds the probes to a preprocessed program. It is a program of its own so that
// only a C or C++ subject waits for libclang to load.
//
//   unfold-instrument c|c++ full|bare SEARCH_PATH PLAN [OPTION VALUE]...
//   unfold-instrument c++ prelude SEARCH_PATH PRELUDE
//
// The options are --function, --hide-arg and --watch, with a name; --detail and --loops, with a
// number; and --prelude, with a file that the second form has made of the first headers.
// It reads the program from standard input and prints it. SEARCH_PATH is a file in which the
// compiler has listed its include folders, and PLAN is the file for the Plan.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include <unistd.h>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/input.hpp"
#include "unfold/host/scratch_file.hpp"
#include "unfold/languages/c/instrument/instrumenter.hpp"

namespace unfold::capture {
namespace {

std::vector<std::filesystem::path> read_search_path(const std::filesystem::path& path) {
  std::vector<std::filesystem::path> folders;
  for (const std::string text = read_file(path, SIZE_MAX); const auto line : split(text, '\n')) {
    std::error_code missing;
    if (line.starts_with(' ') && std::filesystem::is_directory(line.substr(1), missing)) {
      folders.emplace_back(line.substr(1));
    }
  }
  return folders;
}

Choices read_choices(const std::vector<std::string>& words) {
  Choices choices;
  for (std::size_t index = 4; index < words.size(); index += 2) {
    const std::string& option = words[index];
    const std::string& value = words[index + 1];
    if (option == "--function") choices.functions.push_back(value);
    if (option == "--hide-arg") choices.hidden_arguments.push_back(value);
    if (option == "--watch") choices.watched.push_back(value);
    if (option == "--detail") choices.detail = static_cast<Detail>(std::stoi(value));
    if (option == "--loops") choices.loops = value == "1";
  }
  return choices;
}

void run(const std::vector<std::string>& words) {
  if (words.size() < 4 || words.size() % 2 != 0) fail("this program is for unfold to run");
  const Language language = words[0] == "c" ? Language::c : Language::cpp;
  constexpr std::size_t largest = 1'000'000'000;
  std::string text = read_file("-", largest);
  const std::vector<std::filesystem::path> folders = read_search_path(words[2]);
  Preprocessed source(std::move(text), folders);
  if (words[1] == "prelude") return save_prelude(source, folders, words[3]);
  const std::filesystem::path plan_file = words[3];
  const auto option = std::ranges::find(words, "--prelude");
  const std::string prelude = option == words.end() ? "" : option[1];
  const Survey found =
      survey(parse(source, language, folders, plan_file.parent_path(), prelude), source);
  Types types(source, language);
  const Plan plan =
      instrument({source, found, types, language, words[1] == "bare"}, read_choices(words));
  write_file(plan_file, plan_text(plan));
  Descriptor output(STDOUT_FILENO);
  if (!output.write(source.edited()) || !output.close()) fail("cannot write the program");
}

}  // namespace
}  // namespace unfold::capture

int main(int count, char** words) {
  try {
    unfold::capture::run({words + 1, words + count});
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::_Exit(EXIT_FAILURE);
  }
  std::_Exit(EXIT_SUCCESS);  // libclang takes a while to shut down
}

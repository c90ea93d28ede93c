// Usage: unfold-manual FOLDER
#include <cstdio>
#include <map>

#include "unfold/cli/manual/manual.hpp"
#include "unfold/host/output.hpp"

int main(int count, char** words) try {
  using namespace unfold::cli;
  const std::filesystem::path folder = count > 1 ? words[1] : ".";
  const std::map<std::string, void (*)(unfold::Writer&)> files = {
      {"unfold.1", write_man_page},
      {"commands.md", write_reference},
      {"unfold.bash", write_bash_completion},
      {"_unfold", write_zsh_completion},
  };
  create_directories(folder);
  for (const auto& [name, write] : files) {
    unfold::FileOutput out(folder / name);
    write(out);
    out.commit();
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "unfold-manual: %s\n", error.what());
  return 2;
}

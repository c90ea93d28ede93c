#include "unfold/core/words.hpp"
#include "unfold/languages/scripted_program.hpp"

namespace unfold {
namespace {

const std::initializer_list<RecorderFile> python_recorder = {
#include "python_recorder.inc"
};

/// The command may be a script that chooses among several Pythons, as pyenv's is, and could not do
/// so when confined. So it is asked which one it runs, and where that one's libraries are.
Task find_python() {
  const char* setting = std::getenv("PYTHON");
  const std::string name = setting != nullptr && *setting != '\0' ? setting : "python3";
  constexpr std::string_view advice =
      "install Python 3.9 or later (the package python3), or set PYTHON to one";
  if (find_program(name).empty()) fail("{} was not found; {}", in_quotes(name), advice);
  const Finished answer = run_tool({name, "-E", "-c",
                                    "import sys; assert sys.version_info >= (3, 9); "
                                    "print('\\n'.join([sys.executable] + sys.path[1:]))"});
  const std::vector<std::string_view> paths = split(trimmed(answer.output), '\n');
  if (answer.status != 0 || paths.size() < 2) fail("{} will not do; {}", in_quotes(name), advice);
  Task task{.command = {std::string(paths[0]), "-B", "-X", "utf8"},
            .readable = installation_of(std::string(paths[0]))};
  // A confined program has another home, where Python would not look for the user's packages.
  task.readable.insert(task.readable.end(), paths.begin() + 1, paths.end());
  for (const std::string_view path : paths) {
    const std::size_t end = path.find("/.local/lib/");
    if (end == std::string_view::npos) continue;
    task.environment.push_back(fmt::format("PYTHONUSERBASE={}/.local", path.substr(0, end)));
  }
  pass_on_folders("PYTHONPATH", task);
  return task;
}

class PythonProgram : public ScriptedProgram {
 public:
  explicit PythonProgram(const ProgramRequest& request) : ScriptedProgram(request) {
    static const Task python = find_python();
    start_ = python;
    const auto compile = [](const std::filesystem::path& recorder, const Words& /*sources*/) {
      run_tool({python.command[0], "-I", "-m", "compileall", "-q", recorder});
    };
    start_.command.push_back(install(python_recorder, python.command[0], compile) / "main.py");
  }
};

}  // namespace

std::unique_ptr<BuiltProgram> build_python(const ProgramRequest& request) {
  return std::make_unique<PythonProgram>(request);
}

}  // namespace unfold

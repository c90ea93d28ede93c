#include "unfold/core/words.hpp"
#include "unfold/languages/scripted_program.hpp"

namespace unfold {
namespace {

const std::initializer_list<RecorderFile> java_recorder = {
#include "java_recorder.inc"
};

/// These suit a run that is over in a second or so.
const Words brisk_java = {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"};

std::filesystem::path find_jdk() {
  const char* setting = std::getenv("JAVA_HOME");
  const bool is_set = setting != nullptr && *setting != '\0';
  std::error_code missing;
  const std::filesystem::path compiler =
      canonical(find_program(is_set ? std::string(setting) + "/bin/javac" : "javac"), missing);
  std::filesystem::path home = compiler.parent_path().parent_path();
  if (missing || !exists(home / "lib" / "modules")) {
    fail(
        "no JDK was found {}; install Java 11 or later (the package default-jdk-headless), or set "
        "JAVA_HOME to one",
        is_set ? "in JAVA_HOME, " + in_quotes(setting) : "on the PATH");
  }
  return home;
}

/// A system's own JDK keeps its settings in /etc, and conda's its libraries two folders up.
Paths parts_of_jdk(const std::filesystem::path& home) {
  Paths parts = {home, "/etc/crypto-policies"};
  if (home.parent_path().filename() == "lib") parts.push_back(home.parent_path());
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator("/etc", unreadable)) {
    if (entry.path().filename().native().starts_with("java")) parts.push_back(entry);
  }
  return parts;
}

std::string archive_option(const std::filesystem::path& folder) {
  return "-XX:SharedArchiveFile=" + (folder / "classes.jsa").string();
}

void compile_recorder(const std::filesystem::path& jdk, const std::filesystem::path& folder,
                      const Words& sources) {
  Words command = {jdk / "bin" / "javac", "-XDstringConcat=inline", "-d", folder};
  for (const std::string& option : brisk_java) command.push_back("-J" + option);
  const std::string loaded = folder / "loaded";
  command.push_back("-J-XX:DumpLoadedClassList=" + loaded);
  command.append_range(sources);
  const Finished compiled = run_tool(command);
  if (compiled.status != 0) {
    fail("the JDK in {} cannot build Unfold's recorder; it must be Java 11 or later\n{}",
         in_quotes(jdk.string()), trimmed(compiled.errors));
  }
  // A third of a run goes on loading the compiler's classes. Java does without a missing archive.
  run_tool({jdk / "bin" / "java", "-Xshare:dump", "-XX:+UseSerialGC",
            "-XX:SharedClassListFile=" + loaded, archive_option(folder)});
}

class JavaProgram : public ScriptedProgram {
 public:
  explicit JavaProgram(const ProgramRequest& request) : ScriptedProgram(request) {
    const std::filesystem::path jdk = find_jdk();
    start_.readable = parts_of_jdk(jdk);
    const std::filesystem::path classes =
        install(java_recorder, jdk / "lib" / "modules", std::bind_front(compile_recorder, jdk));

    // The recorder's own limit on depth comes first, since a real overflow comes at no fixed depth.
    const int stack_kilobytes = std::min(8'000 + request.limits.depth, 1'000'000);
    start_.command = {jdk / "bin" / "java",
                      fmt::format("-Xss{}k", stack_kilobytes),
                      fmt::format("-Xmx{}m", request.limits.memory_megabytes + 100),
                      "-Dfile.encoding=UTF-8",
                      archive_option(classes),
                      "-Xlog:disable"};
    start_.command.append_range(brisk_java);
    if (!request.traces) start_.command.emplace_back("-XX:TieredStopAtLevel=4");  // it may be long
    start_.command.insert(start_.command.end(), {"-cp", classes, "unfold.recorder.Main"});
    start_.environment = {"LC_CTYPE=C.UTF-8"};  // for the names of files
  }
};

}  // namespace

std::unique_ptr<BuiltProgram> build_java(const ProgramRequest& request) {
  return std::make_unique<JavaProgram>(request);
}

}  // namespace unfold

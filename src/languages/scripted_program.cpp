#include "unfold/languages/scripted_program.hpp"

#include "unfold/languages/cache.hpp"
#include "unfold/languages/capturing.hpp"
#include "unfold/languages/log_reader.hpp"

namespace unfold {
namespace {

/// The sources in those folders beside the file that it names, or that say they are packages.
Paths files_of_packages(const std::filesystem::path& source, std::string_view text) {
  constexpr int most_seen = 5'000;
  Paths files;
  std::error_code unreadable;
  std::filesystem::recursive_directory_iterator entry(
      absolute(source).parent_path(), std::filesystem::directory_options::skip_permission_denied,
      unreadable);
  for (int seen = 0; entry != end(entry) && seen < most_seen; entry.increment(unreadable), ++seen) {
    const std::filesystem::path& path = entry->path();
    const std::string name = path.filename();
    const auto is_imported = [&](std::string_view before) {
      return text.contains(std::string(before) + name);
    };
    if (entry.depth() > 0) {
      const bool is_file = is_regular_file(entry->symlink_status(unreadable));
      if (is_file && path.extension() == source.extension()) files.push_back(path);
    } else if (!is_imported("import ") && !is_imported("from ") && !is_imported(".") &&
               !exists(path / "__init__.py", unreadable)) {
      entry.disable_recursion_pending();
    }
  }
  return files;
}

}  // namespace

ScriptedProgram::ScriptedProgram(const ProgramRequest& request) : BuiltProgram(request) {
  if (!request.marking) add_companions(files_of_packages(source(), text()));
  if (is_converted()) write_file(folder() / "converted", text());
}

std::filesystem::path ScriptedProgram::install(
    std::span<const RecorderFile> files, const std::filesystem::path& runtime,
    const std::function<void(const std::filesystem::path&, const Words&)>& build) {
  const auto fill = [&](const std::filesystem::path& empty) {
    Words sources;
    for (const RecorderFile& file : files) {
      write_file(sources.emplace_back(empty / file.name), file.text);
    }
    build(empty, sources);
    return Paths{runtime};
  };
  std::string key = runtime;
  for (const RecorderFile& file : files) key += file.text;
  cached_ = cached_folder(key, fill);
  if (!cached_) fill(folder());
  return start_.readable.emplace_back(cached_ ? *cached_ : folder());
}

Task ScriptedProgram::task(bool is_keyboard) const {
  const ProgramRequest& asked = request();
  Task task = start_;
  task.log_size = log_capacity();
  const auto say = [&](std::string_view key, const auto& value) {
    task.command.push_back(fmt::format("{}={}", key, value));
  };
  say("source", absolute(source()).string());
  if (is_converted()) say("converted", (folder() / "converted").string());
  // Where its other files are. A confined program starts among copies of them.
  say("home", asked.confined || asked.marking ? "." : absolute(source()).parent_path().string());
  say("log", log_descriptor);
  if (is_keyboard) say("keyboard", true);
  for (const std::string& word : recorder_words(asked)) task.command.push_back(word);
  return task;
}

Recording ScriptedProgram::read(const Execution& execution, ProgramText text) const {
  return read_text_log(execution.remains(), std::move(text), request());
}

}  // namespace unfold

#include "unfold/languages/workspace.hpp"

#include <algorithm>

namespace unfold {
namespace {

bool leads_outside(const std::filesystem::path& path) {
  return path.empty() || path.is_absolute() || std::ranges::contains(path, "..");
}

/// What was there gives way. Nothing is written through a link, as that leads to the user's files.
void place_file(Task& task, const std::filesystem::path& file, const std::filesystem::path& name) {
  constexpr std::uint64_t most_copied = 20'000'000;
  constexpr std::uint64_t cost_of_a_file = 32'000;
  const std::filesystem::path target = task.folder / name;
  std::error_code failed;
  if (weakly_canonical(target.parent_path(), failed) != target.parent_path()) return;
  create_directories(target.parent_path(), failed);
  remove(target, failed);
  const std::uint64_t size = file_size(file, failed);
  if (!failed && task.bytes_given + size <= most_copied && copy_file(file, target, failed)) {
    permissions(target, std::filesystem::perms::owner_write, std::filesystem::perm_options::add,
                failed);
    task.bytes_given += size + cost_of_a_file;
  } else {
    create_symlink(absolute(file), target, failed);
    task.readable.push_back(file);
  }
}

}  // namespace

Paths files_beside(const std::filesystem::path& source) {
  constexpr std::size_t most = 2'000;
  std::vector<std::pair<std::uintmax_t, std::filesystem::path>> found;
  std::error_code unreadable;
  for (const auto& entry :
       std::filesystem::directory_iterator(absolute(source).parent_path(), unreadable)) {
    if (!entry.is_symlink(unreadable) && entry.is_regular_file(unreadable) &&
        !entry.path().filename().native().starts_with('.')) {
      found.emplace_back(entry.file_size(unreadable), entry);
    }
  }
  std::ranges::sort(found);
  found.resize(std::min(found.size(), most));
  Paths files;
  for (auto& [size, file] : found) files.push_back(std::move(file));
  return files;
}

void furnish(Task& task, const Paths& files, const std::filesystem::path& home) {
  task.folder = canonical(task.scratch) / "work";
  create_directory(task.folder);
  for (const std::filesystem::path& file : files) {
    const auto name = absolute(file).lexically_normal().lexically_relative(home.lexically_normal());
    place_file(task, file, leads_outside(name) ? file.filename() : name);
  }
}

std::string admit_argument(Task& task, const std::string& argument) {
  const std::size_t start = argument.starts_with('-') ? argument.find('=') + 1 : 0;
  const std::filesystem::path path = argument.substr(start);
  std::error_code missing;
  const bool is_folder = is_directory(path, missing);
  // A calculator's "/" is no folder.
  if (is_folder ? equivalent(path, "/", missing) : !is_regular_file(path, missing)) return argument;
  const std::filesystem::path name = (path / "").lexically_normal().parent_path();
  if (!leads_outside(path) && !name.empty() && name != ".") {
    place_file(task, path, name);
    return argument;
  }
  task.readable.push_back(path);
  return argument.substr(0, start) + absolute(path).string();
}

}  // namespace unfold

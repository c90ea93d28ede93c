#include "unfold/cli/native_host.hpp"

#include <algorithm>
#include <iostream>

#include <unistd.h>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/dot.hpp"
#include "unfold/host/input.hpp"
#include "unfold/host/output.hpp"

namespace unfold::cli {

std::unique_ptr<Reader> NativeHost::open(const Path& path) {
  return std::make_unique<FileReader>(path);
}

std::unique_ptr<Output> NativeHost::create(const Path& path) {
  return std::make_unique<FileOutput>(path);
}

void NativeHost::remove(const Path& path) {
  std::error_code error;
  std::filesystem::remove(path, error);
  if (error) fail("cannot remove {}: {}", in_quotes(path.string()), error.message());
}

FileKind NativeHost::kind_of(const Path& path) {
  std::error_code unreachable;
  const std::filesystem::file_status found = status(path, unreachable);
  if (!exists(found)) return FileKind::missing;
  if (is_regular_file(found)) return FileKind::file;
  return is_directory(found) ? FileKind::folder : FileKind::other;
}

std::optional<std::vector<FolderEntry>> NativeHost::list(const Path& folder) {
  std::error_code error;
  const std::filesystem::directory_iterator contents(folder, error);
  if (error) return std::nullopt;
  std::vector<FolderEntry> entries;
  for (const std::filesystem::directory_entry& entry : contents) {
    const FileKind kind = kind_of(entry.path());
    const bool may_loop = kind == FileKind::folder && entry.is_symlink(error);
    entries.push_back({entry.path(), may_loop ? FileKind::other : kind});
  }
  std::ranges::sort(entries, {}, &FolderEntry::path);
  return entries;
}

bool NativeHost::is_same_file(const Path& left, const Path& right) {
  return lead_to_one_file(left, right);
}

void NativeHost::tell(std::string_view message) { std::cerr << "unfold: " << message << '\n'; }

std::optional<std::string> NativeHost::ask(std::string_view question) {
  if (isatty(STDIN_FILENO) == 0) return std::nullopt;
  std::cerr << question << ": ";
  std::string answer;
  std::getline(std::cin, answer);
  return answer;
}

bool NativeHost::prints_to_terminal() { return isatty(STDOUT_FILENO) != 0; }

Captured NativeHost::trace(const ProgramRequest& request, const Vetting& vet) {
  return languages_.trace(request, vet);
}

std::string NativeHost::run_graphviz(const GraphvizRequest& request) { return run_dot(request); }

}  // namespace unfold::cli

#include "unfold/languages/cache.hpp"

#include <algorithm>

#include <fcntl.h>
#include <fmt/format.h>
#include <glib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "unfold/core/words.hpp"
#include "unfold/host/input.hpp"
#include "unfold/host/janitor.hpp"
#include "unfold/host/scratch_file.hpp"
#include "unfold/host/usage.hpp"

namespace unfold {
namespace {

constexpr std::uint64_t largest_cache = 600'000'000;

/// Nothing, unless it is ours alone: others could otherwise put code into our programs.
std::filesystem::path cache_root() {
  const std::filesystem::path root = std::filesystem::path(g_get_user_cache_dir()) / "unfold";
  struct stat status{};
  const bool is_private = root.is_absolute() && g_mkdir_with_parents(root.c_str(), S_IRWXU) == 0 &&
                          lstat(root.c_str(), &status) == 0 && status.st_uid == geteuid() &&
                          (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
  return is_private ? root : "";
}

/// A line that differs once the file has been changed, replaced, made or removed.
std::string stamp_of(const std::filesystem::path& path) {
  struct stat status{};
  stat(path.c_str(), &status);
  return fmt::format("{} {} {}.{}\t{}\n", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                     status.st_ctim.tv_nsec, path.string());
}

/// A folder of the cache. Those who use it share its lock, and one who changes it has it alone.
class CacheEntry {
 public:
  explicit CacheEntry(std::filesystem::path folder)
      : folder_(std::move(folder)),
        lock_(open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {}

  const std::filesystem::path& folder() const { return folder_; }
  bool lock(int how) const {
    struct stat status{};
    return flock(lock_.number(), how) == 0 && fstat(lock_.number(), &status) == 0 &&
           status.st_nlink > 0;
  }

  bool is_fresh() const {
    if (!exists(stamps())) return false;
    const std::string recorded = read_file(stamps(), SIZE_MAX);
    std::string now;
    for (const std::string_view line : split(recorded, '\n')) {
      if (!line.empty()) now += stamp_of(line.substr(line.find('\t') + 1));
    }
    return now == recorded;
  }

  bool refill(const CacheFiller& fill) const {
    remove_tree(stamps());
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) remove_tree(entry);
    const std::optional<Paths> sources = fill(folder_);
    if (!sources) return false;
    std::string text;
    for (const std::filesystem::path& source : *sources) text += stamp_of(source);
    write_file(folder_ / "draft", text);
    rename(folder_ / "draft", stamps());
    return true;
  }

  void mark_used() const { futimens(lock_.number(), nullptr); }

 private:
  std::filesystem::path stamps() const { return folder_ / "stamps"; }

  std::filesystem::path folder_;
  Descriptor lock_;
};

/// Those that were used longest ago go first.
void trim_cache(const std::filesystem::path& root) {
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> entries;
  std::error_code gone;
  for (const auto& entry : std::filesystem::directory_iterator(root)) {
    entries.emplace_back(entry.last_write_time(gone), entry);
  }
  std::ranges::sort(entries, std::greater());
  std::uint64_t total = 0;
  for (const auto& [time, folder] : entries) {
    total += bytes_held(folder, {});
    const CacheEntry entry(folder);
    if (total > largest_cache && entry.lock(LOCK_EX | LOCK_NB)) remove_tree(folder);
  }
}

}  // namespace

std::shared_ptr<const std::filesystem::path> cached_folder(std::string_view key,
                                                           const CacheFiller& fill) try {
  const std::filesystem::path root = cache_root();
  if (root.empty()) return nullptr;
  const std::unique_ptr<gchar, decltype(&g_free)> name(
      g_compute_checksum_for_string(G_CHECKSUM_SHA256, key.data(), std::ssize(key)), g_free);
  if (fill) create_directory(root / name.get());
  const auto entry = std::make_shared<CacheEntry>(root / name.get());
  if (!entry->lock(LOCK_SH)) return nullptr;
  if (!entry->is_fresh()) {
    // One who cannot have it alone goes without, so nobody waits for a program that is running.
    if (!fill || !entry->lock(LOCK_EX | LOCK_NB) || !entry->refill(fill)) return nullptr;
    trim_cache(root);
    if (!entry->lock(LOCK_SH) || !entry->is_fresh()) return nullptr;
  }
  entry->mark_used();
  return {entry, &entry->folder()};
} catch (const std::runtime_error&) {  // such as a full disk
  return nullptr;
}

}  // namespace unfold

#include "unfold/host/usage.hpp"

#include <array>
#include <charconv>
#include <set>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "unfold/core/words.hpp"
#include "unfold/host/descriptor.hpp"

namespace unfold {
namespace {

/// What is there may vanish at any moment, and that is no error.
template <typename Visit>
void for_each_entry(const std::filesystem::path& folder, Visit visit) {
  std::error_code gone;
  for (std::filesystem::directory_iterator entry(folder, gone), end; entry != end;
       entry.increment(gone)) {
    visit(entry->path());
  }
}

std::string start_of_file(const std::filesystem::path& path) {
  std::array<char, 1024> bytes;
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  const ssize_t count = read(file.number(), bytes.data(), bytes.size());
  return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

std::uint64_t leading_number(std::string_view text) {
  std::uint64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// A process's or thread's `stat` file. The fields are numbered as in proc(5).
class TaskStatus {
 public:
  enum Field {
    state = 3,
    user = 14,
    system,
    childrens_user,
    childrens_system,
    threads = 20,
    pages = 24
  };

  explicit TaskStatus(const std::filesystem::path& task) : text_(start_of_file(task / "stat")) {
    const std::size_t name_end = text_.rfind(") ");
    if (name_end != std::string::npos) {
      fields_ = split(std::string_view(text_).substr(name_end + 2), ' ');
    }
    fields_.resize(pages);
  }

  bool is(std::string_view letter) const { return fields_[0] == letter; }
  std::uint64_t operator[](Field field) const { return leading_number(fields_[field - state]); }

 private:
  std::string text_;
  std::vector<std::string_view> fields_;
};

std::uint64_t bytes_in(const struct stat& status) {
  constexpr std::uint64_t block = 4096;
  return std::max<std::uint64_t>(block, status.st_blocks * S_BLKSIZE);
}

std::uint64_t bytes_under(const std::filesystem::path& path) {
  struct stat status{};
  // Only a program that hides its files makes a path too long to follow.
  constexpr std::uint64_t beyond_any_limit = 1ULL << 40;
  if (lstat(path.c_str(), &status) != 0) return errno == ENAMETOOLONG ? beyond_any_limit : 0;
  std::uint64_t bytes = bytes_in(status);
  if (!S_ISDIR(status.st_mode)) return bytes;
  if ((status.st_mode & S_IRWXU) != S_IRWXU) {
    fchmodat(AT_FDCWD, path.c_str(), S_IRWXU, AT_SYMLINK_NOFOLLOW);
  }
  for_each_entry(path, [&](const std::filesystem::path& entry) { bytes += bytes_under(entry); });
  return bytes;
}

}  // namespace

Usage usage_of_group(pid_t leader) {
  Usage usage;
  std::uint64_t ticks = 0;
  for_each_entry("/proc", [&](const std::filesystem::path& task) {
    const auto id = static_cast<pid_t>(leading_number(task.filename().native()));
    if (id == 0 || getpgid(id) != leader) return;
    using enum TaskStatus::Field;
    const TaskStatus status(task);
    ticks += status[user] + status[system] + status[childrens_user] + status[childrens_system];
    // A first thread that ends before the others makes its process look dead, and empty.
    const bool is_headless = status.is("Z");
    if (status[threads] <= (is_headless ? 1 : 0)) return;
    std::uint64_t resident = status[pages];
    if (is_headless) {
      for_each_entry(task / "task", [&](const std::filesystem::path& thread) {
        resident = std::max(resident, TaskStatus(thread)[pages]);
      });
    }
    usage.processes.push_back(id);
    usage.memory += resident * sysconf(_SC_PAGESIZE);
    usage.threads += status[threads];
  });
  usage.cpu = std::chrono::milliseconds(ticks * 1000 / sysconf(_SC_CLK_TCK));
  return usage;
}

bool is_busy(pid_t process) {
  bool busy = false;
  for_each_entry(fmt::format("/proc/{}/task", process), [&](const std::filesystem::path& thread) {
    if (busy) return;
    const TaskStatus status(thread);
    busy = status.is("R") || status.is("D");
  });
  return busy;
}

bool awaits_input(pid_t process) {
  bool reading = false;
  for_each_entry(fmt::format("/proc/{}/task", process), [&](const std::filesystem::path& thread) {
    const std::string call = start_of_file(thread / "syscall");
    for (const int number : {SYS_read, SYS_readv}) {
      reading = reading || call.starts_with(fmt::format("{} 0x0 ", number));
    }
  });
  return reading;
}

std::uint64_t bytes_held(const std::filesystem::path& folder, const std::vector<pid_t>& processes) {
  std::uint64_t bytes = bytes_under(folder);
  struct stat home{};
  stat(folder.c_str(), &home);
  std::set<ino_t> seen;
  for (const pid_t process : processes) {
    for_each_entry(fmt::format("/proc/{}/fd", process), [&](const std::filesystem::path& file) {
      struct stat status{};
      if (stat(file.c_str(), &status) == 0 && status.st_nlink == 0 &&
          status.st_dev == home.st_dev && file.filename() != "0" &&
          seen.insert(status.st_ino).second) {
        bytes += bytes_in(status);
      }
    });
  }
  return bytes;
}

std::uint64_t bytes_taken(int descriptor) {
  struct stat status{};
  return fstat(descriptor, &status) == 0 ? bytes_in(status) : 0;
}

}  // namespace unfold

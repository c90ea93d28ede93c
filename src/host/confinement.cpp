#include "unfold/host/confinement.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include <dlfcn.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "unfold/core/error.hpp"
#include "unfold/host/process.hpp"

namespace unfold {
namespace {

// Older headers lack these, and the last two fields of Ruleset.
constexpr std::uint64_t right_to_move = 1U << 13;      // since version 2 of Landlock
constexpr std::uint64_t right_to_truncate = 1U << 14;  // since 3
constexpr std::uint64_t scope_of_signals = 1U << 1;    // since 6
struct Ruleset {
  std::uint64_t file_rights;
  std::uint64_t network_rights;
  std::uint64_t scopes;
};

constexpr std::uint64_t rights_to_read =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t rights_to_write =
    rights_to_read | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
    LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
    LANDLOCK_ACCESS_FS_MAKE_FIFO | right_to_move | right_to_truncate;
constexpr std::uint64_t rights_of_a_file = LANDLOCK_ACCESS_FS_EXECUTE |
                                           LANDLOCK_ACCESS_FS_READ_FILE |
                                           LANDLOCK_ACCESS_FS_WRITE_FILE | right_to_truncate;

/// Not all of /usr, as a container often has the user's work in /usr/src. In /proc, Landlock itself
/// hides the memory, files and environment of other processes.
// clang-format off
constexpr std::array system_paths = {
    "/bin", "/lib", "/lib32", "/lib64", "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib32",
    "/usr/lib64", "/usr/libexec", "/usr/share", "/usr/local/bin", "/usr/local/include",
    "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec", "/nix/store", "/gnu/store",
    "/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d", "/etc/localtime", "/etc/clang",
    "/etc/os-release", "/etc/debian_version", "/etc/lsb-release", "/etc/locale.alias",
    "/proc", "/sys/devices/system/cpu", "/sys/fs/cgroup", "/dev/zero", "/dev/random", "/dev/urandom"};
// clang-format on

/// The folders such as `bin` and `lib` of what is installed under this one.
Paths parts_under(const std::filesystem::path& prefix) {
  constexpr std::array<std::string_view, 8> parts = {"bin",     "lib",  "lib64",   "libexec",
                                                     "include", "conf", "release", "pyvenv.cfg"};
  Paths paths;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(prefix, unreadable)) {
    const std::string part = entry.path().filename();
    const bool is_sysroot = part.ends_with("-linux-gnu");
    if (is_sysroot || std::ranges::contains(parts, part)) paths.push_back(entry);
  }
  return paths;
}

/// The GCC that built us, which need not be the system's own. The loader gives its libraries to
/// every C++ program, and Clang may use its headers and its linker.
const Paths& own_compiler() {
  static const Paths parts = [] {
    Dl_info library{};
    if (dladdr(dlsym(RTLD_NEXT, "__gxx_personality_v0"), &library) == 0) return Paths{};
    const auto folder = std::filesystem::path(library.dli_fname).parent_path();
    const bool is_installed = folder.filename() == "lib" || folder.filename() == "lib64";
    return is_installed ? parts_under(folder.parent_path()) : Paths{};
  }();
  return parts;
}

long landlock_version() {
  static const long version =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  return version;
}

std::uint64_t known_rights() {
  const std::uint64_t first_unknown = landlock_version() == 1   ? right_to_move
                                      : landlock_version() == 2 ? right_to_truncate
                                                                : right_to_truncate << 1;
  return first_unknown - 1;
}

bool landlock_guards_signals() { return landlock_version() >= 6; }

const SystemCallFilter& filter_for_this_kernel() {
  static const SystemCallFilter filter({.signals = landlock_guards_signals(),
                                        .truncation = (known_rights() & right_to_truncate) != 0});
  return filter;
}

/// Root keeps only its right to read files that belong to others, within what Landlock allows.
bool drop_capabilities() {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  std::array<__user_cap_data_struct, 2> held{};
  if (syscall(SYS_capget, &header, held.data()) != 0) return false;
  const unsigned kept = held[0].effective & (1U << CAP_DAC_OVERRIDE);
  held = {{{.effective = kept, .permitted = kept}, {}}};
  return syscall(SYS_capset, &header, held.data()) == 0;
}

}  // namespace

bool can_confine() { return landlock_version() > 0 && prctl(PR_GET_SECCOMP) >= 0; }

Confinement::Confinement(const Paths& readable, const Paths& writable)
    : filter_(filter_for_this_kernel()) {
  const Ruleset ruleset{.file_rights = known_rights(),
                        .scopes = landlock_guards_signals() ? scope_of_signals : 0};
  rules_ = Descriptor(
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &ruleset, sizeof ruleset, 0)));
  if (!rules_) fail("cannot confine the program: {}", std::strerror(errno));
  for (const char* path : system_paths) allow(path, rights_to_read);
  for (const auto& path : own_compiler()) allow(path, rights_to_read);
  for (const auto& path : readable) allow(path, rights_to_read);
  for (const auto& path : writable) allow(path, rights_to_write);
  allow("/dev/null", rights_to_write);
}

/// A rule that cannot be added allows nothing, so that needs no check.
void Confinement::allow(const std::filesystem::path& path, std::uint64_t rights) const {
  const Descriptor opened(open(path.c_str(), O_PATH | O_CLOEXEC));
  struct stat status{};
  if (fstat(opened.number(), &status) != 0) return;
  if (!S_ISDIR(status.st_mode)) rights &= rights_of_a_file;
  const landlock_path_beneath_attr rule{rights & known_rights(), opened.number()};
  syscall(SYS_landlock_add_rule, rules_.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

bool Confinement::enter() const noexcept {
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && drop_capabilities() &&
         syscall(SYS_landlock_restrict_self, rules_.number(), 0) == 0 && filter_.install();
}

Paths installation_of(const std::string& program) {
  const std::filesystem::path found = find_program(program);
  if (found.empty()) return {};
  Paths paths = {found};
  std::error_code unreadable;
  for (const std::filesystem::path& name : {found, canonical(found, unreadable)}) {
    const std::filesystem::path folder = name.parent_path();
    if (folder.filename() == "bin") paths.append_range(parts_under(folder.parent_path()));
  }
  return paths;
}

}  // namespace unfold

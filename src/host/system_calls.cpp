#include "unfold/host/system_calls.hpp"

#include <array>
#include <cerrno>
#include <memory>
#include <optional>

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/platform.hpp"

namespace unfold {
namespace {

constexpr std::string_view harmless_calls =
    // memory
    "brk mmap mmap2 munmap mremap mprotect madvise msync mincore membarrier map_shadow_stack "
    // open files
    "read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek _llseek close "
    "close_range dup dup2 dup3 pipe pipe2 fstat fstat64 fstatfs ftruncate ftruncate64 fsync "
    "fdatasync fadvise64 sendfile copy_file_range getdents getdents64 "
    // paths
    "creat stat stat64 lstat lstat64 newfstatat fstatat64 statx statfs access faccessat faccessat2 "
    "readlink readlinkat getcwd chdir fchdir mkdir mkdirat mknod mknodat rmdir unlink unlinkat "
    "rename renameat renameat2 link linkat umask "
    // processes and threads
    "fork vfork execve execveat exit exit_group wait4 waitid futex futex_time64 set_tid_address "
    "set_robust_list rseq arch_prctl set_thread_area personality sched_yield "
    // signals
    "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigsuspend rt_sigpending "
    "rt_sigtimedwait sigaltstack restart_syscall pause alarm setitimer getitimer timer_create "
    "timer_settime timer_gettime timer_delete "
    // waiting
    "nanosleep clock_nanosleep clock_nanosleep_time64 poll ppoll select pselect6 epoll_create "
    "epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 "
    // questions
    "getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid "
    "getresgid getgroups getrlimit ugetrlimit getrusage getpriority getcpu getrandom times time "
    "gettimeofday clock_gettime clock_gettime64 clock_getres uname sysinfo sched_getaffinity "
    "sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max";

/// Landlock cannot keep these to the scratch folder, and linkers stop if they fail.
constexpr std::string_view ignored_calls = "chmod fchmod fchmodat utime utimes utimensat";

/// Stands for the program's own process id until that is known.
constexpr std::uint32_t own_id = 0x7E57'1D00;

scmp_arg_cmp equal(unsigned argument, std::uint64_t value, std::uint64_t mask = UINT32_MAX) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

class SeccompRules {
 public:
  /// Libraries take this error to mean an older kernel, and try another way.
  SeccompRules() : context_(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release) {}

  /// A call that this processor lacks is left out.
  void add(std::uint32_t action, std::string_view names, std::optional<scmp_arg_cmp> only = {}) {
    for (const std::string_view name : split(names, ' ')) {
      const int call = seccomp_syscall_resolve_name(std::string(name).c_str());
      if (call < 0) continue;
      seccomp_rule_add_array(context_.get(), action, call, only ? 1 : 0, only ? &*only : nullptr);
    }
  }
  void allow(std::string_view names, std::optional<scmp_arg_cmp> only = {}) {
    add(SCMP_ACT_ALLOW, names, only);
  }

  std::vector<sock_filter> compiled() const {
    const Descriptor file = memory_file();
    std::vector<sock_filter> instructions(BPF_MAXINSNS);
    const ssize_t size =
        seccomp_export_bpf(context_.get(), file.number()) != 0
            ? 0
            : pread(file.number(), instructions.data(), BPF_MAXINSNS * sizeof(sock_filter), 0);
    if (size <= 0) fail("cannot confine the program, as libseccomp made no filter");
    instructions.resize(size / sizeof(sock_filter));
    return instructions;
  }

 private:
  std::unique_ptr<void, decltype(&seccomp_release)> context_;
};

void allow_opening(SeccompRules& rules, bool is_truncation_guarded) {
  if (is_truncation_guarded) return rules.allow("open openat truncate");
  // Otherwise a file that may only be read could be emptied.
  for (const auto& [name, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    rules.allow(name, equal(flags, 0, O_TRUNC));
    for (const int mode : {O_WRONLY, O_RDWR}) {
      rules.allow(name, equal(flags, mode | O_TRUNC, O_ACCMODE | O_TRUNC));
    }
  }
}

}  // namespace

SystemCallFilter::SystemCallFilter(Guarded guarded) {
  SeccompRules rules;
  rules.allow(harmless_calls);
  rules.add(SCMP_ACT_ERRNO(0), ignored_calls);
  rules.add(SCMP_ACT_ERRNO(EACCES), "socket");
  // Java makes a pair before it reads a file. Its two ends reach only each other, as a pipe's do.
  rules.allow("socketpair", equal(1, SOCK_STREAM, ~std::uint32_t{SOCK_CLOEXEC | SOCK_NONBLOCK}));
  allow_opening(rules, guarded.truncation);
  rules.allow("clone", equal(0, 0, CLONE_NEWUSER | CLONE_PARENT));
  rules.allow("fallocate", equal(1, 0));  // its other modes pass the limit on a file's size
  rules.allow("prlimit64", equal(0, 0));
  // Not the requests that would hide its open files from us, or let it outlive us.
  for (const int request : {PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE}) {
    rules.allow("prctl", equal(0, request));
  }
  for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    rules.allow("ioctl", equal(1, request));
  }
  for (const int request : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    rules.allow("fcntl fcntl64", equal(1, request));
  }
  rules.allow("kill tkill tgkill",
              guarded.signals ? std::nullopt : std::optional(equal(0, own_id)));
  instructions_ = rules.compiled();
}

bool SystemCallFilter::install() const noexcept {
  std::array<sock_filter, BPF_MAXINSNS> own;
  unsigned short count = 0;
  for (sock_filter instruction : instructions_) {
    if (instruction.k == own_id) instruction.k = getpid();
    own[count++] = instruction;
  }
  const sock_fprog program{count, own.data()};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace unfold

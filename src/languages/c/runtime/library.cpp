// The C library's functions that behave otherwise in a traced program. The linker's --wrap sends
// the program's calls here. Like the rest of the runtime, this uses no C++ library.
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

#include <fcntl.h>
#include <strings.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "unfold/languages/channel.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier, readability-*-nam*)
extern "C" {
FILE* _IO_fopen(const char* path, const char* mode);  // glibc's other name for fopen
FILE* __real_freopen(const char* path, const char* mode, FILE* stream);
int __real_open(const char* path, int flags, ...);
int __real_system(const char* command);
}

namespace {

using unfold::output_descriptor;

/// What is sent to a file by `freopen` goes to our output, and is copied to that file from there.
int redirected_file = -1;
off_t copied_up_to;

bool is_among(const char* text, std::initializer_list<const char*> choices) {
  for (const char* choice : choices) {
    if (text != nullptr && strcasecmp(text, choice) == 0) return true;
  }
  return false;
}

/// Opened anew, the output would be written from its start again.
bool names_output(const char* path) {
  return is_among(path, {"/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "/dev/tty", "CON"});
}

[[gnu::destructor]] void copy_to_redirected_file() {
  if (redirected_file < 0) return;
  fflush(nullptr);
  const off_t end = lseek(output_descriptor, 0, SEEK_CUR);
  char bytes[4096];
  for (long count = 1; count > 0 && copied_up_to < end; copied_up_to += count) {
    const auto left = static_cast<size_t>(end - copied_up_to);
    count =
        pread(output_descriptor, bytes, left < sizeof bytes ? left : sizeof bytes, copied_up_to);
    if (count > 0) syscall(SYS_write, redirected_file, bytes, count);
  }
}

}  // namespace

extern "C" {

/// These replace the library's, since --wrap does not reach the C++ library's file streams.
[[gnu::weak]] FILE* fopen(const char* path, const char* mode) {
  if (mode[0] != 'r' && names_output(path)) return fdopen(dup(output_descriptor), "w");
  copy_to_redirected_file();
  return _IO_fopen(path, mode);
}
[[gnu::weak]] FILE* fopen64(const char* path, const char* mode) { return fopen(path, mode); }

/// The library's own always uses /tmp, where a confined program may not write.
[[gnu::weak]] FILE* tmpfile() {
  const char* folder = getenv("TMPDIR");
  char path[4096];
  snprintf(path, sizeof path, "%s/XXXXXX", folder == nullptr ? "/tmp" : folder);
  const int file = mkstemp(path);
  if (file < 0) return nullptr;
  unlink(path);
  return fdopen(file, "w+");
}

int __wrap_open(const char* path, int flags, mode_t mode) {
  const bool is_output = (flags & O_ACCMODE) != O_RDONLY && names_output(path);
  return is_output ? dup(output_descriptor) : __real_open(path, flags, mode);
}

FILE* __wrap_freopen(const char* path, const char* mode, FILE* stream) {
  copy_to_redirected_file();
  if (stream != stdout) return __real_freopen(path, mode, stream);
  if (path == nullptr) return stream;
  if (redirected_file >= 0) syscall(SYS_close, redirected_file);
  redirected_file = -1;
  if (__real_freopen(names_output(path) ? "/dev/null" : path, mode, stream) == nullptr)
    return nullptr;
  if (strcmp(path, "/dev/null") == 0) return stream;
  redirected_file = fcntl(fileno(stream), F_DUPFD_CLOEXEC, output_descriptor);
  copied_up_to = lseek(output_descriptor, 0, SEEK_CUR);
  dup2(output_descriptor, fileno(stream));
  return stream;
}

/// The commands that look after a Windows console have nothing to do.
int __wrap_system(const char* command) {
  char first[8] = "";
  if (command != nullptr) sscanf(command, " %7[A-Za-z]", first);
  if (is_among(first, {"pause", "cls", "color", "title", "chcp", "mode"})) return 0;
  return __real_system(command);
}

/// Visual Studio's scanf_s and its like, where a size follows each place for characters.
int unfold_scan(FILE* file, const char* text, const char* format, ...) {
  constexpr int most = 12;
  void* to[most] = {};
  int count = 0;
  va_list given;
  va_start(given, format);
  for (const char* at = strchr(format, '%'); at != nullptr && count < most; at = strchr(at, '%')) {
    const bool is_skipped = at[1] == '*';
    at += 1 + strspn(at + 1, "*0123456789hlLjzt");
    if (*at == '\0') break;
    const char kind = *at++;
    if (is_skipped || kind == '%') continue;
    to[count++] = va_arg(given, void*);
    if (kind == 'c' || kind == 's' || kind == '[') va_arg(given, unsigned);
  }
  va_end(given);
  const auto scan = [&](auto function, auto source) {
    return function(source, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8],
                    to[9], to[10], to[11]);
  };
  return file != nullptr ? scan(fscanf, file) : scan(sscanf, text);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-*-nam*)

// Linked into the traced program, which may be in C and may define its own `write` or `signal`. So
// this uses no C++ library and few C functions, takes nothing from the heap and keeps `errno`.
#include <csetjmp>
#include <csignal>
#include <cstdlib>
#include <initializer_list>
#include <typeinfo>

#include <fcntl.h>
#include <pthread.h>
#include <stdio_ext.h>
#include <sys/mman.h>
#include <unistd.h>

#define UNFOLD_VALUES_ONLY
#include "unfold/probe.h"
// The hooks build on the probe.
#include "unfold/languages/c/runtime/event_log.hpp"
#include "unfold/languages/c/runtime/hooks.h"

extern "C" {
/// From the C++ ABI, and null in a C program.
struct ExceptionGlobals {
  void* caught;
  unsigned uncaught;
};
[[gnu::weak]] ExceptionGlobals* __cxa_get_globals();
[[gnu::weak]] std::type_info* __cxa_current_exception_type();
/// The linker puts the program's constants between these two.
[[gnu::weak]] extern char __ehdr_start, __data_start;
/// The instrumenter defines this if the program may print by some other way than `stdout`. Then
/// only flushing at every event keeps the text in order.
[[gnu::weak]] void unfold_flush_others();
}

namespace unfold::capture {
namespace {

struct OpenCall {
  int function;
  int line;
  unsigned exceptions;  ///< those in flight as it began, as in a destructor
};

struct Thread {
  std::uint16_t number;  ///< from 1
  int depth;
  int inherited;  ///< how many of the open calls began before a fork, and are the parent's
  int line;
  OpenCall* calls;
  int* open_counts;  ///< by function
  sigjmp_buf* recovery;
  alignas(long double) char last_result[sizeof(long double)];
};

LogHeader* header;
const char* output;
std::atomic<std::uint64_t> written;
std::atomic<std::uint64_t> printed;
thread_local Thread self;

class KeptErrno {
 public:
  ~KeptErrno() { errno = error_; }

 private:
  int error_ = errno;
};

void* map(std::size_t size, int flags, int descriptor) {
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, flags | MAP_NORESERVE, descriptor, 0);
  if (memory == MAP_FAILED) std::abort();
  return memory;
}

/// Runs `read`, and returns false if it meets a bad address.
template <typename Read>
bool survives(Read read) {
  sigjmp_buf recovery;
  if (sigsetjmp(recovery, 0) != 0) {
    self.recovery = nullptr;
    return false;
  }
  self.recovery = &recovery;
  std::atomic_signal_fence(std::memory_order_seq_cst);
  read();
  std::atomic_signal_fence(std::memory_order_seq_cst);
  self.recovery = nullptr;
  return true;
}

void flush_output() {
  if (__fpending(stdout) > 0) fflush(stdout);
  if (unfold_flush_others != nullptr) unfold_flush_others();
}

/// Saves a system call: the rest of a file's last page reads as zeros until it is written.
bool is_unwritten(std::uint64_t offset) {
  std::uint64_t next = 0;
  const bool is_on_last_page = offset % output_page + sizeof next <= output_page;
  return is_on_last_page && offset < header->most_output &&
         survives([&] { memcpy(&next, output + offset, sizeof next); }) && next == 0;
}

[[noreturn]] void stop(Stop reason) {
  flush_output();
  header->stop = reason;
  _exit(EXIT_FAILURE);
}

/// Uses the row of values as the text, if `with_text`.
void append(Event event, std::uint32_t number, bool with_text = false, int function = 0) {
  const std::size_t text_size = with_text ? unfold_values.size : 0;
  const std::size_t size = Record::size_with(text_size);
  const std::uint64_t offset = header->used.fetch_add(size, std::memory_order_relaxed);
  if (offset + size + sizeof(Record) > header->capacity) stop(Stop::events);
  auto* record = reinterpret_cast<Record*>(reinterpret_cast<char*>(header + 1) + offset);
  record->text_size = static_cast<std::uint16_t>(text_size);
  record->function = static_cast<std::uint16_t>(function);
  record->thread = self.number;
  record->number = number;
  memcpy(reinterpret_cast<char*>(record + 1), unfold_values.bytes, text_size);
  record->event.store(event, std::memory_order_release);
}

/// All output ends in one file, so its length, with what `stdout` holds, places it among the calls.
void note_output() {
  const KeptErrno kept;
  if (unfold_flush_others != nullptr) flush_output();
  std::uint64_t in_file = written.load(std::memory_order_relaxed);
  if (!is_unwritten(in_file)) {
    const off_t end = lseek(output_descriptor, 0, SEEK_CUR);
    if (end % output_page == 0) posix_fallocate(output_descriptor, end, 1);
    if (end >= 0) written.store(in_file = end, std::memory_order_relaxed);
  }
  const std::uint64_t now = in_file + __fpending(stdout);
  if (now <= printed.load(std::memory_order_relaxed)) return;
  printed.store(now, std::memory_order_relaxed);
  append(Event::printed, static_cast<std::uint32_t>(now));
}

unsigned exceptions_in_flight() {
  return __cxa_get_globals == nullptr ? 0 : __cxa_get_globals()->uncaught;
}

/// Puts the type of the exception that is being handled, if there is one.
bool put_exception() {
  const std::type_info* type =
      __cxa_current_exception_type == nullptr ? nullptr : __cxa_current_exception_type();
  unfold_clear_values();
  if (type != nullptr) unfold_put(type->name());
  return type != nullptr;
}

void on_signal(int signal) {
  if (self.recovery != nullptr && signal != SIGTERM) siglongjmp(*self.recovery, 1);
  struct sigaction usual {};
  sigaction(signal, &usual, nullptr);
  flush_output();
  if (signal == SIGABRT && put_exception()) append(Event::uncaught, 0, true);
  pthread_kill(pthread_self(), signal);
}

/// A crash must not lose what was printed just before it, even if the stack has overflowed.
void handle_crashes() {
  stack_t spare{.ss_size = 1 << 16};
  spare.ss_sp = map(spare.ss_size, MAP_PRIVATE | MAP_ANONYMOUS, -1);
  sigaltstack(&spare, nullptr);
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGTERM}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_DFL) continue;  // a sanitizer's
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    sigaction(signal, &action, nullptr);
  }
}

[[gnu::constructor(101)]] void start() {
  const KeptErrno kept;
  if (header != nullptr) return;
  header =
      static_cast<LogHeader*>(map(lseek(log_descriptor, 0, SEEK_END), MAP_SHARED, log_descriptor));
  output =
      static_cast<char*>(map(header->most_output + sizeof printed, MAP_SHARED, output_descriptor));
  if (header->interactive) {  // as on a terminal, where reading flushes the prompt
    setvbuf(stdin, nullptr, _IOLBF, BUFSIZ);
    setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  }
  handle_crashes();
  pthread_atfork(nullptr, nullptr, [] {
    self.number = ++header->threads;
    self.inherited = self.depth;
  });
}

Thread& this_thread() {
  if (self.calls != nullptr) return self;
  const KeptErrno kept;
  start();
  const std::size_t size = most_functions * sizeof(int) + header->most_depth * sizeof(OpenCall);
  self.open_counts = static_cast<int*>(map(size, MAP_PRIVATE | MAP_ANONYMOUS, -1));
  self.calls = reinterpret_cast<OpenCall*>(self.open_counts + most_functions);
  self.number = ++header->threads;
  return self;
}

void return_to(int depth, Event event, bool with_text = false) {
  note_output();
  if (depth < self.inherited) self.inherited = depth;
  append(event, depth - self.inherited, with_text);
  while (self.depth > depth) {
    const OpenCall& call = self.calls[--self.depth];
    --self.open_counts[call.function];
    self.line = call.line;
  }
}

}  // namespace
}  // namespace unfold::capture

using namespace unfold::capture;
using unfold::Stop;

void unfold_clear_values() { unfold_cut_values(0); }

int unfold_enter(int function) {
  Thread& thread = this_thread();
  note_output();
  if (thread.depth == header->most_depth) stop(Stop::depth);
  if (header->calls.fetch_add(1, std::memory_order_relaxed) >= header->most_calls)
    stop(Stop::calls);
  unfold_watch(function);
  // It may have been started there by a call of itself.
  if (thread.number > 1) header->reentered[function].store(true, std::memory_order_relaxed);
  append(Event::call, thread.line, true, function);
  thread.calls[thread.depth] = {function, thread.line, exceptions_in_flight()};
  return thread.depth++;
}

void unfold_result() { append(Event::result, 0, true); }

void unfold_leave(const int* depth) {
  const bool threw = exceptions_in_flight() > self.calls[*depth].exceptions;
  return_to(*depth, threw ? Event::unwind : Event::leave);
}

void unfold_leave_innermost() { return_to(self.depth - 1, Event::leave); }

void unfold_at(int line) { self.line = line; }

void unfold_keep_result(const void* result, std::size_t size) {
  memset(self.last_result, 0, sizeof self.last_result);
  if (size <= sizeof self.last_result) memcpy(self.last_result, result, size);
}

void* unfold_missing_result() {
  append(Event::missing, 0);
  return self.last_result;
}

int unfold_watch(int function) {
  if (this_thread().open_counts[function]++ > 0) {
    header->reentered[function].store(true, std::memory_order_relaxed);
  }
  return function;
}

void unfold_unwatch(const int* function) { --self.open_counts[*function]; }

int unfold_depth() { return this_thread().depth; }

void unfold_caught(int depth) {
  put_exception();
  return_to(depth, Event::caught, true);
}

int unfold_landed(int jumped, const volatile int* depth) {
  if (jumped != 0) return_to(*depth, Event::jump);
  return jumped;
}

void unfold_put_guarded(void (*put)(const void*), const void* value) {
  const std::size_t start = unfold_values.size;
  if (survives([&] { put(value); })) return;
  unfold_values.size = start;
  unfold_put_unknown();
}

void unfold_put_guarded_string(const char* letters) {
  unfold_put_guarded(
      [](const void* text) { unfold_put_string(static_cast<const char*>(text), SIZE_MAX); },
      letters);
}

/// Only a literal is sure to be a string.
void unfold_put_char_pointer(const char* pointer) {
  const auto address = reinterpret_cast<std::uintptr_t>(pointer);
  if (address >= reinterpret_cast<std::uintptr_t>(&__ehdr_start) &&
      address < reinterpret_cast<std::uintptr_t>(&__data_start)) {
    unfold_put_guarded_string(pointer);
  } else {
    unfold_put_pointer(pointer);
  }
}

void unfold_put_enumerator(long long number, const char* names) {
  const KeptErrno kept;
  for (char* name = nullptr; *names != '\0'; names = strchr(name, ',') + 1) {
    if (strtoll(names, &name, 10) != number) continue;
    while (*++name != ',') unfold_put_byte(*name);
    return;
  }
  unfold_put_signed(number);
}

#include "unfold/languages/c/runtime/log.hpp"

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <typeinfo>

#include <fcntl.h>
#include <pthread.h>
#include <stdio_ext.h>
#include <sys/mman.h>
#include <unistd.h>

extern "C" {
/// From the C++ ABI, and null in a C program.
struct ExceptionGlobals {
  void* caught;
  unsigned uncaught;
};
[[gnu::weak]] ExceptionGlobals* __cxa_get_globals();
[[gnu::weak]] std::type_info* __cxa_current_exception_type();
/// The instrumenter defines this if the program may print by some other way than `stdout`. Then
/// only flushing at every event keeps the text in order.
[[gnu::weak]] void unfold_flush_others();
}

namespace unfold::capture {
namespace {

LogHeader* header;
const char* output;
std::atomic<std::uint64_t> written;
std::atomic<std::uint64_t> printed;

void* map(std::size_t size, int flags, int descriptor) {
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, flags | MAP_NORESERVE, descriptor, 0);
  if (memory == MAP_FAILED) std::abort();
  return memory;
}

void flush_output() {
  if (__fpending(stdout) > 0) fflush(stdout);
  if (unfold_flush_others != nullptr) unfold_flush_others();
}

/// Saves a system call: the rest of a file's last page reads as zeros until it is written.
bool is_unwritten(std::uint64_t offset) {
  static std::atomic<std::uint64_t> readable = UINT64_MAX;  // The file never gets shorter.
  std::uint64_t next = 0;
  const auto read = [&] { memcpy(&next, output + offset, sizeof next); };
  if (offset == readable.load(std::memory_order_relaxed)) {
    read();
    return next == 0;
  }
  const bool is_on_last_page = offset % output_page + sizeof next <= output_page;
  if (!is_on_last_page || offset >= header->most_output || !survives(read)) return false;
  readable.store(offset, std::memory_order_relaxed);
  return next == 0;
}

Record* record_at(std::uint64_t offset) {
  return reinterpret_cast<Record*>(reinterpret_cast<char*>(header + 1) + offset);
}

/// Where to keep the place of a recent record with this text: data seldom change from call to call.
std::atomic<std::uint64_t>& recent_with(std::string_view text) {
  static std::atomic<std::uint64_t> recent[1 << 15];
  std::uint64_t hash = 0;
  for (std::size_t at = 0; at < text.size(); at += sizeof hash) {
    std::uint64_t word = 0;
    memcpy(&word, &text[std::min(at, text.size() - sizeof word)], sizeof word);
    hash = (hash ^ (hash >> 29) ^ word) * 0x9E3779B97F4A7C15;
  }
  return recent[hash >> 49];
}

void on_signal(int signal) {
  if (speaker.recovery != nullptr && signal != SIGTERM) siglongjmp(*speaker.recovery, 1);
  struct sigaction usual{};
  sigaction(signal, &usual, nullptr);
  flush_output();
  if (signal != SIGTERM) note_output();
  if (signal == SIGABRT && !current_exception().empty()) {
    append(Event::uncaught, 0, 0, current_exception());
  }
  pthread_kill(pthread_self(), signal);
}

/// A crash must not lose what was printed just before it, even if the stack has overflowed.
void handle_crashes() {
  stack_t spare{.ss_size = 1 << 16};
  spare.ss_sp = reserve(spare.ss_size);
  sigaltstack(&spare, nullptr);
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGTERM}) {
    struct sigaction action{};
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
}

[[gnu::destructor(101)]] void finish() { note_output(); }

}  // namespace

thread_local constinit Speaker speaker{};

void* reserve(std::size_t bytes) { return map(bytes, MAP_PRIVATE | MAP_ANONYMOUS, -1); }

LogHeader& log_header() {
  if (header == nullptr) start();
  return *header;
}

void stop(Stop reason) {
  flush_output();
  header->stop = reason;
  _exit(EXIT_FAILURE);
}

void append(Event event, std::uint32_t number, int line, std::string_view text) {
  constexpr std::size_t worth_sharing = 32;
  auto* const recent = text.size() >= worth_sharing ? &recent_with(text) : nullptr;
  const std::uint64_t earlier = recent == nullptr ? 0 : recent->load(std::memory_order_acquire);
  const bool shares_text = recent != nullptr && record_at(earlier)->own_text() == text;
  if (shares_text) text = {reinterpret_cast<const char*>(&earlier), sizeof earlier};

  const std::size_t size = Record::size_with(text.size());
  const std::uint64_t offset = header->used.fetch_add(size, std::memory_order_relaxed);
  if (offset + size + sizeof(Record) > header->capacity) stop(Stop::events);
  Record* record = record_at(offset);
  record->shares_text = shares_text ? 1 : 0;
  record->thread = speaker.number;
  record->number = number;
  record->line = line;
  record->text_size = static_cast<std::uint32_t>(text.size());
  if (!text.empty()) memcpy(reinterpret_cast<char*>(record + 1), text.data(), text.size());
  record->event.store(event, std::memory_order_release);
  if (recent != nullptr && !shares_text) recent->store(offset, std::memory_order_release);
}

// All output ends in one file, so its length, with what `stdout` holds, places it among the calls.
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
  append(Event::printed, static_cast<std::uint32_t>(now), speaker.line);
}

void move_to_line(int line) {
  // A loop that prints without end must meet the limit on output before it fills the log.
  constexpr std::uint64_t most_pieces = 1'000'000;
  static thread_local std::uint64_t pieces;
  if (line == speaker.line) return;
  if (pieces < most_pieces + 4 * log_header().calls.load(std::memory_order_relaxed)) {
    const std::uint64_t before = printed.load(std::memory_order_relaxed);
    note_output();
    if (printed.load(std::memory_order_relaxed) != before) ++pieces;
    speaker.line = line;
  } else {
    speaker.line = 0;
  }
}

unsigned exceptions_in_flight() {
  static thread_local constinit const ExceptionGlobals* own = nullptr;
  if (__cxa_get_globals == nullptr) return 0;
  if (own == nullptr) own = __cxa_get_globals();
  return own->uncaught;
}

std::string_view current_exception() {
  const std::type_info* type =
      __cxa_current_exception_type == nullptr ? nullptr : __cxa_current_exception_type();
  return type == nullptr ? "" : type->name();
}

}  // namespace unfold::capture

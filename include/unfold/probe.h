/* Unfold's probe: traces functions inside any C11 or C++11 project, for GCC and Clang. It needs
 * nothing else of Unfold, and no library.
 *
 *   long fib(int n) {
 *     UNFOLD_TRACE(n);
 *     return UNFOLD_RESULT(n < 2 ? n : fib(n - 1) + fib(n - 2));
 *   }
 *
 * Each run and thread writes a file such as unfold-1.jsonl, or what $UNFOLD_TRACE_FILE names, and
 * `unfold tree FILE` draws it. Define UNFOLD_OFF to turn the probe off. See docs/probe.md.
 *
 * `unfold` shows the values of the programs that it traces with this same code, in two halves:
 * UNFOLD_DECLARATIONS_ONLY inside the program, and UNFOLD_VALUES_ONLY in a library beside it.
 */
#ifndef UNFOLD_PROBE_H
#define UNFOLD_PROBE_H
#pragma GCC system_header

#if defined(UNFOLD_OFF) || defined(UNFOLD_DECLARATIONS_ONLY) || defined(UNFOLD_VALUES_ONLY)
#define UNFOLD_TRACE(...) __extension__ enum { unfold_is_off }
#define UNFOLD_RESULT(...) (__VA_ARGS__)
#define UNFOLD_NOTE(...) ((void)0)
#endif

#ifndef UNFOLD_OFF

/* Values as text: declarations. Each function adds to the thread's own text. */

#ifdef __cplusplus
extern "C" {
#endif
void unfold_put(const char* text);
void unfold_put_signed(long long number);
void unfold_put_unsigned(unsigned long long number);
void unfold_put_bool(int truth);
void unfold_put_char(char letter);
void unfold_put_float(float number);
void unfold_put_double(double number);
/* Up to `size` letters. */
void unfold_put_text(const char* letters, __SIZE_TYPE__ size);
/* Up to `size` letters, or to the first NUL. */
void unfold_put_string(const char* letters, __SIZE_TYPE__ size);
void unfold_put_pointer(const volatile void* pointer);
/* For a pointer that may or may not lead to a string. */
void unfold_put_char_pointer(const char* pointer);
void unfold_put_unknown(void);
/* Comes before each part of a value. Returns 0 if the value is long enough, and has been cut. */
int unfold_put_part(int index);
#ifdef __cplusplus
}

/* No user-defined conversion or operator<< is ever called, since it might have effects. */
namespace unfold_probe {

template <class T>
void put(const T& value);

template <class T>
bool part(int index, const T& value) {
  if (!unfold_put_part(index)) return false;
  unfold_probe::put(value);
  return true;
}

/* Of the overloads of `show` that fit a type, the one of highest rank is chosen. */
template <int rank>
struct Rank : Rank<rank - 1> {};
template <>
struct Rank<0> {};
template <bool>
struct If {};
template <>
struct If<true> {
  typedef void type;
};

template <class Iterator>
void put_items(Iterator item, Iterator end, const char* open, const char* close) {
  unfold_put(open);
  for (int index = 0; item != end && unfold_probe::part(index, *item); ++item) ++index;
  unfold_put(close);
}

inline void put_letters(const char* letters, __SIZE_TYPE__ size) { unfold_put_text(letters, size); }
template <class Letter>
void put_letters(const Letter* letters, __SIZE_TYPE__ size) {
  unfold_probe::put_items(letters, letters + size, "[", "]");
}

template <class T>
void show(const T&, Rank<0>) {
  unfold_put_unknown();
}
template <class T>
void show(const T& value, Rank<1>, typename If<__is_enum(T)>::type* = 0) {
  unfold_put_signed((long long)value);
}
template <class T>
void show(const T& items, Rank<2>, typename T::iterator* = 0, typename T::size_type* = 0) {
  unfold_probe::put_items(items.begin(), items.end(), "[", "]");
}
template <class T>
void show(const T& set, Rank<3>, typename T::iterator* = 0, typename T::key_type* = 0) {
  unfold_probe::put_items(set.begin(), set.end(), "{", "}");
}
template <class T>
void show(const T& map, Rank<4>, typename T::const_iterator* = 0, typename T::mapped_type* = 0) {
  unfold_put("{");
  typename T::const_iterator entry = map.begin();
  for (int index = 0; entry != map.end() && unfold_probe::part(index++, entry->first); ++entry) {
    unfold_put(": ");
    unfold_probe::put(entry->second);
  }
  unfold_put("}");
}
template <class T>
void show(const T& text, Rank<5>, typename T::iterator* = 0, typename T::traits_type* = 0) {
  unfold_probe::put_letters(text.data(), text.size());
}
template <class T>
void show(const T& pair, Rank<6>, typename T::first_type* = 0, typename T::second_type* = 0) {
  unfold_put("(");
  unfold_probe::part(0, pair.first) && unfold_probe::part(1, pair.second);
  unfold_put(")");
}
template <class T>
struct Adaptor : T {
  static const typename T::container_type& inside(const T& adaptor) { return adaptor.*&Adaptor::c; }
};
template <class T>
void show(const T& stack, Rank<7>, typename T::container_type* = 0, typename T::size_type* = 0) {
  unfold_probe::put(Adaptor<T>::inside(stack));
}

#if __cplusplus >= 201103L
template <class T, class = typename T::element_type>
auto show(const T& owner, Rank<8>) -> decltype(unfold_put_pointer(owner.get())) {
  unfold_put_pointer(owner.get());
}
template <class T, class = typename T::iterator_category>
auto show(const T& iterator, Rank<8>) -> decltype(unfold_put_pointer(iterator.base())) {
  unfold_put_pointer(iterator.base());
}
template <class T>
auto show(const T& optional, Rank<9>) -> decltype(optional.has_value(), void(*optional)) {
  optional.has_value() ? unfold_probe::put(*optional) : unfold_put("nullopt");
}

template <int>
void get(); /* lets `get<index>` below be read as a template, and found beside the tuple */
template <int index, int count>
struct Tuple {
  template <class T>
  static void put(const T& tuple) {
    if (unfold_probe::part(index, get<index>(tuple))) Tuple<index + 1, count>::put(tuple);
  }
};
template <int count>
struct Tuple<count, count> {
  template <class T>
  static void put(const T&) {}
};
template <template <class...> class T, class... Parts>
auto show(const T<Parts...>& tuple, Rank<1>) -> decltype(void(tuple_cat(T<Parts...>(tuple)))) {
  unfold_put("(");
  Tuple<0, sizeof...(Parts)>::put(tuple);
  unfold_put(")");
}
#endif

/* A class shows its fields with `typedef void unfold_shown; void unfold_show(int) const`. */
template <class T>
void show(const T& object, Rank<10>, typename T::unfold_shown* = 0) {
  object.unfold_show(0);
}

template <class T>
struct Value {
  static void put(const T& value) { unfold_probe::show(value, Rank<10>()); }
};
template <class T>
struct Value<T*> {
  static void put(T* pointer) { unfold_put_pointer((const volatile void*)pointer); }
};
template <class T, __SIZE_TYPE__ size>
struct Value<T[size]> {
  static void put(const T* items) { unfold_probe::put_items(items, items + size, "[", "]"); }
};
template <__SIZE_TYPE__ size>
struct Value<char[size]> {
  static void put(const char* letters) { unfold_put_string(letters, size); }
};
#define UNFOLD_SCALAR(Type, kind)                             \
  template <>                                                 \
  struct Value<Type> {                                        \
    static void put(Type value) { unfold_put_##kind(value); } \
  };
UNFOLD_SCALAR(bool, bool)
UNFOLD_SCALAR(char, char)
UNFOLD_SCALAR(char*, char_pointer)
UNFOLD_SCALAR(const char*, char_pointer)
UNFOLD_SCALAR(signed char, signed)
UNFOLD_SCALAR(wchar_t, signed)
UNFOLD_SCALAR(short, signed)
UNFOLD_SCALAR(int, signed)
UNFOLD_SCALAR(long, signed)
UNFOLD_SCALAR(long long, signed)
UNFOLD_SCALAR(unsigned char, unsigned)
UNFOLD_SCALAR(unsigned short, unsigned)
UNFOLD_SCALAR(unsigned, unsigned)
UNFOLD_SCALAR(unsigned long, unsigned)
UNFOLD_SCALAR(unsigned long long, unsigned)
UNFOLD_SCALAR(float, float)
UNFOLD_SCALAR(double, double)
UNFOLD_SCALAR(long double, double)
#if __cplusplus >= 201103L
UNFOLD_SCALAR(decltype(nullptr), pointer)
#endif
#undef UNFOLD_SCALAR

template <class T>
void put(const T& value) {
  Value<T>::put(value);
}

}  // namespace unfold_probe
#endif /* __cplusplus */

#ifndef UNFOLD_DECLARATIONS_ONLY

/* Values as text: definitions. They are weak, so that all the files of a project share them. */

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UNFOLD_SHARED __attribute__((weak))
#ifdef __cplusplus
extern "C" {
#endif

enum { unfold_value_width = 60, unfold_string_width = 40, unfold_pointer_slots = 1 << 19 };

/* A row of values, each ended by a NUL. */
struct unfold_row {
  char bytes[8192];
  size_t size;
  size_t value_start;
};
UNFOLD_SHARED __thread struct unfold_row unfold_values;

UNFOLD_SHARED void unfold_put_byte(char byte) {
  struct unfold_row* row = &unfold_values;
  if (row->size + 1 < sizeof row->bytes) row->bytes[row->size++] = byte;
}

UNFOLD_SHARED void unfold_cut_values(size_t size) {
  unfold_values.size = unfold_values.value_start = size;
}

UNFOLD_SHARED void unfold_end_value(void) {
  unfold_put_byte('\0');
  unfold_values.value_start = unfold_values.size;
}

UNFOLD_SHARED void unfold_put(const char* text) {
  while (*text != '\0') unfold_put_byte(*text++);
}

UNFOLD_SHARED void unfold_put_unknown(void) { unfold_put("\xE2\x80\xA6"); }

UNFOLD_SHARED int unfold_put_part(int index) {
  const int fits = unfold_values.size - unfold_values.value_start < unfold_value_width;
  if (index > 0) unfold_put(", ");
  if (!fits) unfold_put_unknown();
  return fits;
}

UNFOLD_SHARED void unfold_put_unsigned(unsigned long long number) {
  if (number >= 10) unfold_put_unsigned(number / 10);
  unfold_put_byte((char)('0' + number % 10));
}

UNFOLD_SHARED void unfold_put_signed(long long number) {
  if (number < 0) unfold_put_byte('-');
  unfold_put_unsigned(number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number);
}

UNFOLD_SHARED void unfold_put_bool(int truth) { unfold_put(truth ? "true" : "false"); }

/* The fewest digits, from `digits` up, that read back as the same number. */
UNFOLD_SHARED void unfold_put_real(double number, int digits, int is_float) {
  const int error = errno;
  char text[32];
  do {
    snprintf(text, sizeof text, "%.*g", digits, number);
  } while ((is_float ? strtof(text, NULL) : strtod(text, NULL)) != number && ++digits <= 17);
  unfold_put(text);
  errno = error;
}

UNFOLD_SHARED void unfold_put_float(float number) { unfold_put_real(number, 6, 1); }
UNFOLD_SHARED void unfold_put_double(double number) { unfold_put_real(number, 15, 0); }

UNFOLD_SHARED void unfold_put_hex(const char* prefix, unsigned char byte) {
  unfold_put(prefix);
  unfold_put_byte("0123456789abcdef"[byte / 16]);
  unfold_put_byte("0123456789abcdef"[byte % 16]);
}

/* How many bytes make the UTF-8 character that starts here, or 0 if none does. */
UNFOLD_SHARED size_t unfold_character_size(const unsigned char* bytes, size_t size) {
  const unsigned char first = bytes[0];
  const size_t length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
  const int least = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
  const int most = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
  size_t index;
  if (first < 0x80) return 1;
  if (first < 0xC2 || first > 0xF4 || length > size || bytes[1] < least || bytes[1] > most)
    return 0;
  for (index = 2; index < length; ++index) {
    if ((bytes[index] & 0xC0) != 0x80) return 0;
  }
  return length;
}

/* Puts one character as a literal would hold it, and returns how many bytes it took. */
UNFOLD_SHARED size_t unfold_put_character(const char* letters, size_t size, char quote) {
  const unsigned char first = (unsigned char)letters[0];
  const size_t length = unfold_character_size((const unsigned char*)letters, size);
  size_t index;
  if (first == '\0' || first == '\n' || first == '\t') {
    unfold_put(first == '\0' ? "\\0" : first == '\n' ? "\\n" : "\\t");
  } else if (first < ' ' || first == 0x7F || length == 0) {
    unfold_put_hex("\\x", first);
  } else {
    if (first == quote || first == '\\') unfold_put_byte('\\');
    for (index = 0; index < length; ++index) unfold_put_byte(letters[index]);
  }
  return length == 0 ? 1 : length;
}

UNFOLD_SHARED void unfold_put_char(char letter) {
  unfold_put_byte('\'');
  unfold_put_character(&letter, 1, '\'');
  unfold_put_byte('\'');
}

UNFOLD_SHARED void unfold_put_text(const char* letters, size_t size) {
  const size_t start = unfold_values.size;
  size_t index = 0;
  unfold_put_byte('"');
  while (index < size && index < unfold_string_width &&
         unfold_values.size - start <= unfold_string_width) {
    index += unfold_put_character(letters + index, size - index, '"');
  }
  if (index < size) unfold_put_unknown();
  unfold_put_byte('"');
}

UNFOLD_SHARED void unfold_put_string(const char* letters, size_t size) {
  size_t length = 0;
  if (letters == NULL) {
    unfold_put_pointer(letters);
    return;
  }
  while (length < size && length < unfold_string_width + 4 && letters[length] != '\0') ++length;
  unfold_put_text(letters, length);
}

/* Addresses differ from run to run, so pointers are numbered as they are first seen. */
struct unfold_pointer_table {
  const volatile void* addresses[unfold_pointer_slots];
  unsigned numbers[unfold_pointer_slots];
  unsigned count;
};

UNFOLD_SHARED void unfold_put_pointer(const volatile void* pointer) {
  static struct unfold_pointer_table table;
  size_t slot = (size_t)pointer / 4 * 40503U % unfold_pointer_slots;
  const volatile void* found = NULL;
  unsigned number = 0;
  if (pointer == NULL) {
    unfold_put("null");
    return;
  }
  for (;; slot = (slot + 1) % unfold_pointer_slots) {
    found = __atomic_load_n(&table.addresses[slot], __ATOMIC_RELAXED);
    if (found == NULL) {
      if (__atomic_load_n(&table.count, __ATOMIC_RELAXED) > unfold_pointer_slots / 4 * 3) break;
      if (__atomic_compare_exchange_n(&table.addresses[slot], &found, pointer, 0, __ATOMIC_RELAXED,
                                      __ATOMIC_RELAXED)) {
        number = __atomic_add_fetch(&table.count, 1, __ATOMIC_RELAXED);
        __atomic_store_n(&table.numbers[slot], number, __ATOMIC_RELAXED);
        break;
      }
    }
    if (found == pointer) {
      number = __atomic_load_n(&table.numbers[slot], __ATOMIC_RELAXED);
      break;
    }
  }
  unfold_put_byte('@');
  number == 0 ? unfold_put_unknown() : unfold_put_unsigned(number);
}

#ifdef __cplusplus
}
#endif

#ifndef UNFOLD_VALUES_ONLY

/* The saved trace. The row of values is a stack here, as an argument may itself make a call. */

#include <pthread.h>
#include <stdarg.h>
#include <unistd.h>

#ifdef __cplusplus
#include <exception>
extern "C" {
#endif

struct unfold_thread {
  FILE* file;
  pid_t process; /* the one that opened the file; after a fork, the child needs its own */
  int depth;
};
UNFOLD_SHARED __thread struct unfold_thread unfold_self;

struct unfold_frame {
  pid_t process;
  int depth;
  int exceptions; /* those in flight as the call began */
  size_t result;  /* where it will be in the row */
};

struct unfold_run {
  pid_t first_process;
  int files;
  pthread_key_t closer;
};
UNFOLD_SHARED struct unfold_run unfold_this_run;

UNFOLD_SHARED void unfold_close(void* file) {
  fclose((FILE*)file);
  unfold_self.file = NULL;
}

__attribute__((constructor(101))) static void unfold_start(void) {
  if (unfold_this_run.first_process != 0) return;
  unfold_this_run.first_process = getpid();
  pthread_key_create(&unfold_this_run.closer, unfold_close);
}

/* A run's first trace replaces the file that was asked for. Every other takes an unused name. */
UNFOLD_SHARED FILE* unfold_open(void) {
  const char* asked = getenv("UNFOLD_TRACE_FILE");
  const int is_asked = asked != NULL && *asked != '\0';
  const char* stem = is_asked ? asked : "unfold";
  const char* extension = strstr(stem, ".jsonl");
  const int length = (int)(extension != NULL ? (size_t)(extension - stem) : strlen(stem));
  int number = __atomic_add_fetch(&unfold_this_run.files, 1, __ATOMIC_RELAXED);
  char name[1024];
  FILE* file;
  if (is_asked && number == 1 && getpid() == unfold_this_run.first_process) {
    snprintf(name, sizeof name, "%s", asked);
    file = fopen(name, "we");
  } else {
    do {
      snprintf(name, sizeof name, "%.*s-%d.jsonl", length, stem, number++);
    } while ((file = fopen(name, "wxe")) == NULL && errno == EEXIST);
  }
  if (file == NULL) {
    fprintf(stderr, "unfold: cannot write %s: %s\n", name, strerror(errno));
    return NULL;
  }
  fprintf(stderr, "unfold: tracing to %s\n", name);
  fputs("{\"format\": \"unfold-trace\", \"version\": 1}\n", file);
  pthread_setspecific(unfold_this_run.closer, file);
  return file;
}

/* The thread's own file, or null if it cannot be written. */
UNFOLD_SHARED FILE* unfold_file(void) {
  if (unfold_self.process != getpid()) {
    unfold_self.process = getpid();
    unfold_self.depth = 0;
    unfold_self.file = unfold_open();
  }
  return unfold_self.file;
}

UNFOLD_SHARED void unfold_write_string(FILE* file, const char* text) {
  const unsigned char* bytes = (const unsigned char*)text;
  size_t size = strlen(text);
  fputc('"', file);
  while (size > 0) {
    size_t length = unfold_character_size(bytes, size);
    if (length == 0 || *bytes < ' ' || *bytes == '"' || *bytes == '\\') {
      fprintf(file, "\\u%04x", length == 0 ? 0xFFFD : *bytes);
      length = 1;
    } else {
      fwrite(bytes, 1, length, file);
    }
    bytes += length;
    size -= length;
  }
  fputc('"', file);
}

/* Each event is written at once, so that a crash loses none. */
UNFOLD_SHARED void unfold_end_event(FILE* file) {
  if (fputs("}\n", file) >= 0 && fflush(file) == 0) return;
  fprintf(stderr, "unfold: the trace is cut short: %s\n", strerror(errno));
  unfold_self.file = NULL;
}

/* From `start` the row has each parameter's name and then its value; this lists one or the other.
 */
UNFOLD_SHARED void unfold_write_list(FILE* file, size_t start, int of_values) {
  int index;
  fprintf(file, ", \"%s\": [", of_values ? "args" : "params");
  for (index = 0; start < unfold_values.size; ++index) {
    if (index % 2 == of_values) {
      if (index > 1) fputs(", ", file);
      unfold_write_string(file, unfold_values.bytes + start);
    }
    start += strlen(unfold_values.bytes + start) + 1;
  }
  fputc(']', file);
}

UNFOLD_SHARED struct unfold_frame unfold_trace_call(const char* name, size_t start,
                                                    int exceptions) {
  const int error = errno;
  FILE* file = unfold_file();
  const struct unfold_frame frame = {unfold_self.process, unfold_self.depth++, exceptions, start};
  if (file != NULL) {
    fputs("{\"event\": \"call\", \"name\": ", file);
    unfold_write_string(file, name);
    unfold_write_list(file, start, 1);
    unfold_write_list(file, start, 0);
    unfold_end_event(file);
  }
  unfold_cut_values(start);
  errno = error;
  return frame;
}

UNFOLD_SHARED void unfold_trace_return(const struct unfold_frame* frame, int exceptions) {
  const int error = errno;
  while (frame->process == getpid() && unfold_self.depth > frame->depth) {
    FILE* file = unfold_self.file;
    const int was_jumped_over = --unfold_self.depth > frame->depth;
    if (file == NULL) continue;
    fputs("{\"event\": \"return\"", file);
    if (was_jumped_over) {
      fputs(", \"unfinished\": true", file);
    } else if (exceptions > frame->exceptions) {
      fputs(", \"threw\": \"\"", file);
    } else if (unfold_values.size > frame->result) {
      fputs(", \"value\": ", file);
      unfold_write_string(file, unfold_values.bytes + frame->result);
    }
    unfold_end_event(file);
  }
  unfold_cut_values(frame->result);
  errno = error;
}

UNFOLD_SHARED __attribute__((format(printf, 1, 2))) void unfold_trace_note(const char* format,
                                                                           ...) {
  const int error = errno;
  char text[1024];
  FILE* file;
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  va_end(values);
  if ((file = unfold_file()) != NULL) {
    fputs("{\"event\": \"move\", \"text\": ", file);
    unfold_write_string(file, text);
    unfold_end_event(file);
  }
  errno = error;
}

/* The user names each value, and so vouches that a `char*` is a string. */
UNFOLD_SHARED void unfold_put_char_pointer(const char* pointer) {
  unfold_put_string(pointer, (size_t)-1);
}

/* For C, where a value of any type can be passed only through `...`. */
UNFOLD_SHARED void unfold_put_any(int kind, ...) {
  va_list value;
  va_start(value, kind);
  switch (kind) {
    case 'b': unfold_put_bool(va_arg(value, int)); break;
    case 'c': unfold_put_char((char)va_arg(value, int)); break;
    case 'i': unfold_put_signed(va_arg(value, int)); break;
    case 'l': unfold_put_signed(va_arg(value, long)); break;
    case 'q': unfold_put_signed(va_arg(value, long long)); break;
    case 'I': unfold_put_unsigned(va_arg(value, unsigned)); break;
    case 'L': unfold_put_unsigned(va_arg(value, unsigned long)); break;
    case 'Q': unfold_put_unsigned(va_arg(value, unsigned long long)); break;
    case 'f': unfold_put_float((float)va_arg(value, double)); break;
    case 'd': unfold_put_double(va_arg(value, double)); break;
    case 'D': unfold_put_double((double)va_arg(value, long double)); break;
    case 's': unfold_put_char_pointer(va_arg(value, const char*)); break;
    case 'p': unfold_put_pointer(va_arg(value, const void*)); break;
    default: unfold_put_unknown();
  }
  va_end(value);
}

#ifdef __cplusplus
}

namespace unfold_probe {
template <class T>
T keep(const unfold_frame& frame, T&& result) {
  unfold_cut_values(frame.result);
  unfold_probe::put(result);
  unfold_end_value();
  return static_cast<T&&>(result);
}
}  // namespace unfold_probe

#define UNFOLD_RESULT(...) ::unfold_probe::keep(unfold_call, (__VA_ARGS__))
#define UNFOLD_PUT(value) ::unfold_probe::put(value)
#ifdef __cpp_lib_uncaught_exceptions
#define UNFOLD_EXCEPTIONS std::uncaught_exceptions()
#else
#define UNFOLD_EXCEPTIONS std::uncaught_exception()
#endif

#else /* C */

/* clang-format off */
#define UNFOLD_RESULT(...) __extension__({                \
    const __auto_type unfold_result = (__VA_ARGS__);      \
    unfold_cut_values(unfold_call.result);                \
    UNFOLD_PUT(unfold_result);                            \
    unfold_end_value();                                   \
    unfold_result; })
#define UNFOLD_PUT(value) unfold_put_any(__extension__ _Generic((value),                    \
    _Bool: 'b', char: 'c', signed char: 'i', unsigned char: 'i', short: 'i',                \
    unsigned short: 'i', int: 'i', long: 'l', long long: 'q', unsigned: 'I',                \
    unsigned long: 'L', unsigned long long: 'Q', float: 'f', double: 'd', long double: 'D', \
    char*: 's', const char*: 's',                                                           \
    default: __builtin_classify_type(value) == __builtin_classify_type("") ? 'p' : '?'), value)
/* clang-format on */
#define UNFOLD_EXCEPTIONS 0
#endif

static inline void unfold_trace_leave(const struct unfold_frame* frame) {
  unfold_trace_return(frame, UNFOLD_EXCEPTIONS);
}

#define UNFOLD_ONE(a) unfold_put(#a), unfold_end_value(), UNFOLD_PUT(a), unfold_end_value(),
#define UNFOLD_1(a, ...) UNFOLD_ONE(a) __VA_OPT__(UNFOLD_TRACE_takes_at_most_eight_values, )
#define UNFOLD_2(a, ...) UNFOLD_ONE(a) __VA_OPT__(UNFOLD_1(__VA_ARGS__))
#define UNFOLD_3(a, ...) UNFOLD_ONE(a) __VA_OPT__(UNFOLD_2(__VA_ARGS__))
#define UNFOLD_4(a, ...) UNFOLD_ONE(a) __VA_OPT__(UNFOLD_3(__VA_ARGS__))
#define UNFOLD_5(a, ...) UNFOLD_ONE(a) __VA_OPT__(UNFOLD_4(__VA_ARGS__))
#define UNFOLD_6(a, ...) UNFOLD_ONE(a) __VA_OPT__(UNFOLD_5(__VA_ARGS__))
#define UNFOLD_7(a, ...) UNFOLD_ONE(a) __VA_OPT__(UNFOLD_6(__VA_ARGS__))
#define UNFOLD_8(a, ...) UNFOLD_ONE(a) __VA_OPT__(UNFOLD_7(__VA_ARGS__))

/* Traces the function that it is at the top of, with up to eight values. */
#define UNFOLD_TRACE(...)                                                                      \
  const size_t unfold_row_start = unfold_values.size;                                          \
  const struct unfold_frame unfold_call __attribute__((cleanup(unfold_trace_leave), unused)) = \
      (__VA_OPT__(UNFOLD_8(__VA_ARGS__, ))                                                     \
           unfold_trace_call(__func__, unfold_row_start, UNFOLD_EXCEPTIONS))
/* Adds a numbered leaf, such as a move, under the current call. It takes what printf does. */
#define UNFOLD_NOTE(...) unfold_trace_note(__VA_ARGS__)

#endif /* UNFOLD_VALUES_ONLY */
#endif /* UNFOLD_DECLARATIONS_ONLY */
#endif /* UNFOLD_OFF */
#endif /* UNFOLD_PROBE_H */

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
 * `unfold` records the values of the programs that it traces with this same code, in two halves:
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

/* Values, as the JSON of a saved trace: declarations. Each adds to the thread's own text. */

#ifdef __cplusplus
extern "C" {
#endif
/* The kinds are 'b'ool, 'c'har, 'i'nteger, 'u'nsigned, 'f'loating, 'p'ointer and 'a'rray. Any other
 * is written by `put`, if there is one: an 'e'numeration, an 'o'bject, or one that is 'v'irtual. */
struct unfold_type {
  char kind;
  __SIZE_TYPE__ size; /* 0 for void, a function or an incomplete type */
  const struct unfold_type* element;
  void (*put)(const void* object, const struct unfold_type* type);
  const void* detail;
};

/* How the program uses a pointer, which tells an array from a single object. */
enum { unfold_subscripts = 3, unfold_single = 4 };

/* A sequence that is being written. */
struct unfold_items {
  __SIZE_TYPE__ index, next, count;
  int can_jump, is_grid, hints;
  unsigned long sequences_before;
};

void unfold_put(const char* json);
void unfold_put_object(const void* object, const struct unfold_type* type);
void unfold_put_text(const char* letters, __SIZE_TYPE__ size);
void unfold_put_pointer(const void* address, const struct unfold_type* element);
void unfold_put_field(const char* name, const void* object, const struct unfold_type* type,
                      int hints);
void unfold_put_unknown(const char* why);
void unfold_hint(int hints);
struct unfold_items unfold_open_items(__SIZE_TYPE__ count, int can_jump);
/* Moves `index` to the next item that is worth keeping. If there is none, ends the sequence. */
int unfold_next_item(struct unfold_items* items);
#ifdef __cplusplus
}

/* No user-defined conversion or operator<< is ever called, since it might have effects. */
namespace unfold_probe {

/* Of the overloads that fit a type, the one of highest rank is chosen. */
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

template <class T, class = void>
struct Described {
  static const unfold_type type;
};
template <class T>
struct Type : Described<T> {};
template <class T>
struct Type<const T> : Type<T> {};

template <class T>
const unfold_type* type_of(const T&) {
  return &Type<T>::type;
}

template <class T>
void put(const T& value) {
  unfold_put_object((const void*)__builtin_addressof(value), &Type<T>::type);
}

template <class Iterator>
bool jump(Iterator& item, long steps, Rank<1>, char (*)[sizeof(item += 1)] = 0) {
  item += steps;
  return true;
}
template <class Iterator>
bool jump(Iterator& item, long steps, Rank<0>) {
  if (steps > 0) ++item;
  return false;
}

template <class T>
__SIZE_TYPE__ count(const T& items, Rank<1>, char (*)[sizeof(items.size())] = 0) {
  return items.size();
}
template <class T>
__SIZE_TYPE__ count(const T& items, Rank<0>) {
  __SIZE_TYPE__ size = 0;
  for (typename T::const_iterator item = items.begin(); item != items.end(); ++item) ++size;
  return size;
}

template <class Iterator>
void put_items(Iterator item, __SIZE_TYPE__ size) {
  unfold_items items = unfold_open_items(size, unfold_probe::jump(item, 0, Rank<1>()));
  for (__SIZE_TYPE__ at = 0; unfold_next_item(&items); at = items.index) {
    unfold_probe::jump(item, (long)(items.index - at), Rank<1>());
    unfold_probe::put(*item);
  }
}

template <class Pair>
void put_pair(const Pair& pair) {
  unfold_put("[");
  unfold_probe::put(pair.first);
  unfold_put(",");
  unfold_probe::put(pair.second);
  unfold_put("]");
}

inline void put_letters(const char* letters, __SIZE_TYPE__ size) { unfold_put_text(letters, size); }
template <class Letter>
void put_letters(const Letter* letters, __SIZE_TYPE__ size) {
  unfold_probe::put_items(letters, size);
}

template <class T>
struct Adaptor : T {
  static const typename T::container_type& inside(const T& adaptor) { return adaptor.*&Adaptor::c; }
};
template <class T>
const char* ending(const T&, Rank<0>) {
  return ",\"type\":\"stack\"}";
}
template <class T>
const char* ending(const T& queue, Rank<1>, char (*)[sizeof(queue.front())] = 0) {
  return ",\"type\":\"queue\"}";
}
template <class T>
const char* ending(const T&, Rank<1>, typename T::value_compare* = 0) {
  return ",\"type\":\"priority_queue\"}";
}

template <class T>
void show(const T&, Rank<0>) {
  unfold_put_unknown("");
}
template <class T>
void show(const T& value, Rank<1>, typename If<__is_enum(T)>::type* = 0) {
  unfold_probe::put((long long)value);
}
template <class T>
void show(const T&, Rank<1>, char (*)[sizeof(&T::operator())] = 0) {
  unfold_put_unknown("function");
}
template <class T>
void show(const T&, Rank<1>, typename T::pos_type* = 0) {
  unfold_put_unknown("stream");
}
template <class T>
void show(const T& items, Rank<2>, typename T::iterator* = 0, typename T::size_type* = 0) {
  unfold_probe::put_items(items.begin(), unfold_probe::count(items, Rank<1>()));
}
template <class T>
void show(const T& set, Rank<3>, typename T::iterator* = 0, typename T::key_type* = 0) {
  unfold_put("{\"set\":");
  unfold_probe::put_items(set.begin(), set.size());
  unfold_put("}");
}
template <class T>
void show(const T& map, Rank<4>, typename T::const_iterator* = 0, typename T::mapped_type* = 0) {
  unfold_put("{\"map\":");
  typename T::const_iterator entry = map.begin();
  for (unfold_items items = unfold_open_items(map.size(), 0); unfold_next_item(&items); ++entry) {
    unfold_probe::put_pair(*entry);
  }
  unfold_put("}");
}
template <class T>
void show(const T& text, Rank<5>, typename T::iterator* = 0, typename T::traits_type* = 0) {
  unfold_probe::put_letters(text.data(), text.size());
}
template <class T>
void show(const T& pair, Rank<6>, typename T::first_type* = 0, typename T::second_type* = 0) {
  unfold_put("{\"tuple\":");
  unfold_probe::put_pair(pair);
  unfold_put("}");
}
template <class T>
void show(const T& adaptor, Rank<7>, typename T::container_type* = 0, typename T::size_type* = 0) {
  unfold_put("{\"list\":");
  unfold_probe::put_items(Adaptor<T>::inside(adaptor).begin(), adaptor.size());
  unfold_put(unfold_probe::ending(adaptor, Rank<1>()));
}

#if __cplusplus >= 201103L
template <class T>
void put_pointer(T* pointer) {
  unfold_probe::put(pointer);
}
template <class T, class = typename T::element_type>
auto show(const T& owner, Rank<8>) -> decltype(unfold_probe::put_pointer(owner.get())) {
  unfold_hint(unfold_single);
  unfold_probe::put_pointer(owner.get());
}
template <class T, class = typename T::element_type>
auto show(const T& owner, Rank<9>) -> decltype(owner[0], unfold_probe::put_pointer(owner.get())) {
  unfold_hint(1);
  unfold_probe::put_pointer(owner.get());
}
template <class T, class = typename T::element_type>
auto show(const T& watcher, Rank<8>) -> decltype(void(watcher.expired())) {
  unfold_probe::put(watcher.lock());
}
template <class T, class = typename T::iterator_category>
auto show(const T& iterator, Rank<8>) -> decltype(unfold_probe::put_pointer(iterator.base())) {
  unfold_probe::put_pointer(iterator.base());
}
template <class T>
auto show(const T& optional, Rank<9>) -> decltype(optional.has_value(), void(*optional)) {
  optional.has_value() ? unfold_probe::put(*optional) : unfold_put("{\"word\":\"nullopt\"}");
}
template <class T>
auto show(const T& bits, Rank<9>) -> decltype(bits.to_ulong(), void(bits.test(0))) {
  for (auto items = unfold_open_items(bits.size(), 1); unfold_next_item(&items);) {
    unfold_put(bits[items.index] ? "1" : "0");
  }
}

template <int>
void get(); /* lets `get<index>` below be read as a template, and found beside the tuple */
template <int index, int size>
struct Tuple {
  template <class T>
  static void put(const T& tuple) {
    if (index > 0) unfold_put(",");
    unfold_probe::put(get<index>(tuple));
    Tuple<index + 1, size>::put(tuple);
  }
};
template <int size>
struct Tuple<size, size> {
  template <class T>
  static void put(const T&) {}
};
template <template <class...> class T, class... Parts>
auto show(const T<Parts...>& tuple, Rank<1>) -> decltype(void(tuple_cat(T<Parts...>(tuple)))) {
  unfold_put("{\"tuple\":[");
  Tuple<0, sizeof...(Parts)>::put(tuple);
  unfold_put("]}");
}
#endif

/* A class that has `unfold_shown` also has `unfold_fields`, which puts them and gives its name. */
template <class T>
void show(const T& object, Rank<10>, typename T::unfold_shown* = 0) {
  unfold_put("{\"record\":{");
  const char* name = object.unfold_fields(0);
  unfold_put("},\"type\":\"");
  unfold_put(name);
  unfold_put("\"}");
}

template <class T, class Enabled>
const unfold_type Described<T, Enabled>::type = {'?', 0, 0, 0, 0};

template <class T>
struct Described<T, typename If<(sizeof(T) > 0)>::type> {
  static void put(const void* object, const unfold_type*) {
    unfold_probe::show(*(const T*)object, Rank<10>());
  }
  static const unfold_type type;
};
template <class T>
const unfold_type Described<T, typename If<(sizeof(T) > 0)>::type>::type = {
    __is_polymorphic(T) ? 'v' : 'o', sizeof(T), 0, &put, 0};

template <char kind, __SIZE_TYPE__ size, class Element = void>
struct Plain {
  static const unfold_type type;
};
template <char kind, __SIZE_TYPE__ size, class Element>
const unfold_type Plain<kind, size, Element>::type = {kind, size, &Type<Element>::type, 0, 0};

template <class T>
struct Type<T*> : Plain<'p', sizeof(T*), T> {};
template <class T, __SIZE_TYPE__ size>
struct Type<T[size]> : Plain<'a', sizeof(T) * size, T> {};
template <class T, __SIZE_TYPE__ size>
struct Type<const T[size]> : Type<T[size]> {};
#define UNFOLD_SCALAR(Scalar, kind) \
  template <>                       \
  struct Type<Scalar> : Plain<kind, sizeof(Scalar)> {};
UNFOLD_SCALAR(bool, 'b')
UNFOLD_SCALAR(char, 'c')
UNFOLD_SCALAR(signed char, 'i')
UNFOLD_SCALAR(wchar_t, 'i')
UNFOLD_SCALAR(short, 'i')
UNFOLD_SCALAR(int, 'i')
UNFOLD_SCALAR(long, 'i')
UNFOLD_SCALAR(long long, 'i')
UNFOLD_SCALAR(unsigned char, 'u')
UNFOLD_SCALAR(unsigned short, 'u')
UNFOLD_SCALAR(unsigned, 'u')
UNFOLD_SCALAR(unsigned long, 'u')
UNFOLD_SCALAR(unsigned long long, 'u')
UNFOLD_SCALAR(float, 'f')
UNFOLD_SCALAR(double, 'f')
UNFOLD_SCALAR(long double, 'f')
#ifdef __SIZEOF_INT128__
UNFOLD_SCALAR(__int128_t, 'i')
UNFOLD_SCALAR(__uint128_t, 'u')
#endif
#if __cplusplus >= 201103L
UNFOLD_SCALAR(decltype(nullptr), 'n')
#endif
#undef UNFOLD_SCALAR

}  // namespace unfold_probe
#endif /* __cplusplus */

#ifndef UNFOLD_DECLARATIONS_ONLY

/* Values: definitions. In a project they are weak, so that all of its files share them. */

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef UNFOLD_VALUES_ONLY
#define UNFOLD_SHARED
#else
#define UNFOLD_SHARED __attribute__((weak))
#endif
#ifdef __cplusplus
extern "C" {
#endif

enum { unfold_longest_text = 200, unfold_most_indexes = 6, unfold_identity_slots = 1 << 21 };

/* A sequence of more than `whole` items, or a side of a grid of more than `side`, keeps only its
 * `first` and `last` items, and those `around` each index. One value has at most `items` in all. */
struct unfold_bounds {
  size_t whole, side, first, last, around;
  long items;
};

struct unfold_row {
  size_t size;
  size_t value_start;
  struct unfold_bounds bounds;
  size_t indexes[unfold_most_indexes];
  int index_count;
  int hints;
  int depth; /* of the open sequences */
  unsigned long sequences;
  int is_partial; /* whether something has been left out */
  char bytes[1 << 16];
};
UNFOLD_SHARED __thread struct unfold_row unfold_values;

/* How many of these bytes, from the first, come before a run that was never given a value. */
size_t unfold_bytes_set(const void* object, size_t size, const struct unfold_type* type);

UNFOLD_SHARED void unfold_put_byte(char byte) {
  struct unfold_row* row = &unfold_values;
  if (row->size + 1 < sizeof row->bytes) row->bytes[row->size++] = byte;
}

UNFOLD_SHARED void unfold_put(const char* json) {
  while (*json != '\0') unfold_put_byte(*json++);
}

UNFOLD_SHARED void unfold_hint(int hints) { unfold_values.hints = hints; }

UNFOLD_SHARED void unfold_put_comma(void) {
  const char last = unfold_values.bytes[unfold_values.size - 1];
  if (last != '[' && last != '{') unfold_put_byte(',');
}

UNFOLD_SHARED void unfold_put_unknown(const char* why) {
  unfold_values.is_partial = 1;
  unfold_put("{\"unknown\":\"");
  unfold_put(why);
  unfold_put("\"}");
}

/* Each step is a stage of a longer run, in which less of a large value is kept. */
UNFOLD_SHARED void unfold_begin_value(int step) {
  static const struct unfold_bounds steps[] = {
      {64, 32, 32, 2, 3, 1200}, {32, 10, 2, 1, 1, 128}, {32, 4, 1, 1, 0, 32}};
  unfold_values.value_start = unfold_values.size;
  unfold_values.bounds = steps[step];
  unfold_values.hints = unfold_values.depth = 0;
}

UNFOLD_SHARED void unfold_end_value(void) {
  if (unfold_values.size + 1 < sizeof unfold_values.bytes) return;
  unfold_values.size = unfold_values.value_start;
  unfold_put_unknown("");
}

UNFOLD_SHARED void unfold_put_unsigned(unsigned long long number) {
  char digits[24];
  char* first = digits + sizeof digits - 1;
  *first = '\0';
  do {
    *--first = (char)('0' + number % 10);
  } while ((number /= 10) > 0);
  unfold_put(first);
}

UNFOLD_SHARED void unfold_put_signed(long long number) {
  if (number < 0) unfold_put_byte('-');
  unfold_put_unsigned(number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number);
}

#ifdef __SIZEOF_INT128__
UNFOLD_SHARED void unfold_put_wide(__uint128_t number, int is_signed) {
  if (is_signed && number >> 127 != 0) {
    unfold_put_byte('-');
    number = -number;
  }
  if (number >= 10) unfold_put_wide(number / 10, 0);
  unfold_put_byte((char)('0' + number % 10));
}
#endif

/* The fewest digits that read back as the same number. */
UNFOLD_SHARED void unfold_put_real(double number, int is_float) {
  int digits = is_float ? 6 : 15;
  char text[32];
  char* comma;
  do {
    snprintf(text, sizeof text, "%.*g", digits, number);
  } while ((is_float ? strtof(text, NULL) : strtod(text, NULL)) != number && ++digits <= 17);
  if ((comma = strchr(text, ',')) != NULL) *comma = '.'; /* the program's locale may have one */
  if (strchr(text, 'n') != NULL) unfold_put("{\"word\":\"");
  unfold_put(text);
  if (strchr(text, 'n') != NULL) unfold_put("\"}");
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

/* Quotes the characters in about the first `most` bytes, and returns how many bytes they took. A
 * byte that is no character is spelled out, as \xff. */
UNFOLD_SHARED size_t unfold_put_quoted(const char* letters, size_t size, size_t most) {
  size_t index = 0;
  unfold_put_byte('"');
  while (index < size && index < most) {
    const unsigned char first = (unsigned char)letters[index];
    size_t length = unfold_character_size((const unsigned char*)letters + index, size - index);
    if (length == 0 || first < ' ' || first == '"' || first == '\\') {
      unfold_put(length == 0 ? "\\\\x" : "\\u00");
      unfold_put_byte("0123456789abcdef"[first / 16]);
      unfold_put_byte("0123456789abcdef"[first % 16]);
      ++index;
    } else {
      while (length-- > 0) unfold_put_byte(letters[index++]);
    }
  }
  unfold_put_byte('"');
  return index;
}

UNFOLD_SHARED void unfold_put_text(const char* letters, size_t size) {
  const int is_long = size > unfold_longest_text;
  if (is_long) unfold_put("{\"text\":");
  size -= unfold_put_quoted(letters, size, unfold_longest_text);
  if (!is_long) return;
  unfold_values.is_partial = 1;
  unfold_put(",\"cut\":");
  unfold_put_unsigned(size);
  unfold_put_byte('}');
}

UNFOLD_SHARED void unfold_put_char(char letter) {
  if ((unsigned char)letter >= 0x80) {
    unfold_put_signed(letter);
    return;
  }
  unfold_put("{\"char\":");
  unfold_put_quoted(&letter, 1, 1);
  unfold_put_byte('}');
}

/* Addresses differ from run to run, so objects are numbered as they are first seen. Any key but 0
 * stands for one. The number is 0 once there are too many. */
UNFOLD_SHARED unsigned unfold_identity(size_t key) {
  static struct {
    size_t key;
    unsigned number;
  } slots[unfold_identity_slots];
  static unsigned count;
  size_t slot = (size_t)(key * 0x9E3779B97F4A7C15ULL >> 40) % unfold_identity_slots;
  for (;; slot = (slot + 1) % unfold_identity_slots) {
    size_t found = __atomic_load_n(&slots[slot].key, __ATOMIC_RELAXED);
    if (found == 0) {
      if (__atomic_load_n(&count, __ATOMIC_RELAXED) > unfold_identity_slots / 4 * 3) return 0;
      if (__atomic_compare_exchange_n(&slots[slot].key, &found, key, 0, __ATOMIC_RELAXED,
                                      __ATOMIC_RELAXED)) {
        const unsigned number = __atomic_add_fetch(&count, 1, __ATOMIC_RELAXED);
        __atomic_store_n(&slots[slot].number, number, __ATOMIC_RELAXED);
        return number;
      }
    }
    if (found == key) return __atomic_load_n(&slots[slot].number, __ATOMIC_RELAXED);
  }
}

/* For an object that is not written out here. */
UNFOLD_SHARED void unfold_put_reference(unsigned identity) {
  if (identity == 0) {
    unfold_put_unknown("");
    return;
  }
  unfold_values.is_partial = 1;
  unfold_put("{\"ref\":");
  unfold_put_unsigned(identity);
  unfold_put_byte('}');
}

UNFOLD_SHARED struct unfold_items unfold_open_items(size_t count, int can_jump) {
  struct unfold_row* row = &unfold_values;
  const int subscripts = row->hints & unfold_subscripts;
  struct unfold_items items = {0, 0, count, can_jump, row->depth > 0, 0, 0};
  items.hints = subscripts > 0 ? subscripts - 1 : 0;
  items.sequences_before = ++row->sequences;
  ++row->depth;
  unfold_put_byte('[');
  return items;
}

/* The first item, from the next one on, that is within the bounds. */
UNFOLD_SHARED size_t unfold_first_kept(const struct unfold_items* items) {
  const struct unfold_row* row = &unfold_values;
  const struct unfold_bounds* bounds = &row->bounds;
  size_t kept = items->count - bounds->last;
  int which;
  if (bounds->items <= 0 || row->depth > 32 || row->size > sizeof row->bytes / 4 * 3) {
    return items->count;
  }
  if (items->count <= (items->is_grid ? bounds->side : bounds->whole)) return items->next;
  if (items->next * (items->is_grid ? 4 : 1) < bounds->first) return items->next;
  if (!items->can_jump) return items->count;
  for (which = 0; which < row->index_count; ++which) {
    const size_t index = row->indexes[which];
    if (index + bounds->around < items->next || index >= kept + bounds->around) continue;
    kept = index > bounds->around ? index - bounds->around : 0;
  }
  return kept > items->next ? kept : items->next;
}

UNFOLD_SHARED int unfold_next_item(struct unfold_items* items) {
  struct unfold_row* row = &unfold_values;
  if (items->next == 1 && row->sequences != items->sequences_before) items->is_grid = 1;
  items->index = unfold_first_kept(items);
  if (items->index > items->next) {
    row->is_partial = 1;
    unfold_put_comma();
    unfold_put("{\"cut\":");
    unfold_put_unsigned(items->index - items->next);
    unfold_put_byte('}');
  }
  if (items->index == items->count) {
    unfold_put_byte(']');
    --row->depth;
    return 0;
  }
  unfold_put_comma();
  items->next = items->index + 1;
  row->hints = items->hints;
  --row->bounds.items;
  return 1;
}

/* Whether a row of characters is a string, and not cells that each mean something. */
UNFOLD_SHARED int unfold_is_text(const char* letters, size_t length, size_t size) {
  size_t index;
  if (length > 0 && unfold_values.depth == 0) return 1;
  for (index = length; index < size && index < length + 64; ++index) {
    if (letters[index] != '\0') return 0;
  }
  return length < size || length == 0;
}

UNFOLD_SHARED void unfold_put_array(const char* cells, size_t count,
                                    const struct unfold_type* element) {
  struct unfold_items items;
  /* A long array is seldom full, and the cells past the last that was set are no part of it. */
  if (count >= 10 || element->kind == 'c') {
    const size_t set = unfold_bytes_set(cells, count * element->size, element);
    count = (set + element->size - 1) / element->size;
  }
  if (element->kind == 'c') {
    const char* end = (const char*)memchr(cells, '\0', count);
    const size_t length = end != NULL ? (size_t)(end - cells) : count;
    if (unfold_is_text(cells, length, count)) {
      unfold_put_text(cells, length);
      return;
    }
  }
  for (items = unfold_open_items(count, 1); unfold_next_item(&items);) {
    unfold_put_object(cells + items.index * element->size, element);
  }
}

UNFOLD_SHARED long long unfold_integer_at(const void* object, size_t size, int is_signed) {
  switch (size) {
    case 1: return is_signed ? *(const signed char*)object : *(const unsigned char*)object;
    case 2: return is_signed ? *(const short*)object : *(const unsigned short*)object;
    case 4: return is_signed ? (long long)*(const int*)object : *(const unsigned*)object;
    default: return *(const long long*)object;
  }
}

UNFOLD_SHARED void unfold_put_number(const void* object, const struct unfold_type* type) {
  const size_t size = type->size;
  if (type->kind == 'f') {
    unfold_put_real(size == sizeof(float)    ? *(const float*)object
                    : size == sizeof(double) ? *(const double*)object
                                             : (double)*(const long double*)object,
                    size == sizeof(float));
#ifdef __SIZEOF_INT128__
  } else if (size > sizeof(long long)) {
    unfold_put_wide(*(const __uint128_t*)object, type->kind == 'i');
#endif
  } else if (type->kind == 'i') {
    unfold_put_signed(unfold_integer_at(object, size, 1));
  } else {
    unfold_put_unsigned((unsigned long long)unfold_integer_at(object, size, 0));
  }
}

UNFOLD_SHARED void unfold_put_object(const void* object, const struct unfold_type* type) {
  if (type->size == 0) {
    unfold_put_unknown("");
  } else if (type->kind == 'a') {
    const size_t size = type->element->size;
    unfold_put_array((const char*)object, size == 0 ? 0 : type->size / size, type->element);
  } else if (type->put != NULL) {
    type->put(object, type);
  } else if (unfold_bytes_set(object, type->size, type) == 0) {
    unfold_put_unknown("unset");
  } else {
    switch (type->kind) {
      case 'b': unfold_put(*(const char*)object != 0 ? "true" : "false"); break;
      case 'c': unfold_put_char(*(const char*)object); break;
      case 'n': unfold_put("null"); break;
      case 'p': unfold_put_pointer(*(const void* const*)object, type->element); break;
      default: unfold_put_number(object, type);
    }
  }
}

UNFOLD_SHARED void unfold_put_field(const char* name, const void* object,
                                    const struct unfold_type* type, int hints) {
  unfold_put_comma();
  unfold_put_byte('"');
  unfold_put(name);
  unfold_put("\":");
  unfold_values.hints = hints;
  unfold_put_object(object, type);
}

#ifdef __cplusplus
}
#endif

#ifndef UNFOLD_VALUES_ONLY

/* The saved trace. The row is a stack of texts, each ended by a NUL, as an argument may itself make
 * a call. */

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
  fputs("{\"format\": \"unfold-trace\", \"version\": 2, \"language\": \"c\"}\n", file);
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

UNFOLD_SHARED void unfold_push_text(const char* text) {
  unfold_put_quoted(text, strlen(text), sizeof unfold_values.bytes / 16);
  unfold_put_byte('\0');
}

UNFOLD_SHARED void unfold_write_text(FILE* file, const char* text) {
  const size_t start = unfold_values.size;
  unfold_push_text(text);
  fputs(unfold_values.bytes + start, file);
  unfold_values.size = start;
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
      fputs(unfold_values.bytes + start, file);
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
    unfold_write_text(file, name);
    unfold_write_list(file, start, 1);
    unfold_write_list(file, start, 0);
    unfold_end_event(file);
  }
  unfold_values.size = start;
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
      fputs(", \"threw\": {\"word\": \"\"}", file);
    } else if (unfold_values.size > frame->result) {
      fputs(", \"value\": ", file);
      fputs(unfold_values.bytes + frame->result, file);
    }
    unfold_end_event(file);
  }
  unfold_values.size = frame->result;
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
    unfold_write_text(file, text);
    unfold_end_event(file);
  }
  errno = error;
}

/* In a project nothing is known of which memory is set or alive. */
UNFOLD_SHARED size_t unfold_bytes_set(const void* object, size_t size,
                                      const struct unfold_type* type) {
  return size;
}

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define UNFOLD_IS_SANITIZED
#endif
#endif
#if defined(UNFOLD_IS_SANITIZED) || defined(__SANITIZE_ADDRESS__)
int __asan_address_is_poisoned(const volatile void* address);
#define UNFOLD_IS_FORBIDDEN(address) __asan_address_is_poisoned(address)
#else
#define UNFOLD_IS_FORBIDDEN(address) 0
#endif

/* The system tries each page first: writing from a bad address fails, where reading would crash. */
UNFOLD_SHARED void unfold_put_string(const char* letters) {
  const char* end = letters;
  int ends[2];
  int is_readable = 0;
  if (pipe(ends) != 0) {
    unfold_put_unknown("");
    return;
  }
  for (; !UNFOLD_IS_FORBIDDEN(end); ++end) {
    char byte;
    const int is_new_page = end == letters || (size_t)end % 4096 == 0;
    if (is_new_page && (write(ends[1], end, 1) != 1 || read(ends[0], &byte, 1) != 1)) break;
    is_readable = 1;
    if (*end == '\0') break;
  }
  close(ends[0]);
  close(ends[1]);
  is_readable ? unfold_put_text(letters, (size_t)(end - letters)) : unfold_put_unknown("wild");
}

/* The user names each value, and so says that a `char*` is a string. No other is followed. */
UNFOLD_SHARED void unfold_put_pointer(const void* address, const struct unfold_type* element) {
  if (address == NULL) {
    unfold_put("null");
  } else if (element->kind == 'c') {
    unfold_put_string((const char*)address);
  } else {
    unfold_put_reference(unfold_identity((size_t)address));
  }
}

UNFOLD_SHARED void unfold_push_object(const void* object, const struct unfold_type* type) {
  const int error = errno;
  unfold_begin_value(0);
  unfold_put_object(object, type);
  unfold_end_value();
  unfold_put_byte('\0');
  errno = error;
}

UNFOLD_SHARED void unfold_put_any(const void* object, const struct unfold_type* type) {
  va_list* value = (va_list*)object;
  const struct unfold_type pointee = {type->kind == 's' ? 'c' : '?', 0, NULL, NULL, NULL};
  switch (type->kind) {
    case 'b': unfold_put(va_arg(*value, int) ? "true" : "false"); break;
    case 'c': unfold_put_char((char)va_arg(*value, int)); break;
    case 'i': unfold_put_signed(va_arg(*value, int)); break;
    case 'l': unfold_put_signed(va_arg(*value, long)); break;
    case 'q': unfold_put_signed(va_arg(*value, long long)); break;
    case 'I': unfold_put_unsigned(va_arg(*value, unsigned)); break;
    case 'L': unfold_put_unsigned(va_arg(*value, unsigned long)); break;
    case 'Q': unfold_put_unsigned(va_arg(*value, unsigned long long)); break;
    case 'f':
    case 'd': unfold_put_real(va_arg(*value, double), type->kind == 'f'); break;
    case 'D': unfold_put_real((double)va_arg(*value, long double), 0); break;
    case 's':
    case 'p': unfold_put_pointer(va_arg(*value, const void*), &pointee); break;
    default: unfold_put_unknown("");
  }
}

/* For C, where a value of any type can be passed only through `...`. */
UNFOLD_SHARED void unfold_push_any(int kind, ...) {
  const struct unfold_type type = {(char)kind, 1, NULL, unfold_put_any, NULL};
  va_list value;
  va_start(value, kind);
  unfold_push_object(&value, &type);
  va_end(value);
}

#ifdef __cplusplus
}

namespace unfold_probe {
template <class T>
void push(const T& value) {
  unfold_push_object((const void*)__builtin_addressof(value), &Type<T>::type);
}

template <class T>
T keep(const unfold_frame& frame, T&& result) {
  unfold_values.size = frame.result;
  unfold_probe::push(result);
  return static_cast<T&&>(result);
}
}  // namespace unfold_probe

#define UNFOLD_RESULT(...) ::unfold_probe::keep(unfold_call, (__VA_ARGS__))
#define UNFOLD_PUSH(value) ::unfold_probe::push(value)
#ifdef __cpp_lib_uncaught_exceptions
#define UNFOLD_EXCEPTIONS std::uncaught_exceptions()
#else
#define UNFOLD_EXCEPTIONS std::uncaught_exception()
#endif

#else /* C */

/* clang-format off */
#define UNFOLD_RESULT(...) __extension__({                \
    const __auto_type unfold_result = (__VA_ARGS__);      \
    unfold_values.size = unfold_call.result;              \
    UNFOLD_PUSH(unfold_result);                            \
    unfold_result; })
#define UNFOLD_PUSH(value) unfold_push_any(__extension__ _Generic((value),                  \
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

#define UNFOLD_ONE(a) unfold_push_text(#a), UNFOLD_PUSH(a),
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

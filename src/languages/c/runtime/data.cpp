// A value's objects are found breadth-first, so that the nearest are the ones kept, and each is
// written apart. A mark stands where one belongs, until the pieces are put together.
#define UNFOLD_VALUES_ONLY
#include "unfold/languages/c/runtime/data.hpp"

#include <algorithm>
#include <utility>

#include <sys/syscall.h>
#include <unistd.h>

#include "unfold/languages/c/runtime/blocks.hpp"
#include "unfold/languages/c/runtime/log.hpp"

namespace unfold::capture {
namespace {

/// Followed by the object's place in the queue. JSON has no such byte.
constexpr char object_mark = '\1';

/// What may be given an identity, each allowing more than the last.
enum class Identify : std::uint8_t { containers, strings_too, anything };

struct Object {
  const char* address;
  const unfold_type* type;  ///< of its items, if it is an array
  bool is_array;
  std::size_t count, at;
  Block block;
  Identify identify;
  int hints;
  unsigned identity;
  std::size_t begin, end;  ///< its text in the row
  bool is_placed;
};

struct Reading {
  int step;  ///< of the bounds
  int count;
  bool may_be_unset;
  bool gave_identity;
  std::uintptr_t expected_end;  ///< of an array that a pointer may be just past
  std::uintptr_t last_end;
  Object objects[65];
};
thread_local constinit Reading reading{};

std::atomic<int> step_of_run;

struct Derived {
  const char* name;
  const unfold_type* type;
};
Derived derived_types[256];
std::size_t derived_count;

std::uintptr_t number_of(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

unsigned identity_of(const void* address, const Block& block, std::size_t size, bool is_array) {
  const std::uint64_t rest = std::uint64_t{block.serial} << 32 | size << 1 | (is_array ? 1 : 0);
  return unfold_identity(number_of(address) ^ (rest * 0xBF58476D1CE4E5B9 & ~std::uint64_t{0} << 1));
}

void enqueue(Object object) {
  constexpr int most_nodes[] = {64, 4, 1};
  object.identity = identity_of(object.address, object.block, object.type->size, object.is_array);
  int place = 0;
  while (place < reading.count && (reading.objects[place].identity != object.identity ||
                                   reading.objects[place].at != object.at)) {
    ++place;
  }
  const bool began_with_box = reading.count > 0 && reading.objects[0].type->kind == 'p';
  if (object.identity == 0 || place == most_nodes[reading.step] + (began_with_box ? 1 : 0)) {
    return unfold_put_reference(object.identity);
  }
  if (place == reading.count) reading.objects[reading.count++] = object;
  unfold_put_byte(object_mark);
  unfold_put_byte(static_cast<char>(place));
}

/// The C++ ABI keeps a whole object's offset and type just before its virtual functions.
void find_dynamic_type(Object& object) {
  const unfold_type* found = nullptr;
  survives([&] {
    const auto* table = *reinterpret_cast<const char* const* const* const*>(object.address);
    for (const Derived& derived : std::span(derived_types, derived_count)) {
      if (strcmp(derived.name, table[-1][1]) != 0) continue;
      object.address += reinterpret_cast<std::intptr_t>(table[-2]);
      object.type = found = derived.type;
    }
  });
  if (found == nullptr) unfold_values.is_partial = 1;
}

void put_single(const void* address, const unfold_type* type, const Block& block,
                Identify identify) {
  Object object{.address = static_cast<const char*>(address),
                .type = type,
                .block = block,
                .identify = identify,
                .hints = unfold_values.hints & ~unfold_single};
  if (type->kind == 'v') find_dynamic_type(object);
  if (type->kind == 'a' && type->element->size > 0) {
    object.type = type->element;
    object.is_array = true;
    object.count = type->size / type->element->size;
  }
  enqueue(object);
}

/// `cmp` for `_Z3cmpii` or `_ZN4util3cmpEii`.
void put_function_name(const char* symbol) {
  std::string_view name = symbol;
  if (name.starts_with("_ZZ")) {
    name = "lambda";
  } else if (name.starts_with("_Z")) {
    const char* next = symbol + strcspn(symbol, "123456789");
    do {
      char* letters = nullptr;
      const std::size_t length = strtoul(next, &letters, 10);
      name = {letters, strnlen(letters, length)};
      next = name.end();
    } while (symbol[2] == 'N' && *next >= '1' && *next <= '9');
  }
  unfold_put("{\"word\":");
  unfold_put_quoted(name.data(), name.size(), unfold_longest_text);
  unfold_put_byte('}');
}

/// For an address that is in no block.
void put_stray(const void* pointer, const unfold_type* element) {
  const std::uintptr_t address = number_of(pointer);
  const auto page = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
  unsigned char resident = 0;
  if (element->kind == 'c' && is_constant(address)) {
    const char* literal = static_cast<const char*>(pointer);
    unfold_put_text(literal, strlen(literal));
  } else if (const char* symbol = function_at(address)) {
    put_function_name(symbol);
  } else if (syscall(SYS_mincore, address / page * page, 1, &resident) != 0 && errno == ENOMEM) {
    unfold_put_unknown("wild");
  } else {
    unfold_put_reference(unfold_identity(address));
  }
}

/// A pointer just past an array's end belongs to it, unless it is more likely to start the next.
Block block_for(std::uintptr_t address, int hints) {
  const bool is_expected = address == reading.expected_end && (hints & unfold_walks) != 0;
  const bool is_bound = address == reading.last_end && (hints & unfold_bounds_it) != 0;
  const Block block = block_at(is_expected || is_bound ? address - 1 : address);
  return block || is_constant(address) ? block : block_at(address - 1);
}

void put_in_block(const char* pointer, const unfold_type* element, const Block& whole) {
  const int hints = unfold_values.hints;
  const std::uintptr_t address = number_of(pointer);
  const bool is_plain = element->put == nullptr || element->kind == 'e';
  const bool is_indexed = (hints & unfold_subscripts) != 0;
  const Block block = is_plain || is_indexed ? narrowed(whole, address) : whole;
  const std::size_t before = (address - block.start) / element->size;
  const std::size_t after = (block.end() - address) / element->size;
  const bool is_an_end = (after == 0 && before > 0) ||
                         ((hints & unfold_bounds_it) != 0 && block.end() == reading.last_end);
  const bool has_many = before + after > 1;
  const bool seems_array = is_plain ? is_indexed || has_many : is_indexed && has_many;
  const bool is_array = is_an_end || (seems_array && (hints & unfold_single) == 0);
  const bool is_top = reading.count == 0 && unfold_values.depth == 0;
  if (!is_array) {
    // A block that is too small is a common mistake, and the program reads the object all the same.
    if (after == 0 && address != block.start) return unfold_put_unknown("wild");
    return put_single(pointer, element, whole, Identify::anything);
  }
  if (is_top) reading.last_end = block.end();
  Object array{pointer - before * element->size,
               element,
               true,
               before + after,
               before,
               whole,
               Identify::strings_too,
               hints};
  if (element->kind == 'c') {  // a string starts where the pointer is
    array = {pointer, element, true, after, 0, whole, Identify::strings_too, hints};
    if (!is_top || (hints & unfold_read_only) != 0) {
      const int depth = std::exchange(unfold_values.depth, 0);
      const bool outer =
          std::exchange(reading.may_be_unset, whole.state == Block::State::began_unset);
      unfold_put_array(pointer, after, element);
      reading.may_be_unset = outer;
      unfold_values.depth = depth;
      return;
    }
  }
  enqueue(array);
}

/// Gives the text that ends the row the object's identity, in the form that its kind has for that.
void identify(const Object& object) {
  unfold_row& row = unfold_values;
  const std::string_view text(row.bytes + object.begin, row.size - object.begin);
  const auto is = [&](auto... starts) { return (text.starts_with(starts) || ...); };
  const bool is_pointer = object.type->kind == 'p' && !object.is_array;
  const bool is_text = !is_pointer && is("\"", "{\"text");
  const bool is_box =
      is_pointer || !(is_text || is("[", "{\"rec", "{\"set", "{\"map", "{\"li", "{\"tu"));
  if ((is_box && object.identify < Identify::anything) ||
      (object.type->put != nullptr && is("{\"unknown")) ||
      (is_text && object.identify < Identify::strings_too)) {
    return;
  }
  if (is_box || !is("{")) {
    const std::string_view key = is_box ? "{\"box\":" : is_text ? "{\"text\":" : "{\"list\":";
    if (row.size + key.size() >= sizeof row.bytes) return unfold_put(key.data());
    memmove(row.bytes + object.begin + key.size(), text.data(), text.size());
    memcpy(row.bytes + object.begin, key.data(), key.size());
    row.size += key.size();
  } else {
    --row.size;
  }
  unfold_put(",\"id\":");
  unfold_put_unsigned(object.identity);
  if (object.at != 0) {
    unfold_put(",\"at\":");
    unfold_put_unsigned(object.at);
  }
  unfold_put_byte('}');
  reading.gave_identity = true;
}

template <typename Put>
void put_guarded(Put put) {
  const std::size_t start = unfold_values.size;
  unfold_values.depth = 0;
  if (survives(put)) return;
  unfold_values.size = start;
  unfold_put_unknown("wild");
}

void put_queued(Object& object) {
  object.begin = unfold_values.size;
  unfold_values.hints = object.hints;
  reading.may_be_unset = object.block.state == Block::State::began_unset;
  put_guarded([&] {
    object.is_array ? unfold_put_array(object.address, object.count, object.type)
                    : unfold_put_object(object.address, object.type);
    identify(object);
  });
  object.end = unfold_values.size;
}

bool is_number(const unfold_type& type) {
  return type.put == nullptr && type.kind != 'p' && type.kind != 'a';
}

void put_variable(const Variable& variable) {
  const unfold_type& type = *variable.type;
  const bool is_reference = (variable.hints & unfold_by_reference) != 0;
  const bool is_read_only = (variable.hints & unfold_read_only) != 0;
  if (!is_reference && variable.role == Variable::Role::parameter) {
    return unfold_put_object(variable.address, &type);
  }
  if (variable.address == nullptr) return unfold_put("null");
  const Block block = block_at(number_of(variable.address));
  if (block.state == Block::State::freed) return unfold_put_unknown("freed");
  reading.may_be_unset = block.state == Block::State::began_unset;
  const bool needs_box =
      is_reference && !is_read_only && variable.role == Variable::Role::parameter;
  const bool is_temporary = is_read_only && !block;
  if (type.size == 0 || is_temporary || (!needs_box && (is_number(type) || type.kind == 'p'))) {
    return unfold_put_object(variable.address, &type);
  }
  put_single(variable.address, &type, block,
             needs_box      ? Identify::anything
             : is_read_only ? Identify::containers
                            : Identify::strings_too);
}

}  // namespace

void note_progress(std::uint64_t calls) {
  constexpr std::uint64_t last_full = 20'000;
  constexpr std::uint64_t last_short = 200'000;
  constexpr std::uint64_t megabyte = 1 << 20;
  const std::uint64_t bytes = log_header().used.load(std::memory_order_relaxed);
  const int step = calls > last_short || bytes > 96 * megabyte  ? 2
                   : calls > last_full || bytes > 24 * megabyte ? 1
                                                                : 0;
  if (step != step_of_run.load(std::memory_order_relaxed)) step_of_run = step;
}

void EventText::begin(std::span<const Variable> parameters) {
  unfold_row& row = unfold_values;
  size_ = 0;
  row.is_partial = row.index_count = 0;
  reading.last_end = 0;
  reading.step = step_of_run.load(std::memory_order_relaxed);
  for (const Variable& variable : parameters) {
    const unfold_type* type = variable.type;
    if (type == nullptr || (type->kind != 'i' && type->kind != 'u')) continue;
    if (variable.role == Variable::Role::shared || row.index_count == unfold_most_indexes ||
        (variable.hints & (unfold_by_reference | unfold_no_variable)) != 0) {
      continue;
    }
    const long long index = unfold_integer_at(variable.address, type->size, type->kind == 'i');
    if (index >= 0) row.indexes[row.index_count++] = index;
  }
}

void EventText::add(std::string_view text) {
  if (text.size() > sizeof bytes_ - size_) return;
  memcpy(bytes_ + size_, text.data(), text.size());
  size_ += text.size();
}

void EventText::add_with_objects(std::string_view text) {
  for (std::size_t mark = 0; (mark = text.find(object_mark)) != std::string_view::npos;) {
    add({text.data(), mark});
    Object& object = reading.objects[static_cast<unsigned char>(text[mark + 1])];
    text.remove_prefix(mark + 2);
    if (std::exchange(object.is_placed, true)) {
      char reference[24];
      snprintf(reference, sizeof reference, "{\"ref\":%u}", object.identity);
      add(reference);
    } else {
      add_with_objects({unfold_values.bytes + object.begin, object.end - object.begin});
    }
  }
  add(text);
}

void EventText::add_value(Variable& variable, std::uintptr_t array_end) {
  unfold_row& row = unfold_values;
  row.size = 0;
  unfold_begin_value(reading.step);
  reading.count = 0;
  reading.may_be_unset = reading.gave_identity = false;
  if (variable.type == nullptr) {
    unfold_put_unknown("");
  } else if (variable.role == Variable::Role::parameter && variable.hints == 0 &&
             is_number(*variable.type)) {
    unfold_put_object(variable.address, variable.type);
  } else {
    const std::uintptr_t end_before = reading.last_end;
    reading.expected_end = array_end;
    row.hints = variable.hints;
    put_guarded([&] { put_variable(variable); });
    if (reading.count > 0 || reading.last_end != end_before) variable.array_end = reading.last_end;
  }
  std::size_t size = row.size;
  // The queue grows as it is written.
  for (int place = 0; place < reading.count; ++place) put_queued(reading.objects[place]);
  if (row.size + 1 >= sizeof row.bytes || size_ + 2 * sizeof row.bytes > sizeof bytes_) {
    row.size = 0;
    unfold_put_unknown("");
    size = row.size;
  }
  variable.has_identity |= reading.gave_identity;
  reading.count == 0 ? add({row.bytes, size}) : add_with_objects({row.bytes, size});
}

void EventText::add_member(Variable& variable) {
  const std::size_t before = size_;
  if (bytes_[size_ - 1] != '{') add(',');
  add('"');
  add(variable.name);
  add("\":");
  const std::size_t start = size_;
  add_value(variable, variable.array_end);
  const std::string_view value(bytes_ + start, size_ - start);
  const bool is_mistake = value.ends_with(R"("freed"})") || value.ends_with(R"("wild"})");
  if (value.starts_with(R"({"unknown")") && !is_mistake) size_ = before;
}

bool EventText::is_partial() const { return unfold_values.is_partial != 0; }

}  // namespace unfold::capture

using namespace unfold::capture;

// One byte may be anything, so a small type counts as unset only in a variable that began so.
std::size_t unfold_bytes_set(const void* object, std::size_t size, const unfold_type* type) {
  if (type->size < sizeof(int) && type->kind != 'b' && !reading.may_be_unset) return size;
  const auto* bytes = static_cast<const unsigned char*>(object);
  constexpr std::uint64_t unset_word = 0x0101010101010101 * std::uint64_t{unset_byte};
  while (size >= sizeof unset_word &&
         memcmp(bytes + size - sizeof unset_word, &unset_word, sizeof unset_word) == 0) {
    size -= sizeof unset_word;
  }
  while (size > 0 && bytes[size - 1] == unset_byte) --size;
  return size;
}

void unfold_put_pointer(const void* address, const unfold_type* element) {
  if (address == nullptr) return unfold_put("null");
  const Block block = block_for(number_of(address), unfold_values.hints);
  if (block.state == Block::State::freed) return unfold_put_unknown("freed");
  if (!block || element->size == 0) return put_stray(address, element);
  put_in_block(static_cast<const char*>(address), element, block);
}

void unfold_put_struct(const void* object, const unfold_type* type) {
  const auto* name = static_cast<const unfold_field*>(type->detail);
  unfold_put("{\"record\":{");
  for (const unfold_field* field = name + 1; field->name != nullptr; ++field) {
    const char* address = static_cast<const char*>(object) + field->first_bit / 8;
    long long bits = 0;
    if (field->bits > 0) {
      const int offset = static_cast<int>(field->first_bit % 8);
      unsigned long long word = 0;
      memcpy(&word, address, std::min(8, (offset + field->bits + 7) / 8));
      word = word >> offset << (64 - field->bits);
      bits = field->type->kind == 'i' ? static_cast<long long>(word) >> (64 - field->bits)
                                      : static_cast<long long>(word >> (64 - field->bits));
      address = reinterpret_cast<const char*>(&bits);
    }
    unfold_put_field(field->name, address, field->type, field->hints);
  }
  unfold_put("},\"type\":\"");
  unfold_put(name->name);
  unfold_put("\"}");
}

void unfold_put_enumerator(const void* object, const unfold_type* type) {
  const long long number = unfold_integer_at(object, type->size, type->element->kind != 'u');
  const char* names = static_cast<const char*>(type->detail);
  for (char* name = nullptr; *names != '\0'; names = strchr(name, ',') + 1) {
    if (strtoll(names, &name, 10) != number) continue;
    unfold_put("{\"word\":");
    unfold_put_quoted(name + 1, strcspn(name + 1, ","), unfold_longest_text);
    return unfold_put_byte('}');
  }
  unfold_put_object(object, type->element);
}

void unfold_derived(const char* mangled_name, const unfold_type* type) {
  if (derived_count < std::size(derived_types))
    derived_types[derived_count++] = {mangled_name, type};
}

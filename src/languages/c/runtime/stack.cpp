// The hooks that tell of objects on the stack. Each thread lists its own, latest last.
#include <algorithm>
#include <cstring>

#include "unfold/languages/c/runtime/blocks.hpp"
#include "unfold/languages/c/runtime/data.hpp"
#include "unfold/languages/c/runtime/log.hpp"

namespace unfold::capture {
namespace {

constexpr unsigned most_objects = 1 << 20;
thread_local const volatile void** objects;
thread_local unsigned object_count;

}  // namespace

void forget_objects(unsigned kept) {
  while (object_count > kept) remove_block(objects[--object_count]);
}

}  // namespace unfold::capture

using namespace unfold::capture;

unfold_scope unfold_open_scope() { return {object_count, speaker.line}; }

void unfold_close_scope(const unfold_scope* scope) {
  forget_objects(scope->objects);
  move_to_line(scope->line);
}

void unfold_alive(const volatile void* address, std::size_t size, int is_unset) {
  // A large array that is never set works by luck, on a stack that is still zeros, so it gets
  // those. The budget keeps a scratch array in a busy function from costing its size each time.
  constexpr std::size_t largest_marked = 16 << 10;
  static thread_local std::size_t budget = 256 << 20;
  if (is_unset != 0 && (size <= budget || size <= sizeof(long double))) {
    memset(const_cast<void*>(address), size <= largest_marked ? unset_byte : 0, size);
    budget -= std::min(size, budget);
  }
  if (objects == nullptr)
    objects = static_cast<const volatile void**>(reserve(most_objects * sizeof *objects));
  bool is_listed = false;  // as in a loop
  for (unsigned back = 1; back <= std::min(object_count, 16U); ++back) {
    is_listed |= objects[object_count - back] == address;
  }
  if (!is_listed && object_count == most_objects) return;
  if (!is_listed) objects[object_count++] = address;
  add_block(address, size, is_unset != 0 ? Block::State::began_unset : Block::State::alive);
}

void unfold_member_array(const volatile void* address, std::size_t size) {
  add_member_array(address, size);
}

// The memory that is known to hold objects. A pointer is followed only into one of these blocks.
#pragma once

#include <cstddef>
#include <cstdint>

namespace unfold::capture {

/// Fills a variable that is declared with no value. It is no UTF-8, small number or address.
constexpr unsigned char unset_byte = 0xF9;

struct Block {
  enum class State : std::uint8_t { none, alive, began_unset, freed };

  std::uintptr_t start;
  std::size_t size;
  std::uint32_t serial;  ///< tells it from others that have had its address
  State state;

  std::uintptr_t end() const { return start + size; }
  explicit operator bool() const { return state != State::none; }
};

/// Takes the place of any that it overlaps.
void add_block(const volatile void* start, std::size_t size, Block::State state);
void remove_block(const volatile void* start);
/// Returns the block that starts here, as it was before.
Block mark_freed(const void* start);
/// The block that holds this address, if any.
Block block_at(std::uintptr_t address);

void add_member_array(const volatile void* start, std::size_t size);
/// The array inside `whole` that holds this address or ends there, or else `whole`.
Block narrowed(const Block& whole, std::uintptr_t address);

/// Removes the blocks on this thread's stack, but for the first that it added.
void forget_objects(unsigned kept);

/// Takes the arguments of `main`, which are the first blocks.
void follow_heap(int count, char** words);

/// Whether the address is in the program's own file, among what it cannot change.
bool is_constant(std::uintptr_t address);
/// Adds the program's globals and statics, if the address may be in one and they are not yet in.
bool add_globals_near(std::uintptr_t address);
/// The linker's name for the function at this address, or null.
const char* function_at(std::uintptr_t address);

}  // namespace unfold::capture

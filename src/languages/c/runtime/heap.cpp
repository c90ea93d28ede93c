// Stands in for malloc and its kin, and so for `new`, to learn the heap's blocks. These are weak,
// since a program may have its own.
#include <cstdlib>

#include "unfold/languages/c/runtime/blocks.hpp"
#include "unfold/languages/c/runtime/log.hpp"

extern "C" {
void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_realloc(void* block, std::size_t size);
void __libc_free(void* block);

/// A sanitizer has a heap of its own, and tells of its blocks.
[[gnu::weak]] void* __interceptor_malloc(std::size_t size);
[[gnu::weak]] void* __interceptor_calloc(std::size_t count, std::size_t size);
[[gnu::weak]] void* __interceptor_realloc(void* block, std::size_t size);
[[gnu::weak]] void __interceptor_free(void* block);
[[gnu::weak]] int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void*,
                                                                              std::size_t),
                                                            void (*on_free)(const volatile void*));
}

namespace unfold::capture {
namespace {

void note_block(const volatile void* block, std::size_t size) {
  if (block != nullptr) add_block(block, size, Block::State::alive);
}

void* noted(void* block, std::size_t size) {
  note_block(block, size);
  return block;
}

void release(void* block) {
  remove_block(block);
  __libc_free(block);
}

/// A freed block that was used again would look alive, so the latest are held back for a while.
void hold_back(void* block, std::size_t size) {
  constexpr std::size_t largest_small = 1 << 10;
  constexpr std::size_t largest = 1 << 20;
  static std::atomic<void*> small[1 << 10];
  static std::atomic<void*> large[1 << 4];
  static std::atomic<unsigned> turns[2];
  if (size > largest) return release(block);
  std::atomic<void*>& place = size <= largest_small ? small[turns[0]++ % std::size(small)]
                                                    : large[turns[1]++ % std::size(large)];
  if (void* oldest = place.exchange(block)) release(oldest);
}

}  // namespace

void follow_heap(int count, char** words) {
  note_block(static_cast<const void*>(words), count * sizeof *words);
  for (int index = 0; index < count; ++index) {
    note_block(words[index], std::string_view(words[index]).size() + 1);
  }
  if (__sanitizer_install_malloc_and_free_hooks == nullptr) return;
  __sanitizer_install_malloc_and_free_hooks(
      note_block, [](const volatile void* block) { mark_freed(const_cast<const void*>(block)); });
}

}  // namespace unfold::capture

using namespace unfold::capture;

extern "C" {

[[gnu::weak]] void* malloc(std::size_t size) noexcept {
  if (__interceptor_malloc != nullptr) return __interceptor_malloc(size);
  return noted(__libc_malloc(size), size);
}

[[gnu::weak]] void* calloc(std::size_t nmemb, std::size_t size) noexcept {
  if (__interceptor_calloc != nullptr) return __interceptor_calloc(nmemb, size);
  return noted(__libc_calloc(nmemb, size), nmemb * size);
}

[[gnu::weak]] void* realloc(void* ptr, std::size_t size) noexcept {
  if (__interceptor_realloc != nullptr) return __interceptor_realloc(ptr, size);
  remove_block(ptr);
  return noted(__libc_realloc(ptr, size), size);
}

[[gnu::weak]] void free(void* ptr) noexcept {
  if (__interceptor_free != nullptr) return __interceptor_free(ptr);
  if (ptr == nullptr) return;
  const Block block = mark_freed(ptr);
  if (block.state == Block::State::alive) return hold_back(ptr, block.size);
  // The C library must see a mistake as it was made, to stop the program as it would have.
  if (block.state == Block::State::freed) __libc_free(ptr);
  __libc_free(ptr);
}
}

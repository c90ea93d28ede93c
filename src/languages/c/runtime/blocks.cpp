#include "unfold/languages/c/runtime/blocks.hpp"

#include <algorithm>

#include <pthread.h>
#include <sched.h>

#include "unfold/languages/c/runtime/log.hpp"

namespace unfold::capture {
namespace {

/// Blocks that do not overlap, by address, in a treap. Past its capacity, new ones stay unknown.
class BlockTree {
 public:
  Block* find(std::uintptr_t address) {
    if (nodes_ == nullptr) return nullptr;
    // Most pointers are to the start of a block, and a large tree of nodes must not slow them.
    Index& guess = guesses_[hash(address) % guess_count];
    if (guess != 0 && nodes_[guess].block.start == address) return &nodes_[guess].block;
    const Index found = last_before(address + 1);
    if (found == 0 || address >= end_of(nodes_[found].block)) return nullptr;
    guess = found;
    return &nodes_[found].block;
  }

  void add(const Block& block) {
    if (nodes_ == nullptr) nodes_ = static_cast<Node*>(reserve(capacity * sizeof(Node)));
    for (Index old = 0;
         (old = last_before(end_of(block))) != 0 && end_of(nodes_[old].block) > block.start;) {
      remove(nodes_[old].block.start);
    }
    if (spare_ == 0 && used_ + 1 == capacity) return;
    const Index fresh = spare_ != 0 ? spare_ : ++used_;
    if (spare_ != 0) spare_ = nodes_[fresh].left;
    nodes_[fresh] = {block, 0, 0};
    guesses_[hash(block.start) % guess_count] = fresh;

    Index* link = &root_;
    while (*link != 0 && hash(*link) > hash(fresh)) link = toward(*link, block.start);
    Index* lower = &nodes_[fresh].left;
    Index* higher = &nodes_[fresh].right;
    for (Index rest = *link; rest != 0;) {
      Index*& side = nodes_[rest].block.start < block.start ? lower : higher;
      *side = rest;
      side = toward(rest, block.start);
      rest = *side;
    }
    *lower = *higher = 0;
    *link = fresh;
  }

  void remove(std::uintptr_t start) {
    Index* link = &root_;
    while (*link != 0 && nodes_[*link].block.start != start) link = toward(*link, start);
    const Index gone = *link;
    if (gone == 0) return;
    Index lower = nodes_[gone].left;
    Index higher = nodes_[gone].right;
    while (lower != 0 && higher != 0) {
      Index& top = hash(lower) > hash(higher) ? lower : higher;
      *link = top;
      link = toward(top, start);
      top = *link;
    }
    *link = lower != 0 ? lower : higher;
    nodes_[gone] = {{}, spare_, 0};
    spare_ = gone;
  }

 private:
  using Index = std::uint32_t;  ///< 0 for none
  struct Node {
    Block block;
    Index left, right;
  };
  static constexpr Index capacity = 1 << 22;
  static constexpr Index guess_count = 1 << 18;

  static std::uint32_t hash(std::uint64_t number) {
    number *= 0x9E3779B97F4A7C15;
    return static_cast<std::uint32_t>((number ^ (number >> 31)) * 0xBF58476D1CE4E5B9 >> 32);
  }
  /// An empty array has an address too.
  static std::uintptr_t end_of(const Block& block) {
    return block.start + std::max<std::size_t>(block.size, 1);
  }

  Index* toward(Index node, std::uintptr_t address) {
    return address < nodes_[node].block.start ? &nodes_[node].left : &nodes_[node].right;
  }

  Index last_before(std::uintptr_t address) {
    Index found = 0;
    for (Index node = root_; node != 0; node = *toward(node, address - 1)) {
      if (nodes_[node].block.start < address) found = node;
    }
    return found;
  }

  Node* nodes_ = nullptr;
  Index root_ = 0;
  Index used_ = 0;
  Index spare_ = 0;
  Index guesses_[guess_count] = {};
};

constinit BlockTree blocks;
/// Each has the serial of the block that it was found in.
constinit BlockTree member_arrays;
std::uint32_t last_serial;

std::atomic<const void*> lock_holder;

/// A signal handler may find that its own thread has the lock, and must then do without.
bool lock() {
  for (const void* holder = nullptr;
       !lock_holder.compare_exchange_strong(holder, &speaker, std::memory_order_acquire);
       holder = nullptr) {
    if (holder == &speaker) return false;
    sched_yield();
  }
  return true;
}

void unlock() { lock_holder.store(nullptr, std::memory_order_release); }

template <typename Work>
void locked(Work work) {
  if (!lock()) return;
  work();
  unlock();
}

/// The C library passes a constructor what it passes `main`.
[[gnu::constructor(101)]] void start_blocks(int count, char** words) {
  follow_heap(count, words);
  pthread_atfork([] { lock(); }, unlock, unlock);
}

std::uintptr_t number_of(const volatile void* pointer) {
  return reinterpret_cast<std::uintptr_t>(pointer);
}

}  // namespace

void add_block(const volatile void* start, std::size_t size, Block::State state) {
  locked([&] { blocks.add({number_of(start), size, ++last_serial, state}); });
}

void remove_block(const volatile void* start) {
  locked([&] { blocks.remove(number_of(start)); });
}

Block mark_freed(const void* start) {
  Block before{};
  locked([&] {
    Block* block = blocks.find(number_of(start));
    if (block == nullptr || block->start != number_of(start)) return;
    before = *block;
    block->state = Block::State::freed;
  });
  return before;
}

Block block_at(std::uintptr_t address) {
  Block found{};
  locked([&] {
    if (const Block* block = blocks.find(address)) found = *block;
  });
  return found || !add_globals_near(address) ? found : block_at(address);
}

void add_member_array(const volatile void* start, std::size_t size) {
  const Block whole = block_at(number_of(start));
  if (!whole || size == 0) return;
  locked([&] { member_arrays.add({number_of(start), size, whole.serial, whole.state}); });
}

Block narrowed(const Block& whole, std::uintptr_t address) {
  Block found = whole;
  locked([&] {
    const Block* member = member_arrays.find(address);
    if (member == nullptr) member = member_arrays.find(address - 1);
    if (member != nullptr && member->serial == whole.serial) found = *member;
  });
  return found;
}

}  // namespace unfold::capture

// The program's own symbol table has the size of every global and static, in all of its files.
#include <span>

#include <elf.h>
#include <fcntl.h>
#include <link.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "unfold/languages/c/runtime/blocks.hpp"
#include "unfold/languages/c/runtime/log.hpp"

/// The linker puts the program's code and constants between the first two, and then its variables.
extern "C" [[gnu::weak]] char __ehdr_start, __data_start, _end;

namespace unfold::capture {
namespace {

struct SymbolTable {
  std::span<const ElfW(Sym)> symbols;
  const char* names;
  std::uintptr_t base;
};
constinit SymbolTable table{};

bool is_before(std::uintptr_t address, const char& end) {
  return address >= reinterpret_cast<std::uintptr_t>(&__ehdr_start) &&
         address < reinterpret_cast<std::uintptr_t>(&end);
}

/// Read at the start, before the program can change its folder or close its files.
[[gnu::constructor(101)]] void read_symbols() {
  const KeptErrno kept;
  const auto descriptor =
      static_cast<int>(syscall(SYS_openat, AT_FDCWD, getauxval(AT_EXECFN), O_RDONLY));
  if (descriptor < 0) return;
  void* memory =
      mmap(nullptr, lseek(descriptor, 0, SEEK_END), PROT_READ, MAP_PRIVATE, descriptor, 0);
  syscall(SYS_close, descriptor);
  if (memory == MAP_FAILED) return;
  const char* file = static_cast<const char*>(memory);
  const auto* header = reinterpret_cast<const ElfW(Ehdr)*>(file);
  const std::span sections(reinterpret_cast<const ElfW(Shdr)*>(file + header->e_shoff),
                           header->e_shnum);
  for (const auto& section : sections) {
    if (section.sh_type != SHT_SYMTAB) continue;
    table = {{reinterpret_cast<const ElfW(Sym)*>(file + section.sh_offset),
              section.sh_size / sizeof(ElfW(Sym))},
             file + sections[section.sh_link].sh_offset,
             header->e_type == ET_DYN ? reinterpret_cast<std::uintptr_t>(&__ehdr_start) : 0};
  }
}

}  // namespace

bool is_constant(std::uintptr_t address) { return is_before(address, __data_start); }

bool add_globals_near(std::uintptr_t address) {
  static std::atomic<bool> are_added;
  if (!is_before(address, _end) || are_added.exchange(true)) return false;
  for (const auto& symbol : table.symbols) {
    if (ELF64_ST_TYPE(symbol.st_info) != STT_OBJECT || symbol.st_size == 0) continue;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the table has addresses as numbers
    add_block(reinterpret_cast<void*>(table.base + symbol.st_value), symbol.st_size,
              Block::State::alive);
  }
  return true;
}

const char* function_at(std::uintptr_t address) {
  if (!is_constant(address)) return nullptr;
  for (const auto& symbol : table.symbols) {
    if (ELF64_ST_TYPE(symbol.st_info) == STT_FUNC && table.base + symbol.st_value == address) {
      return table.names + symbol.st_name;
    }
  }
  return nullptr;
}

}  // namespace unfold::capture

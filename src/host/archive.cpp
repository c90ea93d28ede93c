#include "unfold/host/archive.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include <dlfcn.h>
#include <zip.h>

#include "unfold/app/grade/workbench.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

/// libzip is loaded only when it is needed: linking it adds a quarter to every command's start.
template <typename Function>
Function* zip_function(const char* name) {
  static void* const library = dlopen(UNFOLD_LIBZIP, RTLD_NOW);
  void* const function = library == nullptr ? nullptr : dlsym(library, name);
  if (function == nullptr) fail("cannot load {} to open a zip; install libzip", UNFOLD_LIBZIP);
  return reinterpret_cast<Function*>(function);
}
#define UNFOLD_ZIP(name) zip_function<decltype(name)>(#name)

class Unpacker {
 public:
  Unpacker(const std::filesystem::path& zip, std::uint64_t most_bytes)
      : name_(in_quotes(zip.filename().string())),
        most_bytes_(most_bytes),
        zip_(UNFOLD_ZIP(zip_open)(zip.c_str(), ZIP_RDONLY, nullptr), UNFOLD_ZIP(zip_discard)) {
    if (!zip_) refuse("it is damaged, or is not a zip");
  }

  void unpack_into(const std::filesystem::path& folder) {
    for (zip_int64_t index = 0; index < UNFOLD_ZIP(zip_get_num_entries)(zip_.get(), 0); ++index) {
      const char* stored = UNFOLD_ZIP(zip_get_name)(zip_.get(), index, 0);
      std::string name = stored == nullptr ? "" : stored;
      std::ranges::replace(name, '\\', '/');
      const std::filesystem::path path = name;
      if (path.empty() || path.is_absolute() || std::ranges::contains(path, ".."))
        refuse(fmt::format("the path {} leads out of it", in_quotes(name)));
      constexpr std::uint64_t block = 4096;
      count(block * std::distance(path.begin(), path.end()));
      std::error_code failed;  // Writing the file will tell.
      create_directories((folder / path).parent_path(), failed);
      if (path.has_filename()) copy(index, folder / path);
    }
  }

 private:
  [[noreturn]] void refuse(std::string_view reason) const {
    throw BadFiles(fmt::format("cannot unpack {}: {}", name_, reason));
  }

  /// By what really comes out, since the sizes that a zip states may be false.
  void count(std::uint64_t bytes) {
    bytes_ += bytes;
    if (bytes_ > most_bytes_) refuse("it holds more than the limit of " + byte_size(most_bytes_));
  }

  void copy(zip_int64_t index, const std::filesystem::path& target) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        UNFOLD_ZIP(zip_fopen_index)(zip_.get(), index, 0), UNFOLD_ZIP(zip_fclose));
    if (!file) refuse(UNFOLD_ZIP(zip_strerror)(zip_.get()));
    std::ofstream out(target, std::ios::binary);
    std::array<char, 64 << 10> buffer;
    while (const zip_int64_t size =
               UNFOLD_ZIP(zip_fread)(file.get(), buffer.data(), buffer.size())) {
      if (size < 0) refuse("it is damaged");
      count(size);
      out.write(buffer.data(), size);
    }
    if (!out.flush()) refuse(in_quotes(target.filename().string()) + " cannot be written");
  }

  std::string name_;
  std::uint64_t most_bytes_;
  std::uint64_t bytes_ = 0;
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_;
};

}  // namespace

void unpack_zip(const std::filesystem::path& zip, const std::filesystem::path& folder,
                std::uint64_t most_bytes) {
  Unpacker(zip, most_bytes).unpack_into(folder);
}

}  // namespace unfold

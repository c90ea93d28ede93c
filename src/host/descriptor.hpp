#pragma once

#include <string_view>
#include <utility>

namespace unfold {

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

  /// These two return whether they succeeded, and leave the reason in `errno`.
  bool write(std::string_view bytes) const;
  bool close();

 private:
  int number_;
};

}  // namespace unfold

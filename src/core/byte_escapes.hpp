#pragma once

#include <array>
#include <string>
#include <string_view>

namespace unfold {

/// How a format spells the bytes that are special to it.
class ByteEscapes {
 public:
  ByteEscapes(std::initializer_list<std::pair<char, std::string_view>> pairs) {
    for (const auto& [byte, spelling] : pairs) set(byte, spelling);
  }

  void set(char byte, std::string_view spelling) {
    table_[static_cast<unsigned char>(byte)] = spelling;
  }

  void append(std::string_view text, std::string& out) const {
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const std::string& spelling = table_[static_cast<unsigned char>(text[at])];
      if (spelling.empty()) continue;
      out.append(text, copied, at - copied).append(spelling);
      copied = at + 1;
    }
    out.append(text, copied);
  }

  std::string operator()(std::string_view text) const {
    std::string out;
    append(text, out);
    return out;
  }

 private:
  std::array<std::string, 256> table_;
};

}  // namespace unfold

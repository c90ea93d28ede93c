// What Visual Studio, Dev-C++ and Turbo C accept, and GCC and Clang on Linux do not.
#pragma once

#include <filesystem>
#include <string>

namespace unfold::capture {

/// Writes into `folder` the headers that the text includes and only Windows has. Returns the name
/// of one more to put in front of it, if it uses names that need no header there.
std::string write_windows_headers(std::string_view text, const std::filesystem::path& folder);

/// C++ with an `int main` for its `void main`, and each line in its place.
std::string with_int_main(std::string text);

}  // namespace unfold::capture

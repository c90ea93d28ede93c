// Makes a program of a function and one call of it, as textbooks and LeetCode print them.
#pragma once

#include <string>
#include <string_view>

namespace unfold::capture {

/// What the program's own `main` is called, to make way.
constexpr std::string_view displaced_main = "unfold_displaced_main";

/// The library, for code that includes none of it.
std::string usual_includes(bool is_c);

/// LeetCode's TreeNode and ListNode, if the code uses them and does not define them.
std::string missing_node_types(std::string_view code, bool is_c);

/// A `main` that makes the call. A member function gets an object, and a parameter that is an array
/// or a reference gets a variable.
std::string main_for(std::string_view call, std::string_view code);

/// An option to suggest, such as --call 'stairs(3)'.
std::string sample_call(std::string_view code);

}  // namespace unfold::capture

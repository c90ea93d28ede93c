// What is made from the table of commands when the program is built.
#pragma once

#include "unfold/core/writer.hpp"

namespace unfold::cli {

void write_man_page(Writer& out);
/// docs/commands.md
void write_reference(Writer& out);
void write_bash_completion(Writer& out);
void write_zsh_completion(Writer& out);

}  // namespace unfold::cli

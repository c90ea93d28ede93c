// A process that outlives us just long enough to clean up, since nothing of ours runs after
// SIGKILL.
#pragma once

#include <filesystem>
#include <string_view>

namespace unfold {

enum class Chore : char { kill_group = 'k', remove_folder = 'r' };

/// The first chore starts the janitor. `object` is a process id or a path.
void add_chore(Chore chore, std::string_view object);
void drop_chore(Chore chore, std::string_view object);

/// Has the chores done now, and waits for that. Safe in a signal handler.
void dismiss_janitor();

/// Removes a file, or a folder and all in it, even if a program has locked us out of a part.
void remove_tree(const std::filesystem::path& path);

}  // namespace unfold

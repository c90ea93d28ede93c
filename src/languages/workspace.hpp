// The user's files that a confined program may have.
#pragma once

#include "unfold/languages/execution.hpp"

namespace unfold {

/// The files beside a source, smallest first; not folders, links or hidden files.
Paths files_beside(const std::filesystem::path& source);

/// Starts the task in its scratch folder, and puts these files there under the names that they have
/// from the folder `home`. Small ones are copies, which it may change; the rest it may only read.
void furnish(Task& task, const Paths& files, const std::filesystem::path& home);

/// The argument to give the task so that it finds the file or folder that `argument` names, if any.
std::string admit_argument(Task& task, const std::string& argument);

}  // namespace unfold

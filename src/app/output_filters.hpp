// What a format needs on its way out, whichever view wrote it.
#pragma once

#include <memory>

#include "unfold/app/host.hpp"

namespace unfold::app {

/// Passes CSV on as Excel needs it. A byte-order mark says that it is UTF-8, and an apostrophe
/// makes text of a number that has more digits than Excel keeps.
std::unique_ptr<Output> for_spreadsheets(std::unique_ptr<Output> file);

/// Passes LaTeX on, and tells the user if pdflatex could not show all of it.
std::unique_ptr<Output> with_engine_note(std::unique_ptr<Output> file, Host& host);

}  // namespace unfold::app

// Numbered pictures: `-o f.png` makes f-0.png, f-1.png and so on.
#pragma once

#include <functional>
#include <span>

#include "unfold/app/job.hpp"

namespace unfold::app {

/// Writes a frame for each of the rising `numbers`, in place of all the frames that Unfold wrote
/// under that name before. Refuses to replace any other file. Returns a sentence on what it did.
std::string replace_frames(const Job& job, std::span<const std::size_t> numbers,
                           const std::function<void(int page, Writer&)>& write);

}  // namespace unfold::app

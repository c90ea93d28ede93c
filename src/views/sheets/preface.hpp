#pragma once

#include "unfold/views/sheets/sheet.hpp"
#include "unfold/views/sheets/topics.hpp"

namespace unfold::worksheet {

/// A sheet with no questions yet: the code, and the notes that a student needs beside it.
Sheet preface(const Run& run, const Syllabus& syllabus);

}  // namespace unfold::worksheet

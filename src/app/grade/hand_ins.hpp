// Finds each student's files in what a marker gives: files, folders, or a platform's zip.
#pragma once

#include "unfold/app/grade/workbench.hpp"
#include "unfold/app/host.hpp"

namespace unfold::app {

/// Its text is printable.
struct HandIn {
  std::string student;
  std::string id;  ///< on Canvas or Moodle
  bool late = false;
  std::vector<HandedFile> files;
};

struct Roster {
  std::vector<HandIn> hand_ins;
  /// The zips that were opened, each with the folder that holds its files for now.
  std::vector<std::pair<std::filesystem::path, TemporaryFolder>> zips;

  /// A file's path as the marker knows it, and printable.
  std::string shown(const std::filesystem::path& file) const;
};

/// `others` are the marker's own files and folders, which may lie among the hand-ins.
Roster find_hand_ins(Host& host, const std::vector<std::string>& operands,
                     const std::vector<std::filesystem::path>& others);
/// Takes all that is given for the work of one student.
Roster as_one_hand_in(Host& host, const std::vector<std::string>& operands);

/// The files in a folder and below it, but for hidden ones, and links, which could lead to the
/// model.
std::vector<HandedFile> files_within(Host& host, const std::filesystem::path& folder);

bool is_zip(const std::filesystem::path& file);

}  // namespace unfold::app

// All that a command needs of the world outside it. The command line gives it files and processes;
// a test or a web page can give it memory.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "unfold/app/output.hpp"
#include "unfold/app/program.hpp"
#include "unfold/core/reader.hpp"
#include "unfold/views/figure/rasteriser.hpp"

namespace unfold {

class Workbench;

enum class FileKind { missing, file, folder, other };

struct FolderEntry {
  std::filesystem::path path;  ///< with the folder's path in front
  FileKind kind;               ///< a link to a folder is `other`, so that a walk cannot loop
};

struct GraphvizRequest {
  std::string_view graph;
  std::string format;
  bool is_laid_out = false;
  std::optional<double> pixels_an_inch;
};

class Host {
 public:
  using Path = std::filesystem::path;

  virtual ~Host() = default;

  /// `-` is standard input. A file that cannot be read fails at its first read.
  virtual std::unique_ptr<Reader> open(const Path& path) = 0;
  /// An empty path is standard output.
  virtual std::unique_ptr<Output> create(const Path& path) = 0;
  virtual void remove(const Path& path) = 0;
  virtual FileKind kind_of(const Path& path) = 0;
  /// In order of name; nothing if the folder cannot be read.
  virtual std::optional<std::vector<FolderEntry>> list(const Path& folder) = 0;
  /// Whether what is written to one lands in the other. An empty path is standard output.
  virtual bool is_same_file(const Path& left, const Path& right) = 0;

  /// Says something to the user, apart from the output.
  virtual void tell(std::string_view message) = 0;
  /// The user's answer; nothing if there is nobody to ask.
  virtual std::optional<std::string> ask(std::string_view question) = 0;
  /// Whether standard output is shown to the user as text.
  virtual bool prints_to_terminal() = 0;

  /// Builds and runs a program. If it does not build, the Error has the compiler's messages.
  virtual Captured trace(const ProgramRequest& request, const Vetting& vet) = 0;
  /// For `grade`.
  virtual Workbench& workbench() { fail("programs cannot be graded here"); }
  virtual std::string run_graphviz(const GraphvizRequest& request) = 0;
  virtual const Rasteriser& rasteriser() = 0;
};

}  // namespace unfold

#pragma once

#include <map>

#include "unfold/app/host.hpp"

namespace unfold::web {

/// By name. The empty name is standard output.
using Files = std::map<std::string, std::string>;

/// Thrown for work that only the page can do, in its own time. The page then asks its question
/// again, with the result among the files, under the name in the errand.
struct Errand {
  Value order;
};

/// A host whose files are in memory, and whose Python and Graphviz are the page's.
class PageHost : public Host {
 public:
  /// What `is_shown` on the page is in colour, and must be smaller than what is saved.
  PageHost(Files given, bool is_shown) : given_(std::move(given)), is_shown_(is_shown) {}

  std::unique_ptr<Reader> open(const Path& path) override;
  std::unique_ptr<Output> create(const Path& path) override;
  void remove(const Path& path) override { made.erase(path); }
  FileKind kind_of(const Path& path) override {
    return given_.contains(path) ? FileKind::file : FileKind::missing;
  }
  std::optional<std::vector<FolderEntry>> list(const Path& /*folder*/) override { return {}; }
  bool is_same_file(const Path& left, const Path& right) override { return left == right; }

  void tell(std::string_view message) override { told.emplace_back(message); }
  std::optional<std::string> ask(std::string_view /*question*/) override { return {}; }
  bool prints_to_terminal() override { return false; }

  Captured trace(const ProgramRequest& request, const Vetting& vet) override;
  std::string run_graphviz(const GraphvizRequest& request) override;
  const Rasteriser& rasteriser() override;

  Files made;
  std::vector<std::string> told;

 private:
  const std::string& file(const std::string& name) const;
  /// The name of the file that has the errand's result. Throws the Errand if there is none yet.
  std::string result_of(std::string_view tool, Value order);

  Files given_;
  bool is_shown_;
  int errands_ = 0;
};

}  // namespace unfold::web

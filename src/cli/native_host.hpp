#pragma once

#include "unfold/app/host.hpp"
#include "unfold/cli/native_workbench.hpp"
#include "unfold/languages/languages.hpp"
#include "unfold/raster/cairo_rasteriser.hpp"

namespace unfold::cli {

/// This computer: its files, its terminal and its programs.
class NativeHost : public Host {
 public:
  std::unique_ptr<Reader> open(const Path& path) override;
  std::unique_ptr<Output> create(const Path& path) override;
  void remove(const Path& path) override;
  FileKind kind_of(const Path& path) override;
  std::optional<std::vector<FolderEntry>> list(const Path& folder) override;
  bool is_same_file(const Path& left, const Path& right) override;

  void tell(std::string_view message) override;
  std::optional<std::string> ask(std::string_view question) override;
  bool prints_to_terminal() override;

  Captured trace(const ProgramRequest& request, const Vetting& vet) override;
  Workbench& workbench() override { return workbench_; }
  std::string run_graphviz(const GraphvizRequest& request) override;
  const Rasteriser& rasteriser() override { return rasteriser_; }

 private:
  Languages languages_;
  NativeWorkbench workbench_;
  CairoRasteriser rasteriser_;
};

}  // namespace unfold::cli

// A host with no disk, terminal, compiler or fonts, as a web page has.
#pragma once

#include <map>

#include "unfold/app/request.hpp"
#include "unfold/core/error.hpp"

namespace unfold::test {

class MemoryHost : public Host {
 public:
  std::map<Path, std::string> files;  ///< the empty path is standard output
  std::vector<std::string> told;

  std::unique_ptr<Reader> open(const Path& path) override {
    return std::make_unique<StringReader>(files.at(path), path.string());
  }
  std::unique_ptr<Output> create(const Path& path) override {
    return std::make_unique<File>([this, path](const std::string& bytes) { files[path] = bytes; });
  }
  void remove(const Path& path) override { files.erase(path); }

  FileKind kind_of(const Path& path) override {
    if (path.empty()) return FileKind::missing;
    if (files.contains(path)) return FileKind::file;
    return list(path)->empty() ? FileKind::missing : FileKind::folder;
  }
  std::optional<std::vector<FolderEntry>> list(const Path& folder) override {
    std::vector<FolderEntry> entries;
    for (const auto& [path, bytes] : files) {
      if (path.parent_path() == (folder == "." ? Path() : folder)) {
        entries.push_back({path, FileKind::file});
      }
    }
    return entries;
  }
  bool is_same_file(const Path& left, const Path& right) override { return left == right; }

  void tell(std::string_view message) override { told.emplace_back(message); }
  std::optional<std::string> ask(std::string_view /*question*/) override { return std::nullopt; }
  bool prints_to_terminal() override { return false; }

  Captured trace(const ProgramRequest& /*request*/, const Vetting& /*vet*/) override {
    fail("there is no compiler here");
  }
  std::string run_graphviz(const GraphvizRequest& /*request*/) override {
    fail("there is no Graphviz here");
  }
  const Rasteriser& rasteriser() override { return no_fonts_; }

 private:
  class File : public Output {
   public:
    using Keep = std::function<void(const std::string&)>;

    explicit File(Keep keep)
        : Output([this](std::string_view more) { bytes_ += more; }), keep_(std::move(keep)) {}

    void expect(const Count& /*bytes*/, std::string_view /*remedy*/) override {}
    Publisher finish() override {
      flush();
      return [keep = keep_, bytes = bytes_] { keep(bytes); };
    }

   private:
    Keep keep_;
    std::string bytes_;
  };

  struct NoFonts : Rasteriser {
    [[noreturn]] static void refuse() { fail("there are no fonts here"); }

    std::unique_ptr<Canvas> pdf_canvas(Writer& /*out*/) const override { refuse(); }
    std::unique_ptr<Canvas> png_canvas(Writer& /*out*/, double /*scale*/) const override {
      refuse();
    }
    void write_gif(std::span<const int> /*milliseconds*/, double /*scale*/, Writer& /*out*/,
                   const std::function<void(Canvas&, int)>& /*draw*/) const override {
      refuse();
    }
  };

  NoFonts no_fonts_;
};

}  // namespace unfold::test

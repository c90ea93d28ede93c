#include "unfold/web/page_host.hpp"

#include <csignal>

#include "unfold/core/json.hpp"
#include "unfold/core/words.hpp"
#include "unfold/languages/capturing.hpp"
#include "unfold/languages/log_reader.hpp"
#include "unfold/views/figure/backends.hpp"

namespace unfold::web {
namespace {

constexpr std::size_t largest_shown = 5 * megabyte;
constexpr std::size_t largest_saved = 200 * megabyte;
constexpr std::size_t page_log_capacity = 100 * megabyte;

class PageOutput : public Output {
 public:
  PageOutput(std::string name, Files& files, bool is_shown)
      : Output([this](std::string_view more) { keep(more); }, is_shown),
        name_(std::move(name)),
        files_(files),
        is_shown_(is_shown) {}

  void expect(const Count& bytes, std::string_view remedy) override {
    const std::size_t most = is_shown_ ? largest_shown : largest_saved;
    if (bytes <= most) return bytes_->reserve(bytes.word());
    fail("this would be about {}, and the limit for {} is {}; {}", byte_size(bytes),
         is_shown_ ? "the page" : "a saved file", byte_size(most), remedy);
  }

  Publisher finish() override {
    flush();
    return [&files = files_, name = name_, bytes = bytes_] { files[name] = std::move(*bytes); };
  }

 private:
  void keep(std::string_view more) {
    if (bytes_->size() + more.size() > largest_saved) throw std::bad_alloc();
    *bytes_ += more;
  }

  std::string name_;
  Files& files_;
  bool is_shown_;
  std::shared_ptr<std::string> bytes_ = std::make_shared<std::string>();
};

/// A browser makes a PDF by printing, and a PNG by drawing; so both get pages of SVG.
class PageRasteriser : public Rasteriser {
 public:
  std::unique_ptr<Canvas> pdf_canvas(Writer& out) const override { return svg_canvas(out); }
  std::unique_ptr<Canvas> png_canvas(Writer& out, double /*scale*/) const override {
    return svg_canvas(out);
  }
  void write_gif(std::span<const int> /*milliseconds*/, double /*scale*/, Writer& /*out*/,
                 const std::function<void(Canvas&, int)>& /*draw*/) const override {
    fail("a GIF needs the installed program");
  }
};

/// Reads the Ending that page/python_worker.js describes.
Remains remains_of(const Value& ending, const RunLimits& limits) {
  static const std::map<std::string_view, Stop> stops = {
      {"time", Stop::time}, {"output", Stop::output}, {"memory", Stop::memory}};
  const std::string& how = ending.field("how")->text;
  if (how == "lost") {
    fail(
        "the program was stopped after {}, inside one long operation, so its calls are lost\n"
        "Is a number huge, or a sleep long? If it needs longer, raise --timeout.",
        counted(limits.seconds, "second"));
  }
  const auto status = static_cast<int>(ending.field("status")->integer().value_or(1));
  return {.log_capacity = page_log_capacity,
          .status = how == "overflow" ? -SIGSEGV : status,
          .stop = stops.contains(how) ? stops.at(how) : Stop::none};
}

}  // namespace

const std::string& PageHost::file(const std::string& name) const {
  const auto found = given_.find(name);
  if (found == given_.end()) fail("there is no file {}", in_quotes(name));
  return found->second;
}

std::unique_ptr<Reader> PageHost::open(const Path& path) {
  return std::make_unique<StringReader>(file(path), path.string());
}

std::unique_ptr<Output> PageHost::create(const Path& path) {
  return std::make_unique<PageOutput>(path, made, is_shown_);
}

std::string PageHost::result_of(std::string_view tool, Value order) {
  std::string name = fmt::format("/errand-{}", ++errands_);
  if (given_.contains(name)) return name;
  throw Errand{std::move(order.add("tool", tool).add("name", name))};
}

Captured PageHost::trace(const ProgramRequest& request, const Vetting& vet) {
  if (source_language(request.file) != "python") {
    fail("a browser cannot run C, C++ or Java; open a saved trace of {}",
         in_quotes(request.file.string()));
  }
  const RunLimits& limits = request.limits;
  const std::string& source = file(request.file);
  const std::string path = absolute(request.file);
  Value words = Value::list({"source=" + path, "home=.", "log=-1"});
  for (const std::string& word : recorder_words(request)) words.add(word);
  const std::string result =
      result_of("python", Value::record({{"path", path},
                                         {"source", source},
                                         {"words", words},
                                         {"seconds", limits.seconds},
                                         {"mostOutput", limits.output_megabytes * megabyte},
                                         {"mostMemory", limits.memory_megabytes * megabyte},
                                         {"mostLog", page_log_capacity}}));

  const Value ending = parse_json(file(result)).value();
  Remains remains = remains_of(ending, limits);
  remains.log = file(result + ".log");
  remains.output = file(result + ".output");
  Captured captured = captured_from(read_text_log(remains, text_to_show(request, source), request),
                                    remains, request);
  captured.run.lacked_input = ending.field("lackedInput")->text == "true";
  if (remains.status == -SIGSEGV) {
    captured.notes.emplace_back(
        "a browser has a small stack, which a few hundred calls through @cache or a built-in "
        "function can fill; the installed program goes deeper");
  }
  if (captured.is_traced) vet(captured.inventory);
  return captured;
}

std::string PageHost::run_graphviz(const GraphvizRequest& request) {
  return file(
      result_of("graphviz", Value::record({{"graph", request.graph}, {"format", request.format}})));
}

const Rasteriser& PageHost::rasteriser() {
  static const PageRasteriser pages;
  return pages;
}

}  // namespace unfold::web

#include "unfold/languages/c/instrument/preprocessed.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

namespace unfold::capture {
namespace {

/// `# 12 "file" 1 3`
struct Marker {
  int line = 0;
  std::string_view file;
  bool enters = false;
  bool leaves = false;
  bool system = false;
};

std::optional<Marker> read_marker(std::string_view line) {
  if (!line.starts_with("# ")) return std::nullopt;
  Marker marker;
  const char* end = std::from_chars(line.data() + 2, line.data() + line.size(), marker.line).ptr;
  line.remove_prefix(end - line.data());
  const std::size_t quote = line.rfind('"');
  if (!line.starts_with(" \"") || quote < 2) return std::nullopt;
  marker.file = line.substr(2, quote - 2);
  const std::string_view flags = line.substr(quote);
  marker.enters = flags.contains('1');
  marker.leaves = flags.contains('2');
  marker.system = flags.contains('3');
  return marker;
}

/// By its name on the search path, so that libclang finds its own version of a compiler's header.
std::string include_line(const std::filesystem::path& header,
                         const std::vector<std::filesystem::path>& folders) {
  std::error_code missing;
  const std::string path = canonical(header.parent_path(), missing) / header.filename();
  if (missing) return "";
  std::size_t longest = 0;
  for (const std::filesystem::path& folder : folders) {
    const std::string start = canonical(folder, missing) / "";
    if (path.starts_with(start)) longest = std::max(longest, start.size());
  }
  return "#include<" + path.substr(longest) + ">";
}

/// The first header is ours, and the user's code does not need it.
bool is_probe(std::string_view file) { return file.ends_with("/unfold_hooks.h"); }

/// Follows the markers in and out of headers.
class Nesting {
 public:
  /// Returns whether the marker goes from the user's code into a system header.
  bool follow(const Marker& marker) {
    if (marker.leaves && depth_-- == system_depth_) system_depth_ = 0;
    if (!marker.enters) return false;
    ++depth_;
    if (!in_users_code() || !(marker.system || is_probe(marker.file))) return false;
    system_depth_ = depth_;
    return true;
  }
  bool in_users_code() const { return system_depth_ == 0; }
  bool in_subject() const { return depth_ == 0; }

 private:
  int depth_ = 0;
  int system_depth_ = 0;  ///< of the outermost system header that is open
};

}  // namespace

Preprocessed::Preprocessed(std::string text,
                           const std::vector<std::filesystem::path>& include_folders)
    : text_(std::move(text) + '\n'), outline_(text_.size(), ' ') {
  Place place;
  Nesting nesting;
  for (std::size_t start = 0, end = 0; start < text_.size(); start = end + 1) {
    end = text_.find('\n', start);
    const std::string_view line = std::string_view(text_).substr(start, end - start);
    std::string kept;
    if (const std::optional<Marker> marker = read_marker(line)) {
      if (nesting.follow(*marker) && !is_probe(marker->file)) {
        kept = include_line(marker->file, include_folders);
      }
      place = {marker->file, marker->line, nesting.in_subject()};
    } else if (nesting.in_users_code()) {
      kept = line;
      lines_.push_back({static_cast<unsigned>(start), place});
      ++place.line;
    }
    kept.copy(&outline_[start], line.size());
    if (nesting.in_users_code() || !kept.empty()) outline_[end] = '\n';
  }
}

std::string_view Preprocessed::text(Span span) const {
  return std::string_view(outline_).substr(span.begin, span.end - span.begin);
}

Place Preprocessed::place(unsigned offset) const {
  const auto after = std::ranges::upper_bound(lines_, offset, {}, &Line::offset);
  return after == lines_.begin() ? Place{} : std::prev(after)->place;
}

long Preprocessed::standard() const {
  constexpr std::string_view start = "unfold_standard = ";
  const std::size_t at = text_.find(start);
  return at == std::string::npos ? 0 : std::strtol(&text_[at + start.size()], nullptr, 10);
}

void Preprocessed::insert(unsigned offset, std::string text) {
  insertions_.push_back({offset, std::ssize(insertions_), std::move(text)});
}

void Preprocessed::wrap(Span span, std::string before, std::string after) {
  insert(span.begin, std::move(before));
  insertions_.push_back({span.end, -std::ssize(insertions_), std::move(after)});
}

void Preprocessed::blank_out(Span span) { std::fill(&text_[span.begin], &text_[span.end], ' '); }

std::string Preprocessed::edited() const {
  auto insertions = insertions_;
  std::ranges::sort(insertions, {},
                    [](const Insertion& one) { return std::pair(one.offset, one.order); });
  std::string text;
  unsigned copied = 0;
  for (const auto& [offset, order, addition] : insertions) {
    text.append(text_, copied, offset - copied).append(" ").append(addition).append(" ");
    copied = offset;
  }
  return text.append(text_, copied);
}

}  // namespace unfold::capture

#include "unfold/app/frames.hpp"

#include <algorithm>

#include "unfold/app/frame_mark.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {
namespace {

constexpr std::size_t largest_frame = 200'000'000;

/// The files STEM-DIGITS.EXTENSION of one folder.
class FrameSequence {
 public:
  FrameSequence(Host& host, const Host::Path& pattern, Format format)
      : host_(host),
        folder_(pattern.parent_path()),
        start_(pattern.stem().string() + '-'),
        format_(format) {}

  Host::Path path_of(std::string_view digits) const {
    return folder_ / fmt::format("{}{}.{}", start_, digits, name_of(format_));
  }

  /// The digits of those that exist.
  std::vector<std::string> existing() const {
    const auto entries = host_.list(folder_.empty() ? "." : folder_);
    if (!entries) return {};
    std::vector<std::string> found;
    for (const FolderEntry& entry : *entries) {
      const std::string stem = entry.path.stem().string();
      const std::string digits = stem.substr(std::min(start_.size(), stem.size()));
      if (Count::parse(digits) && entry.path.filename() == path_of(digits).filename()) {
        found.push_back(digits);
      }
    }
    return found;
  }

  bool is_ours(std::string_view digits) const try {
    const Host::Path path = path_of(digits);
    return host_.kind_of(path) == FileKind::file &&
           has_frame_mark(read_all(*host_.open(path), largest_frame), format_, digits);
  } catch (const Error&) {
    return false;
  }

 private:
  Host& host_;
  Host::Path folder_;
  std::string start_;
  Format format_;
};

/// Removes our frames that are not `wanted`, and returns how many there were.
int remove_stale_frames(Host& host, const FrameSequence& sequence,
                        const std::vector<std::string>& wanted) {
  int removed = 0;
  for (const std::string& digits : sequence.existing()) {
    if (std::ranges::binary_search(wanted, digits)) continue;
    if (sequence.is_ours(digits)) {
      host.remove(sequence.path_of(digits));
      ++removed;
    } else if (digits.size() == wanted.front().size()) {
      host.tell(fmt::format("note: {} is named like these frames, but is not one of them",
                            in_quotes(sequence.path_of(digits).string())));
    }
  }
  return removed;
}

}  // namespace

std::string replace_frames(const Job& job, std::span<const std::size_t> numbers,
                           const std::function<void(int page, Writer&)>& write) {
  Host& host = job.host();
  const Format format = job.format();
  const Host::Path pattern = job.output_path();
  const FileKind kind = host.kind_of(pattern);
  if (!pattern.has_filename() || kind == FileKind::other || kind == FileKind::folder) {
    fail("{0} frames are numbered files; name them as in -o frame.{0}", name_of(format));
  }
  job.refuse_unused();

  const FrameSequence sequence(host, pattern, format);
  std::vector<std::string> wanted;
  for (const std::size_t number : numbers) {
    wanted.push_back(fmt::format("{:0{}}", number, std::to_string(numbers.back()).size()));
    const Host::Path path = sequence.path_of(wanted.back());
    if (host.kind_of(path) == FileKind::missing || sequence.is_ours(wanted.back())) continue;
    fail(
        "{} would be lost, and it is not an unchanged frame that Unfold wrote; move it, or give "
        "the frames another name",
        in_quotes(path.string()));
  }

  std::vector<Output::Publisher> publishers;
  for (int page = 0; page < std::ssize(wanted); ++page) {
    const auto frame = host.create(sequence.path_of(wanted[page]));
    *frame << with_frame_mark(written([&](Writer& out) { write(page, out); }), format,
                              wanted[page]);
    publishers.push_back(frame->finish());
  }
  for (const auto& publish : publishers) publish();

  std::string report = "Wrote " + sequence.path_of(wanted.front()).string();
  if (wanted.size() > 1) report += " to " + sequence.path_of(wanted.back()).string();
  const int removed = remove_stale_frames(host, sequence, wanted);
  if (removed > 0) report += ", and removed " + counted(removed, "older frame");
  return printable(report);
}

}  // namespace unfold::app

// Each frame holds only the pixels that changed, with a palette of its own.
#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>
#include <vector>

#include <gif_lib.h>

#include "unfold/core/error.hpp"
#include "unfold/raster/cairo_rasteriser.hpp"

namespace unfold {
namespace {

constexpr int palette_size = 256;
constexpr GifPixelType unchanged = palette_size - 1;

GifColorType channels(std::uint32_t pixel) {
  return {static_cast<GifByteType>(pixel >> 16), static_cast<GifByteType>(pixel >> 8),
          static_cast<GifByteType>(pixel)};
}

int distance(const GifColorType& left, const GifColorType& right) {
  return std::abs(left.Red - right.Red) + std::abs(left.Green - right.Green) +
         std::abs(left.Blue - right.Blue);
}

/// Pixels in a row that have changed to one colour.
struct Stretch {
  int x;
  int y;
  int length;
  std::uint32_t colour;
};

std::vector<Stretch> changes(const Pixels& now, std::span<const std::uint32_t> before) {
  std::vector<Stretch> stretches;
  for (int y = 0; y < now.height; ++y) {
    const auto row = now.values.subspan(static_cast<std::size_t>(y) * now.width, now.width);
    const auto old =
        before.empty() ? before : before.subspan(row.data() - now.values.data(), now.width);
    if (std::ranges::equal(row, old)) continue;
    for (int x = 0; x < now.width; ++x) {
      if (!old.empty() && row[x] == old[x]) continue;
      const int first = x;
      while (x + 1 < now.width && row[x + 1] == row[first]) ++x;
      stretches.push_back({first, y, x + 1 - first, row[first]});
    }
  }
  return stretches;
}

/// The commonest colours, which keeps flat ones exact. The rest are the soft edges of shapes, and
/// take the nearest.
class Palette {
 public:
  explicit Palette(const std::vector<Stretch>& stretches) {
    std::unordered_map<std::uint32_t, int> counts;
    for (const Stretch& stretch : stretches) counts[stretch.colour] += stretch.length;
    std::vector<std::pair<int, std::uint32_t>> ranking;
    ranking.reserve(counts.size());
    for (const auto& [colour, count] : counts) ranking.emplace_back(-count, colour);
    std::ranges::sort(ranking);

    int used = 0;
    for (const auto& [rank, colour] : ranking) {
      const auto gap = [&, wanted = channels(colour)](const GifColorType& entry) {
        return distance(entry, wanted);
      };
      auto* nearest = std::ranges::min_element(colours.data(), colours.data() + used, {}, gap);
      const bool is_flat = -rank > 2000;
      if (used == 0 || (used < unchanged && (is_flat || gap(*nearest) > 12))) {
        nearest = &(colours[used++] = channels(colour));
      }
      places[colour] = static_cast<GifPixelType>(nearest - colours.data());
    }
  }

  std::array<GifColorType, palette_size> colours{};
  std::unordered_map<std::uint32_t, GifPixelType> places;
};

class Animation {
 public:
  Animation() : file_(EGifOpen(&bytes_, collect, nullptr)) {
    if (!file_) throw std::bad_alloc();
    EGifSetGifVersion(file_.get(), true);
  }

  void add(const Pixels& pixels, int milliseconds) {
    if (before_.empty()) begin(pixels);
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, milliseconds / 10, unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(
        EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    put_image(changes(pixels, before_));
    before_.assign(pixels.values.begin(), pixels.values.end());
  }

  void finish() { file_.reset(); }

  /// What has been encoded since the last time. giflib is C, so it cannot be given a Writer, whose
  /// failures are exceptions.
  std::string take_bytes() { return std::exchange(bytes_, {}); }

 private:
  struct Close {
    void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
  };

  static int collect(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
  }

  void check(int status) const {
    if (status == GIF_ERROR) fail("cannot make the GIF: {}", GifErrorString(file_->Error));
  }

  void begin(const Pixels& pixels) {
    check(EGifPutScreenDesc(file_.get(), pixels.width, pixels.height, 8, 0, nullptr));
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever = {1, 0, 0};
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), looping.size(), looping.data()));
    check(EGifPutExtensionBlock(file_.get(), for_ever.size(), for_ever.data()));
    check(EGifPutExtensionTrailer(file_.get()));
  }

  void put_image(const std::vector<Stretch>& stretches) {
    const int top = stretches.empty() ? 0 : stretches.front().y;
    const int height = stretches.empty() ? 1 : stretches.back().y + 1 - top;
    Palette palette(stretches);
    const ColorMapObject map{palette_size, 8, false, palette.colours.data()};
    check(EGifPutImageDesc(file_.get(), 0, top, file_->SWidth, height, false, &map));
    std::vector<GifPixelType> row;
    auto stretch = stretches.begin();
    for (int y = top; y < top + height; ++y) {
      row.assign(file_->SWidth, unchanged);
      for (; stretch != stretches.end() && stretch->y == y; ++stretch) {
        std::fill_n(row.begin() + stretch->x, stretch->length, palette.places[stretch->colour]);
      }
      check(EGifPutLine(file_.get(), row.data(), file_->SWidth));
    }
  }

  std::string bytes_;
  std::unique_ptr<GifFileType, Close> file_;
  std::vector<std::uint32_t> before_;
};

}  // namespace

void CairoRasteriser::write_gif(std::span<const int> milliseconds, double scale, Writer& out,
                                const std::function<void(Canvas&, int page)>& draw) const {
  Animation animation;
  int page = 0;
  const auto canvas =
      pixel_canvas(scale, [&](const Pixels& pixels) { animation.add(pixels, milliseconds[page]); });
  for (; page < std::ssize(milliseconds); ++page) {
    draw(*canvas, page);
    out << animation.take_bytes();
  }
  canvas->finish();
  animation.finish();
  out << animation.take_bytes();
}

}  // namespace unfold

#include "unfold/app/frame_mark.hpp"

#include <boost/crc.hpp>
#include <fmt/format.h>

namespace unfold::app {
namespace {

std::uint32_t checksum_of(std::string_view bytes) {
  boost::crc_32_type checksum;
  checksum.process_bytes(bytes.data(), bytes.size());
  return checksum.checksum();
}

std::string big_endian(std::size_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

/// A comment in SVG, and a text chunk in PNG. Its length does not depend on the picture.
std::string frame_mark(std::string_view picture, Format format, std::string_view number) {
  const std::string text = fmt::format("Unfold frame {} {:08x}", number, checksum_of(picture));
  if (format == Format::svg) return "<!-- " + text + " -->\n";
  const std::string chunk = std::string("tEXtComment") + '\0' + text;
  return big_endian(chunk.size() - 4) + chunk + big_endian(checksum_of(chunk));
}

/// The mark goes before the closing tag, or before the chunk that ends a PNG.
std::size_t bytes_after_mark(Format format) {
  return format == Format::svg ? std::string_view("</svg>\n").size() : 12;
}

}  // namespace

std::string with_frame_mark(std::string picture, Format format, std::string_view number) {
  picture.insert(picture.size() - bytes_after_mark(format), frame_mark(picture, format, number));
  return picture;
}

bool has_frame_mark(const std::string& file, Format format, std::string_view number) {
  const std::size_t length = frame_mark("", format, number).size();
  if (file.size() < length + bytes_after_mark(format)) return false;
  std::string picture = file;
  picture.erase(file.size() - bytes_after_mark(format) - length, length);
  return with_frame_mark(std::move(picture), format, number) == file;
}

}  // namespace unfold::app

#include "life/format.hpp"

#include <array>
#include <utility>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "formats/file_names.hpp"
#include "life/error.hpp"

namespace life {
namespace {

/// In the order of `Format`.
constexpr std::array<std::string_view, 12> kNames{"text", "grid",    "json",    "csv",
                                                  "rle",  "cells",   "life105", "life106",
                                                  "mc",   "apgcode", "png",     "gif"};

constexpr std::array<std::pair<std::string_view, Format>, 7> kOtherNames{
    {{"txt", Format::text},
     {"jsonl", Format::json},
     {"ndjson", Format::json},
     {"lif", Format::life106},
     {"life", Format::life106},
     {"macrocell", Format::macrocell},
     {"plaintext", Format::cells}}};

std::string ending_of(std::string_view path) {
  if (to_lower(path).ends_with(".gz")) path.remove_suffix(3);
  return to_lower(path.substr(std::min(path.rfind('.'), path.size())));
}

}  // namespace

std::optional<Format> find_format(std::string_view name) {
  const std::string lower = to_lower(name);
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (kNames[i] == lower) return static_cast<Format>(i);
  }
  for (const auto& [other, format] : kOtherNames) {
    if (other == lower) return format;
  }
  return std::nullopt;
}

Format parse_format(std::string_view name) {
  if (const auto format = find_format(name)) return *format;
  throw Error(formatted("{} is not a format; use one of {}", quote(name), join(kNames, ", ")));
}

std::string_view format_name(Format format) noexcept {
  return kNames[static_cast<std::size_t>(format)];
}

std::optional<Format> format_for_path(std::string_view path) {
  const std::string ending = ending_of(path);
  return ending.empty() ? std::nullopt : find_format(ending.substr(1));
}

std::string picture_ending(std::string_view path) {
  constexpr std::string_view kEndings =
      ".3gp .apng .avi .avif .bmp .emf .eps .exr .flv .gif .heic .heif .ico .jfif .jp2 .jpe .jpeg "
      ".jpg .jxl .m4v .mkv .mov .mp4 .mpeg .mpg "
      ".ogv .pam .pbm .pcx .pdf .pgm .png .pnm .ppm .ps .psd .qoi .svg .svgz .tga .tif .tiff .webm "
      ".webp .wmv .xbm .xpm ";
  std::string ending = ending_of(path);
  return kEndings.find(ending + ' ') == std::string_view::npos ? "" : ending;
}

Format format_to_write(const std::string& path) {
  if (const auto format = format_for_path(path)) return *format;
  const std::string ending = picture_ending(path);
  if (ending.empty()) return Format::text;
  throw Error(formatted("life does not write {} files; 'life run' draws .png and .gif, which other "
                        "tools can convert",
                        ending),
              {path});
}

}  // namespace life

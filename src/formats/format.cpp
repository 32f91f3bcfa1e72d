#include "life/format.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "formats/table.hpp"
#include "life/error.hpp"

namespace life {
namespace {

std::string ending_of(std::string_view path) {
  if (to_lower(path).ends_with(".gz")) path.remove_suffix(3);
  return to_lower(path.substr(std::min(path.rfind('.'), path.size())));
}

}  // namespace

std::optional<Format> find_format(std::string_view name) {
  const std::string lower = to_lower(name);
  for (const FormatSpec& spec : format_specs()) {
    if (spec.name == lower || has_word(spec.other_names, lower)) return spec.format;
  }
  return std::nullopt;
}

std::vector<std::string_view> format_names(const std::function<bool(const FormatSpec&)>& wanted) {
  std::vector<std::string_view> names;
  for (const FormatSpec& spec : format_specs()) {
    if (wanted(spec)) names.push_back(spec.name);
  }
  return names;
}

Format parse_format(std::string_view name) {
  if (const auto format = find_format(name)) return *format;
  throw Error(formatted("{} is not a format; use one of {}", quote(name),
                        join(format_names([](const FormatSpec&) { return true; }), ", ")));
}

std::string_view format_name(Format format) noexcept { return format_spec(format).name; }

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
  return has_word(kEndings, ending) ? ending : "";
}

void refuse_data_ending(const std::string& path) {
  constexpr std::string_view kEndings =
      ".7z .arrow .avro .bz2 .docx .feather .h5 .hdf .hdf5 .lz4 .nc .npy .npz .ods .orc .parquet "
      ".pickle .pkl .pptx .rar .safetensors .sqlite .sqlite3 .tar .tgz .xls .xlsb .xlsm .xlsx .xz "
      ".zarr .zip .zst";
  if (const std::string ending = ending_of(path); has_word(kEndings, ending))
    throw Error(formatted("life does not write {} files; write .csv or .json, which other tools "
                          "can convert, and add .gz to compress it",
                          ending),
                {path});
}

Format format_to_write(const std::string& path, bool makes_pages) {
  const auto format = format_for_path(path);
  // These names have always been good for text.
  if (format == Format::mcell || (format == Format::html && !makes_pages)) return Format::text;
  if (format) return *format;
  refuse_data_ending(path);
  const std::string ending = picture_ending(path);
  if (ending.empty()) return Format::text;
  throw Error(
      formatted("life does not write {} files; 'life run' draws .png, .gif and .svg, which other "
                "tools can convert",
                ending),
      {path});
}

}  // namespace life

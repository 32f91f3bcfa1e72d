#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace life {

/// The file formats; docs/formats.md describes each.
enum class Format {
  text,
  grid,
  json,
  csv,
  rle,
  cells,
  life105,
  life106,
  macrocell,
  apgcode,
  png,
  gif,
  coords,
  rowcol,
  matrix,
  pbm,
  pgm,
  dblife,
  mcell,
  svg,
  html,
  npy
};

/// From the name that `--format` and `--from` take. Throws `Error`.
[[nodiscard]] Format parse_format(std::string_view name);
[[nodiscard]] std::string_view format_name(Format format) noexcept;
/// What a file's extension stands for, a final `.gz` aside.
[[nodiscard]] std::optional<Format> format_for_path(std::string_view path);
/// The format that `life run -o` chooses for this name. Throws `Error` for one like `.jpg`.
[[nodiscard]] Format format_to_write(const std::string& path);

}  // namespace life

#pragma once

#include "formats/formats.hpp"
#include "pictures/picture_writer.hpp"

namespace life {

/// One format. Detection, reading, writing, `--help`, completions and messages all go by this.
struct FormatSpec {
  /// What a file of it can hold.
  enum Holds : unsigned {
    kCells = 1U << 0U,
    kRule = 1U << 1U,
    kManyFrames = 1U << 2U,
    kFiguresAlone = 1U << 3U,  ///< `--cells none`
    kCellStyles = 1U << 4U,    ///< `--cells list` and `--cells rle`
    kAnyGlyphs = 1U << 5U,     ///< `--glyphs`
    kStates = 1U << 6U,        ///< more than two
    kLabel = 1U << 7U,         ///< `--label`
    kManyStarts = 1U << 8U,    ///< said of pictures; text that holds many frames always does
  };

  Format format;
  std::string_view name;
  std::string_view other_names = {};  ///< separated by spaces; every name is an extension too
  unsigned held = 0;
  std::string_view glyphs = {};  ///< live, then dead, for a format that draws rows

  // A format is known by one of its lines, by its opening as a whole, or by its first bytes.
  Evidence (*detect)(std::string_view line) = nullptr;
  Evidence (*recognise)(Opening lines) = nullptr;
  bool (*has_magic)(LineReader& bytes) = nullptr;

  FormatReader (*reader)(const ParseContext&) = nullptr;
  void (*write)(const FrameView&, TextOut&) = nullptr;
  /// In place of `write`, for a picture.
  std::unique_ptr<PictureWriter> (*draw)(const PictureSetup&) = nullptr;

  [[nodiscard]] bool holds(Holds what) const noexcept { return (held & what) != 0; }
  [[nodiscard]] bool is_read() const noexcept { return reader != nullptr; }
  [[nodiscard]] bool is_text_output() const noexcept { return write != nullptr; }
  [[nodiscard]] bool is_picture() const noexcept { return draw != nullptr; }
  [[nodiscard]] bool is_written() const noexcept { return is_text_output() || is_picture(); }
};

[[nodiscard]] std::span<const FormatSpec> format_specs() noexcept;
[[nodiscard]] const FormatSpec& format_spec(Format format) noexcept;
[[nodiscard]] std::optional<Format> find_format(std::string_view name);
[[nodiscard]] std::vector<std::string_view> format_names(
    const std::function<bool(const FormatSpec&)>& wanted);

/// The format whose reader the file needs. It takes nothing, but has `lines` leave out any margin.
/// Drawings, plaintext, lists and bare arrays all come back as `Format::grid`.
[[nodiscard]] Format detect_format(LineReader& lines, const ReadOptions& options);

/// Like `.png` or `.mp4`, if the name promises a picture or a video. Otherwise empty.
[[nodiscard]] std::string picture_ending(std::string_view path);
/// Throws `Error` if the name promises a workbook, an archive or some other binary data.
void refuse_data_ending(const std::string& path);

}  // namespace life

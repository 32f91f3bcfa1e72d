#pragma once

#include <optional>
#include <string_view>

#include "base/warnings.hpp"
#include "formats/record.hpp"
#include "io/line_reader.hpp"
#include "life/read.hpp"

// One function a format. Each reads the next frame, or gives none if only blank lines are left.
namespace life {

struct ParseContext {
  LineReader& lines;
  const ReadOptions& options;

  void warn(const Place& place, const std::string& text) const {
    Warnings(options).warn(place, text);
  }
  [[nodiscard]] bool rule_is_overridden() const noexcept { return options.board.rule.has_value(); }
  [[nodiscard]] Record new_record(Format format) const {
    Record record;
    record.format = format;
    record.place = lines.place();
    return record;
  }
};

[[nodiscard]] std::optional<Record> read_text_frame(const ParseContext& context);
[[nodiscard]] std::optional<Record> read_rle(const ParseContext& context);
/// Life 1.05 and Life 1.06, which real files mix.
[[nodiscard]] std::optional<Record> read_life10x(const ParseContext& context);
[[nodiscard]] std::optional<Record> read_macrocell(const ParseContext& context);
[[nodiscard]] std::optional<Record> read_apgcode(const ParseContext& context);
/// `header` is the file's first line, which is read on the first call.
[[nodiscard]] std::optional<Record> read_csv_frame(const ParseContext& context,
                                                   std::string& header);

/// Looks ahead without taking anything. Drawings and plaintext both come back as `Format::grid`,
/// since only their glyphs tell them apart.
[[nodiscard]] Format detect_format(LineReader& lines);

// Each of these takes a trimmed line.
[[nodiscard]] bool is_text_header(std::string_view line) noexcept;
[[nodiscard]] bool is_rle_header(std::string_view line) noexcept;
[[nodiscard]] bool is_csv_header(std::string_view text);
[[nodiscard]] inline bool has_comment_marker(std::string_view line) noexcept {
  return line.starts_with('#') || line.starts_with('!') || line.starts_with("//") ||
         line.starts_with("```");
}

}  // namespace life

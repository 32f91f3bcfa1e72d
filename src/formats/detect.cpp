#include "base/graphemes.hpp"
#include "base/text.hpp"
#include "formats/drawing/tally.hpp"
#include "formats/drawing/terminal_text.hpp"
#include "formats/table.hpp"
#include "io/limits.hpp"

namespace life {
namespace {

/// How many lines, comments aside, may stand above a header as a title.
constexpr std::size_t kLongestTitle = 32;
constexpr std::size_t kLongestOpeningLine = 4096;

void refuse_foreign(std::string_view line, const LineReader& lines) {
  const std::string start = to_lower(line.substr(0, 9));
  if (start == "<!doctype" || start.starts_with("<html") || start.starts_with("<?xml") ||
      start.starts_with("<head") || start.starts_with("<body"))
    throw Error("this is a web page, not a pattern; download the raw file", lines.place());
}

/// For a file that no single line gives away.
Format judge_opening(Opening opening, std::optional<Format> suggested) {
  for (const FormatSpec& spec : format_specs()) {
    const Evidence evidence = spec.recognise == nullptr ? Evidence::none : spec.recognise(opening);
    if (evidence == Evidence::opens_file) return spec.format;
    if (evidence == Evidence::suggests && !suggested) suggested = spec.format;
  }
  return suggested.value_or(Format::grid);
}

Format look_ahead(LineReader& lines, const std::optional<Glyphs>& glyphs) {
  std::optional<Format> suggested;
  std::vector<std::string> opening;
  for (auto line = lines.next_filled(); line && opening.size() <= kLongestTitle;
       line = lines.next_filled()) {
    // Chosen glyphs may look like anything, but a lone one may also be JSON's first bracket.
    if (glyphs && !suggested && line->size() > 2 &&
        CellTally(plain_spelling(*line), *glyphs).is_row())
      return Format::grid;
    for (const FormatSpec& spec : format_specs()) {
      const Evidence evidence = spec.detect == nullptr ? Evidence::none : spec.detect(*line);
      if (evidence == Evidence::opens_pattern ||
          (evidence == Evidence::opens_file && opening.empty()))
        return spec.format;
      if (evidence == Evidence::suggests && opening.empty() && !suggested) suggested = spec.format;
    }
    if (opening.empty()) refuse_foreign(*line, lines);
    // Under a size or a title, a row that starts with a live # is no comment.
    const bool may_be_row = opening.size() <= 2 && is_all_glyphs(*line);
    if (!has_comment_marker(*line) || (!opening.empty() && (*line == "!" || may_be_row)))
      opening.emplace_back(trim(without_escapes(line->substr(0, kLongestOpeningLine))));
    if (lines.bytes_read() > (opening.empty() ? limits::kNoteBytes : limits::kNoteBytes / 16))
      break;
  }
  return judge_opening(opening, suggested);
}

}  // namespace

Format detect_format(LineReader& lines, const ReadOptions& options) {
  // Bytes that are no text cannot be read as lines.
  for (const FormatSpec& spec : format_specs()) {
    if (spec.has_magic != nullptr && spec.has_magic(lines)) return spec.format;
  }
  lines.hold();
  const Format format = look_ahead(
      lines, options.glyphs ? std::optional(given_glyphs(*options.glyphs)) : std::nullopt);
  lines.rewind();
  return format;
}

}  // namespace life

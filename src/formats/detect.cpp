#include "base/graphemes.hpp"
#include "base/text.hpp"
#include "formats/alphabet.hpp"
#include "formats/drawing/border.hpp"
#include "formats/table.hpp"
#include "io/limits.hpp"

namespace life {
namespace {

/// How many lines, comments aside, may stand above a header as a title.
constexpr std::size_t kLongestTitle = 32;
constexpr std::size_t kLongestOpeningLine = 4096;

/// Leaves in `seen` the lines that it went by. With `needs_header`, only one line can decide.
Format look_ahead(LineReader& lines, const ReadOptions& options, std::vector<TextLine>& seen,
                  bool needs_header) {
  std::optional<Format> suggested;
  std::vector<std::string> opening;
  const Alphabet given = options.glyphs ? Alphabet::parse(*options.glyphs) : Alphabet();
  for (auto line = lines.next_filled(); line && opening.size() <= kLongestTitle;
       line = lines.next_filled()) {
    if (seen.size() <= kLongestTitle)
      seen.push_back({{std::string(line->substr(0, kLongestOpeningLine))}});
    // Chosen glyphs may look like anything, but a lone one may also be JSON's first bracket.
    if (Row row; options.glyphs && !suggested && line->size() > 2) {
      given.read(plain_spelling(*line), row);
      if (row.is_whole()) return Format::grid;
    }
    for (const FormatSpec& spec : format_specs()) {
      const Evidence evidence = spec.detect == nullptr ? Evidence::none : spec.detect(*line);
      if (evidence == Evidence::opens_pattern ||
          (evidence == Evidence::opens_file && opening.empty()))
        return spec.format;
      if (evidence == Evidence::suggests && opening.empty() && !suggested) suggested = spec.format;
    }
    if (opening.empty() && has_word("<!doc <html <?xml <head <body", to_lower(line->substr(0, 5))))
      throw Error("this is a web page, not a pattern; download the raw file", lines.place());
    // Under a size or a title, a row that starts with a live # is no comment.
    const bool may_be_row = opening.size() <= 2 && is_all_glyphs(*line);
    if (!has_comment_marker(*line) || (!opening.empty() && (*line == "!" || may_be_row)))
      opening.emplace_back(line->substr(0, kLongestOpeningLine));
    if (lines.bytes_read() > (opening.empty() ? limits::kNoteBytes : limits::kNoteBytes / 16))
      break;
  }
  if (needs_header) return Format::grid;
  for (const FormatSpec& spec : format_specs()) {
    const Evidence evidence = spec.recognise == nullptr ? Evidence::none : spec.recognise(opening);
    if (evidence == Evidence::opens_file) return spec.format;
    if (evidence == Evidence::suggests && !suggested) suggested = spec.format;
  }
  return suggested.value_or(Format::grid);
}

/// A drawing's reader finds its own margins, so only those that show another format stay in force.
Format look_inside_margins(LineReader& lines, const ReadOptions& options) {
  std::vector<TextLine> seen;
  const auto look = [&](const std::vector<Margin>& margins, bool needs_header) {
    lines.cut_lines(nullptr);
    if (!margins.empty()) {
      lines.cut_lines([margins](std::string_view line) {
        for (const Margin& margin : margins) line = margin.inside(line).value_or(line);
        return line;
      });
    }
    lines.hold();
    const Format format = look_ahead(lines, options, seen, needs_header);
    lines.rewind();
    return format;
  };
  const Format headed = look({}, true);
  // A $ after a header can only be a margin.
  if (headed != Format::grid && (seen.empty() || !seen.back().text.ends_with('$'))) return headed;
  if (headed != Format::grid)
    return look({{"", seen.back().text.ends_with("^M$") ? "^M$" : "$"}}, true);
  // Nor is a drawing whose lines all end in $ taken for RLE.
  const bool has_suffix = seen.size() > 1 && std::ranges::all_of(seen, [](const TextLine& line) {
                            return line.text.ends_with('$') && !has_any(line.text, "b!");
                          });
  for (const Border& border : find_borders(seen)) {
    const bool has_right = std::ranges::any_of(
        border.margins, [](const Margin& margin) { return !margin.right.empty(); });
    // Comments above a drawing may quote another format.
    const bool leaves_rows =
        !border.margins.empty() && std::ranges::any_of(seen, [&](const TextLine& line) {
          return is_all_glyphs(line.text) && !border.margins.back().inside(line.text);
        });
    if (const Format format = border.has_brackets || leaves_rows
                                  ? Format::grid
                                  : look(border.margins, has_suffix || has_right);
        format != Format::grid)
      return format;
  }
  return look({}, true);
}

}  // namespace

Format detect_format(LineReader& lines, const ReadOptions& options) {
  const Format wanted = options.format.value_or(Format::grid);
  const bool may_be_either = wanted == Format::json || wanted == Format::matrix ||
                             wanted == Format::coords || wanted == Format::rowcol;
  if (options.format && !may_be_either && format_spec(wanted).detect == nullptr) return wanted;
  // Bytes that are no text cannot be read as lines.
  for (const FormatSpec& spec : format_specs()) {
    if (!options.format && spec.has_magic != nullptr && spec.has_magic(lines)) return spec.format;
  }
  const Format found = look_inside_margins(lines, options);
  if (!options.format || found == wanted || (may_be_either && found == Format::json)) return found;
  lines.cut_lines(nullptr);
  return may_be_either ? Format::grid : wanted;
}

}  // namespace life

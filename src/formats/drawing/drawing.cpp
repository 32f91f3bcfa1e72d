// Drawings and lists. Once the reader has seen the sample, it holds only a few lines at a time.
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/drawing/dialect.hpp"
#include "formats/rle/rle_data.hpp"
#include "io/limits.hpp"

namespace life {
namespace {

void refuse_other_text(const Sample& sample, const std::string& file) {
  for (const TextLine& line : sample.lines) {
    const std::string_view text = trim(line.text);
    if (const std::size_t x = text.find("x = ");
        text.find(", y = ", x) != text.npos && !has_comment_marker(text))
      throw Error(
          formatted(
              "{} stands before this RLE header; remove it, and any such marks around the data",
              quote(trim(text.substr(0, x)))),
          {file, line.number});
    if (text.ends_with('!') && looks_like_rle_data(text))
      throw Error(
          "this is RLE with no header, so only comments may stand above it; start those lines with "
          "#C, or remove them",
          {file, line.number});
  }
  const auto first = std::ranges::find_if(
      sample.lines, [](const TextLine& line) { return !trim(line.text).empty(); });
  if (first != sample.lines.end())
    throw Error(
        "there is no grid here, and no other format that life knows; draw cells with * and ·, or "
        "give RLE",
        {file, first->number});
}

}  // namespace

/// A large board may begin with nothing but dead rows, so repeated lines hardly count.
Sample Sample::of(const LineSource& source) {
  constexpr std::size_t kFewestLines = 16;
  constexpr std::size_t kEnoughBytes = std::size_t{256} * 1024;
  constexpr std::size_t kLeastLine = 256;
  Sample sample;
  for (std::size_t bytes = 0; sample.lines.size() < kFewestLines || bytes < kEnoughBytes;) {
    std::optional<TextLine> line = source();
    sample.is_whole = !line;
    if (!line) break;
    const std::string_view text = trim(line->text);
    const bool repeats = !sample.lines.empty() && line->text == sample.lines.back().text;
    const bool is_border = !repeats && is_drawn_line(text) &&
                           (!has_any(text, "*#") || (is_uniform(text) && !contains(text, ' ')));
    line->weight =
        repeats ? sample.lines.back().weight
        : text.size() < 3 || is_border ||
                (!bare_numbers(text).empty() && (text.size() < 5 || !is_all_glyphs(text)))
            ? 1
            : kFullWeight;
    bytes +=
        std::max(line->text.size(), kLeastLine) / (repeats ? limits::kNoteBytes / kEnoughBytes : 1);
    sample.lines.push_back(std::move(*line));
  }
  return sample;
}

FormatReader open_dialect(LineSource lines, const Dialect& dialect, const ParseContext& context) {
  return (dialect.layout.shape == Layout::Shape::list ? open_list : open_rows)(
      inside_border(std::move(lines), dialect.border, context.lines.name()), dialect, context);
}

FormatReader open_drawing(const ParseContext& context) {
  const LineSource rest = [shown = shown_lines(context.lines)] {
    std::optional<ShownLine> line = shown();
    return line ? std::optional(TextLine{std::move(*line)}) : std::nullopt;
  };
  const auto sample = std::make_shared<Sample>(Sample::of(rest));
  const LineSource all = [first = source_of(sample->lines), sample, rest] {
    std::optional<TextLine> line = first();
    return line ? line : rest();
  };
  FormatReader frames = open_dialect(all, choose_dialect(*sample, context), context);
  std::optional<Record> first = frames();
  if (!first) refuse_other_text(*sample, context.lines.name());
  return [first = std::move(first), frames = std::move(frames)]() mutable {
    return first ? std::exchange(first, std::nullopt) : frames();
  };
}

void write_grid(const FrameView& view, TextOut& out) {
  if (!view.stream.is_first) out.put("\n");
  view.painter().paint(view.cells, view.row_box(), {}, out);
}

void write_plaintext(const FrameView& view, TextOut& out) {
  const Notes& notes = view.frame.notes;
  const Box box = view.filled_row_box();
  // Without an O or a comment, the dots alone would read back as a board.
  if (!notes.name.empty() || view.cells.empty()) out.print("!Name: {}\n", comment_text(notes.name));
  if (!notes.author.empty()) out.print("!Author: {}\n", comment_text(notes.author));
  for (const std::string& comment : notes.comments) out.print("!{}\n", comment_text(trim(comment)));
  if (view.options.view) out.print("!life view={}\n", format_box(*view.options.view));
  view.painter().paint(view.cells, box, {}, out);
}

}  // namespace life

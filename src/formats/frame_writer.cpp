#include "formats/frame_writer.hpp"

#include <utility>

#include "base/warnings.hpp"
#include "formats/board.hpp"

namespace life {

FrameWriter::FrameWriter(WriteOptions options, Sink sink)
    : options_(std::move(options)), out_(std::move(sink)) {
  const Format format = options_.format;
  require_glyphs(options_.glyphs);
  if (format == Format::life105 || format == Format::apgcode || format == Format::png ||
      format == Format::gif) {
    throw Error(formatted(
        "frames cannot be written as {}; use text, grid, json, csv, rle, cells, life106 or mc",
        format_name(format)));
  }
  const bool header_only =
      options_.cells == CellStyle::none && (format == Format::text || format == Format::csv);
  if (options_.cells != CellStyle::rows && format != Format::json && !header_only) {
    throw Error(
        formatted("that choice of --cells does not apply to {}; use -f json", format_name(format)));
  }
  if (options_.view && (options_.view->width < 1 || options_.view->height < 1)) {
    throw Error("the view is empty; give it a width and a height of at least 1");
  }
  if (format == Format::text || format == Format::grid) painter_.emplace(options_.glyphs);
  if (format == Format::json) painter_.emplace("*.");
  if (format == Format::cells) painter_.emplace("O.");
}

void FrameWriter::write(const Frame& frame, const Summary* known) {
  const bool needs_cells = options_.cells != CellStyle::none && options_.format != Format::csv;
  FrameView view{frame, options_, {}, known};
  if (needs_cells)
    view.cells = options_.view ? frame.pattern.cropped(*options_.view) : frame.pattern;
  if (options_.strict) warn_if_beyond_golly(view);  // before a byte is written
  out_.discard();                                   // the start of a frame that was refused
  write_view(view, !first_had_seed_);
  if (!first_had_seed_) first_had_seed_ = frame.seed.has_value();
  out_.flush();
  warn_if_beyond_golly(view);
}

void FrameWriter::warn_if_beyond_golly(const FrameView& view) {
  if ((options_.format != Format::rle && options_.format != Format::life106) || has_warned_) return;
  const Box box = view.cells.bounds().value_or(Box{});
  const Point first =
      box.corner() + (options_.format == Format::rle ? golly_corner(view.frame.topology) : Point{});
  const Point last = first + Point{box.width - 1, box.height - 1};
  if (view.cells.empty() ||
      (std::min(first.x, first.y) >= INT32_MIN && std::max(last.x, last.y) <= INT32_MAX))
    return;
  Warnings(options_).warn({}, formatted("at generation {}, cells lie beyond 2^31, which Golly "
                                        "misreads in this format; for Golly, use -f mc",
                                        view.frame.generation));
  has_warned_ = true;
}

void FrameWriter::write_view(const FrameView& view, bool is_first) {
  switch (options_.format) {
    case Format::json: return write_json_frame(view, *painter_, out_);
    case Format::csv:
      return write_csv_frame(view, is_first, first_had_seed_.value_or(view.frame.seed.has_value()),
                             out_);
    case Format::rle: return write_rle(view, out_);
    case Format::life106: return write_life106(view, out_);
    case Format::macrocell: return write_macrocell(view, out_);
    case Format::cells:
      if (!is_first)
        throw Error("a cells file holds one frame; use -f rle, text or json for several");
      return write_plaintext(view, *painter_, out_);
    default: break;
  }
  const bool with_rows = options_.cells == CellStyle::rows;
  if (with_rows) RowPainter::require_drawable(view.row_box());
  if (!is_first) out_.put("\n");
  if (options_.format == Format::text) write_text_header(view, out_);
  if (with_rows) painter_->paint(view.cells, view.row_box(), "", "\n", "", out_);
}

struct Writer::State : FrameWriter {
  using FrameWriter::FrameWriter;
};

Writer::Writer(WriteOptions options, Sink sink)
    : state_(std::make_unique<State>(std::move(options), std::move(sink))) {}
Writer::Writer(Writer&&) noexcept = default;
Writer& Writer::operator=(Writer&&) noexcept = default;
Writer::~Writer() = default;

void Writer::write(const Frame& frame) { state_->write(frame); }

std::string to_string(const Frame& frame, const WriteOptions& options) {
  std::string text;
  Writer(options, [&text](std::string_view bytes) { text += bytes; }).write(frame);
  return text;
}

}  // namespace life

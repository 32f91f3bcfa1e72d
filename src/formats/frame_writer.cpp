#include "formats/frame_writer.hpp"

#include <utility>

#include "base/text.hpp"
#include "pattern/states.hpp"

namespace life {

FrameWriter::FrameWriter(WriteOptions options, Sink sink)
    : options_(std::move(options)), format_(format_spec(options_.format)), out_(std::move(sink)) {
  if (options_.format != Format::grid)
    Glyphs::parse_plain(options_.glyphs);  // bare rows can have any
  if (!format_.is_text_output())
    throw Error(formatted("frames cannot be written as {}; use {}", format_.name,
                          one_of(format_names(&FormatSpec::is_text_output))));
  if (options_.cells != CellStyle::rows &&
      !format_.holds(options_.cells == CellStyle::none ? FormatSpec::kFiguresAlone
                                                       : FormatSpec::kCellStyles))
    throw Error(formatted("that choice of <<cells>> does not apply to {}; use <<format=json>>",
                          format_.name));
  if (options_.view && (options_.view->width < 1 || options_.view->height < 1))
    throw Error("the view is empty; give it a width and a height of at least 1");
  if (!format_.glyphs.empty())
    stream_.painter.emplace(
        Glyphs::parse(format_.holds(FormatSpec::kAnyGlyphs) ? options_.glyphs : format_.glyphs));
}

void FrameWriter::use_rule(const Rule& rule) {
  if (rule.states() > 2 && !format_.holds(FormatSpec::kStates)) {
    throw Error(formatted("{} holds only two states, and the rule {} has {}; use {}", format_.name,
                          rule.name(), rule.states(),
                          one_of(format_names([](const FormatSpec& spec) {
                            return spec.holds(FormatSpec::kStates);
                          }))));
  }
  if (stream_.painter && stream_.painter->states() != rule.states())
    stream_.painter = RowPainter(stream_.painter->glyphs(), rule.states());
}

void FrameWriter::write(const Frame& frame, const Summary* known, std::string_view input) {
  use_rule(frame.rule);
  require_states(frame.pattern, frame.rule);
  if (!stream_.is_first && !format_.holds(FormatSpec::kManyFrames))
    throw Error(formatted("a {} file holds one frame; use <<format=rle>>, text or json for several",
                          format_.name));
  if (stream_.is_first) stream_.has_seeds = frame.seed.has_value();
  FrameView view{frame, options_, stream_, {}, known, input};
  if (options_.cells != CellStyle::none && format_.holds(FormatSpec::kCells))
    view.cells = options_.view ? frame.pattern.cropped(*options_.view) : frame.pattern;
  out_.discard();  // the start of a frame that was refused
  format_.write(view, out_);
  stream_.is_first = false;
  out_.flush();
}

void FrameWriter::resume(bool with_seed) noexcept {
  stream_.is_first = false;
  stream_.has_seeds = with_seed;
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

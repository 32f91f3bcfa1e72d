#include "formats/frame_printer.hpp"

namespace life {

FramePrinter::FramePrinter(WriteOptions options, PictureOptions picture, Sink sink)
    : options_(std::move(options)),
      picture_options_(std::move(picture)),
      format_(format_spec(options_.format)),
      sink_(std::move(sink)) {
  if (!picture_options_.view) picture_options_.view = options_.view;
  if (!format_.is_picture()) writer_.emplace(options_, sink_);
}

bool FramePrinter::needs_bounds(const Topology& topology) const noexcept {
  return format_.is_picture() && format_.holds(FormatSpec::kManyFrames) && !picture_options_.view &&
         !topology.is_finite();
}

void FramePrinter::begin_start(const Frame& outline) const {
  if (format_.is_picture() && first_had_seed_)
    throw Error("a picture shows one start; give one input, or run each on its own");
  // Better refused now than after a long run.
  if (writer_) writer_->require_suitable(outline.rule);
  const Size size = outline.topology.size();
  if (options_.cells == CellStyle::rows && !format_.glyphs.empty())
    RowPainter::require_drawable(options_.view.value_or(Box{0, 0, size.width, size.height}));
}

void FramePrinter::print(const PrintedFrame& printed) {
  const Frame& frame = printed.frame;
  if (writer_) {
    writer_->write(frame, printed.whole ? &*printed.whole : nullptr, printed.input);
  } else {
    if (!picture_) picture_ = format_.draw({frame.topology, bounds_, picture_options_, sink_});
    picture_->add(frame);
  }
  if (!first_had_seed_) first_had_seed_ = frame.seed.has_value();
}

void FramePrinter::finish() {
  if (picture_) picture_->finish();
}

void FramePrinter::resume(bool first_had_seed) {
  first_had_seed_ = first_had_seed;
  if (writer_) writer_->resume(first_had_seed);
}

}  // namespace life

#include "apps/life/frame_printer.hpp"

#include "base/numbers.hpp"

namespace life::cli {

FramePrinter::FramePrinter(const Arguments& arguments, Sink sink, WarningHandler warn)
    : options_(write_options(arguments)), sink_(std::move(sink)) {
  options_.warn = std::move(warn);
  constexpr unsigned kLargestScale = 4096;
  constexpr unsigned kLongestDelay = 655'350;
  const Format format = options_.format;
  picture_.view = options_.view;
  picture_.scale = arguments.get(
      "--scale", [](std::string_view text) { return parse_small(text, kLargestScale); });
  picture_.delay_ms =
      arguments
          .get("--delay", [](std::string_view text) { return parse_small(text, kLongestDelay); })
          .value_or(picture_.delay_ms);
  if (format != Format::png && format != Format::gif) writer_.emplace(options_, sink_);

  const auto refuse_unless = [&](bool applies, const char* option, std::string_view remedy) {
    if (arguments.has(option) && !applies)
      throw Error(formatted("this does not apply to {} output; {}", format_name(format), remedy),
                  {option});
  };
  refuse_unless(is_picture(), "--scale", "use -f png or -f gif");
  refuse_unless(format == Format::gif, "--delay", "use -f gif");
  refuse_unless(!is_picture(), "--cells", "use -f json");
  refuse_unless(format != Format::png && format != Format::cells, "--every",
                "it holds one frame, so use -f gif, text or rle");
  refuse_unless(format != Format::gif, "--checkpoint", "save the frames in another format");
  style_ = formatted("{} {} {} {} {}", format_name(format),
                     options_.view ? format_box(*options_.view) : "all", options_.glyphs,
                     static_cast<int>(options_.cells),
                     arguments.get("--every", parse_count).value_or(0));
}

void FramePrinter::begin_start(const Frame& outline) {
  if (is_picture() && first_had_seed_)
    throw Error("a picture shows one start; give one input, or run each on its own");
  const bool as_rows = options_.cells == CellStyle::rows &&
                       (options_.format == Format::text || options_.format == Format::grid ||
                        options_.format == Format::json || options_.format == Format::cells);
  // Better refused now than after a long run.
  const Size size = outline.topology.size();
  if (as_rows)
    RowPainter::require_drawable(options_.view.value_or(Box{0, 0, size.width, size.height}));
}

void FramePrinter::print(const PrintedFrame& shot) {
  const Frame& frame = shot.frame;
  if (writer_) {
    writer_->write(frame, shot.whole ? &*shot.whole : nullptr);
  } else if (options_.format == Format::png) {
    write_png(frame, picture_, sink_);
  } else {
    if (!gif_) gif_.emplace(frame.topology, bounds_, picture_, sink_);
    gif_->add(frame.pattern);
  }
  if (!first_had_seed_) first_had_seed_ = frame.seed.has_value();
}

void FramePrinter::finish() {
  if (gif_) gif_->finish();
}

void FramePrinter::resume(bool first_had_seed) {
  first_had_seed_ = first_had_seed;
  if (writer_) writer_->resume(first_had_seed);
}

}  // namespace life::cli

#include "formats/frame_printer.hpp"

#include "base/text.hpp"
#include "pattern/boxes.hpp"
#include "pattern/states.hpp"
#include "pictures/palette.hpp"

namespace life {
namespace {

void require_text_output(const WriteOptions& options) {
  if (options.format != Format::grid)
    Glyphs::parse_plain(options.glyphs);  // bare rows can have any
  if (!format_spec(options.format).is_text_output())
    throw Error(formatted("frames cannot be written as {}; use {}", format_name(options.format),
                          one_of(format_names(&FormatSpec::is_text_output))));
}

}  // namespace

FramePrinter::FramePrinter(WriteOptions options, PictureOptions picture, Sink sink, Mode mode)
    : mode_(mode),
      options_(std::move(options)),
      picture_options_(std::move(picture)),
      format_(format_spec(options_.format)),
      sink_(std::move(sink)) {
  if (!picture_options_.view) picture_options_.view = options_.view;
  if (format_.is_picture()) return;
  require_text_output(options_);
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

bool FramePrinter::needs_bounds(const Topology& topology) const noexcept {
  return format_.is_picture() && (mode_.splits || format_.holds(FormatSpec::kManyFrames)) &&
         !picture_options_.view && !topology.is_finite();
}

void FramePrinter::begin_start(const Frame& outline, const std::string& input) {
  if (format_.is_picture() && !stream_.is_first && !format_.holds(FormatSpec::kManyStarts))
    throw Error("a picture shows one start; give one input, or run each on its own");
  trail_.clear();
  // A start that was given up while it was drawn leaves its viewport behind.
  if (mode_.splits || !format_.holds(FormatSpec::kManyFrames)) picture_.reset();
  if (format_.is_picture()) {
    new_start_ = outline.notes;
    if (new_start_->name.empty()) new_start_->name = input;
    if (!outline.notes.author.empty())
      new_start_->comments.insert(new_start_->comments.begin(), outline.notes.author);
  }
  // Better refused now than after a long run.
  if (!format_.is_picture()) use_rule(outline.rule);
  const Size size = outline.topology.size();
  if (options_.cells == CellStyle::rows && !format_.glyphs.empty())
    RowPainter::require_drawable(options_.view.value_or(box_of(size)));
}

void FramePrinter::use_rule(const Rule& rule) {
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

void FramePrinter::print(const PrintedFrame& printed) {
  if (stream_.is_first) stream_.has_seeds = printed.frame.seed.has_value();
  format_.is_picture() ? draw(printed.frame) : write(printed);
  stream_.is_first = mode_.splits;
  out_.flush();
  if (!mode_.splits) return;
  finish();
  picture_.reset();
  stream_.has_warned = false;
  stream_.array_size.reset();
}

void FramePrinter::write(const PrintedFrame& printed) {
  const Frame& frame = printed.frame;
  use_rule(frame.rule);
  require_states(frame.pattern, frame.rule);
  if (!stream_.is_first && !format_.holds(FormatSpec::kManyFrames))
    throw Error(formatted("a {} file holds one frame; use <<format=rle>>, text or json for several",
                          format_.name));
  FrameView view{frame,        printed.whole, printed.input, printed.point,
                 printed.rows, options_,      stream_};
  if (options_.cells != CellStyle::none && format_.holds(FormatSpec::kCells))
    view.cells = options_.view ? frame.pattern.cropped(*options_.view) : frame.pattern;
  if (options_.cells == CellStyle::rows && stream_.painter)
    RowPainter::require_drawable(view.row_box());
  out_.discard();  // the start of a frame that was refused
  format_.write(view, out_);
}

void FramePrinter::remember(const Frame& frame) {
  trail_.emplace_back(frame.generation, frame.pattern.live_cells());
  if (trail_.size() > kTrailLength) trail_.pop_front();
}

void FramePrinter::draw(const Frame& frame) {
  const auto see = [&](const Pattern& cells) {
    return camera_.see(cells, frame.topology, frame.generation);
  };
  Scene scene{see(frame.pattern), frame.generation, camera_.offset_at(frame.generation)};
  for (const auto& [generation, cells] : trail_) {
    const Integer age = frame.generation - generation;
    if (age <= kTrailLength) scene.trail.emplace(age.get_ui(), see(cells));
  }
  if (!picture_ || new_start_) open_picture(frame, scene);
  picture_->add(scene);
}

void FramePrinter::open_picture(const Frame& frame, const Scene& scene) {
  std::optional<Box> bounds = camera_.bounds;
  if (!bounds) {
    bounds = scene.cells.bounds();
    for (const auto& [age, cells] : scene.trail) {
      if (const auto box = cells.bounds()) bounds = enclose(bounds, *box);
    }
  }
  PictureOptions options = picture_options_;
  if (camera_.is_close && !options.view) options.view = bounds;
  Notes notes = std::exchange(new_start_, std::nullopt).value_or(frame.notes);
  std::erase_if(notes.comments, is_claim);
  const PictureSetup setup{frame.rule, frame.topology,  bounds,          options,
                           sink_,      mode_.has_trail, std::move(notes)};
  if (picture_) {
    picture_->next_start(setup);
  } else {
    picture_ = format_.draw(setup);
  }
}

void FramePrinter::finish() {
  if (picture_) picture_->finish();
}

struct Writer::State : FramePrinter {
  using FramePrinter::FramePrinter;
};

Writer::Writer(WriteOptions options, Sink sink) {
  require_text_output(options);
  state_ = std::make_unique<State>(std::move(options), PictureOptions(), std::move(sink));
}
Writer::Writer(Writer&&) noexcept = default;
Writer& Writer::operator=(Writer&&) noexcept = default;
Writer::~Writer() = default;

void Writer::write(const Frame& frame) { state_->print({frame, {}}); }

std::string to_string(const Frame& frame, const WriteOptions& options) {
  std::string text;
  Writer(options, [&text](std::string_view bytes) { text += bytes; }).write(frame);
  return text;
}

}  // namespace life

#include "formats/frame_printer.hpp"
#include "formats/record.hpp"
#include "pattern/boxes.hpp"
#include "pictures/palette.hpp"

namespace life {

FramePrinter::FramePrinter(WriteOptions options, PictureOptions picture, Sink sink, Manner manner)
    : manner_(manner),
      options_(std::move(options)),
      picture_options_(std::move(picture)),
      format_(format_spec(options_.format)),
      sink_(std::move(sink)) {
  if (!picture_options_.view) picture_options_.view = options_.view;
  if (!format_.is_picture()) writer_.emplace(options_, sink_);
}

bool FramePrinter::needs_bounds(const Topology& topology) const noexcept {
  return format_.is_picture() && (manner_.splits || format_.holds(FormatSpec::kManyFrames)) &&
         !picture_options_.view && !topology.is_finite();
}

void FramePrinter::begin_start(const Frame& outline, const std::string& input) {
  if (format_.is_picture() && first_had_seed_ && !format_.holds(FormatSpec::kManyStarts))
    throw Error("a picture shows one start; give one input, or run each on its own");
  trail_.clear();
  // A start that was given up while it was drawn leaves its viewport behind.
  if (manner_.splits || !format_.holds(FormatSpec::kManyFrames)) picture_.reset();
  if (format_.is_picture()) {
    new_start_ = outline.notes;
    if (new_start_->name.empty()) new_start_->name = input;
    if (!outline.notes.author.empty())
      new_start_->comments.insert(new_start_->comments.begin(), outline.notes.author);
  }
  // Better refused now than after a long run.
  if (writer_) writer_->use_rule(outline.rule);
  const Size size = outline.topology.size();
  if (options_.cells == CellStyle::rows && !format_.glyphs.empty())
    RowPainter::require_drawable(options_.view.value_or(box_of(size)));
}

void FramePrinter::print(const PrintedFrame& printed) {
  const Frame& frame = printed.frame;
  if (writer_) {
    writer_->write(frame, printed.whole ? &*printed.whole : nullptr, printed.input);
  } else {
    draw(frame);
  }
  if (!first_had_seed_) first_had_seed_ = frame.seed.has_value();
  if (!manner_.splits) return;
  finish();
  picture_.reset();
  first_had_seed_.reset();
  if (writer_) writer_.emplace(options_, sink_);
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
  const PictureSetup setup{frame.rule, frame.topology,    bounds,          options,
                           sink_,      manner_.has_trail, std::move(notes)};
  if (picture_) {
    picture_->next_start(setup);
  } else {
    picture_ = format_.draw(setup);
  }
}

void FramePrinter::finish() {
  if (picture_) picture_->finish();
}

void FramePrinter::resume(bool first_had_seed) {
  first_had_seed_ = first_had_seed;
  if (writer_) writer_->resume(first_had_seed);
}

}  // namespace life

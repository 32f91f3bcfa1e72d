#include "jobs/run_output.hpp"

#include "base/numbers.hpp"
#include "engines/setup.hpp"

namespace life {
namespace {

struct FrameCutShort {};

constexpr std::string_view kArraySize = " array-size ";

WriteOptions write_options_of(const RunJob& job) {
  WriteOptions options = job.write;
  options.period_column = options.period_column || job.until_stable;
  return options;
}

}  // namespace

RunOutput::RunOutput(const RunJob& job, JobControl& control)
    : job_(job),
      control_(control),
      printer_(write_options_of(job), job.picture, [this](std::string_view bytes) { write(bytes); },
               {job.trail, job.split.has_value()}) {
  const FormatSpec& format = format_spec(job.write.format);
  if (job.inputs.label && !format.holds(FormatSpec::kLabel))
    throw Error(
        formatted("{} has no place for a label; use text, json, csv, rle or mc", format.name),
        {"<<label>>"});
  if (job.checkpoint && format.is_picture() && format.holds(FormatSpec::kManyFrames))
    throw Error(formatted("this does not apply to {} output; save the frames in another format",
                          format.name),
                {"<<checkpoint>>"});
  if (job.checkpoint && (job.trail || job.split))
    throw Error(
        "<<trail>> and <<split>> cannot be resumed; save the frames, and draw them afterwards",
        {"<<checkpoint>>"});
  if (job.split) files_.emplace(*job.split, job.inputs);
  // An animation's frames build on each other, so none can be taken back.
  if (job.inputs.seconds_each && !(format.is_picture() && format.holds(FormatSpec::kManyFrames)))
    most_held_ = resolved(job.resources).memory / 32;
}

void RunOutput::write(std::string_view bytes) {
  if (files_) return files_->current().write(bytes);
  if (held_.size() + bytes.size() < most_held_ && !is_in_frame_) {
    held_ += bytes;
    return;
  }
  is_in_frame_ = true;
  send(std::exchange(held_, {}));
  send(bytes);
}

void RunOutput::send(std::string_view bytes) {
  if (bytes.empty()) return;
  if (spool_ == nullptr) return control_.host().write(bytes);
  if (control_.must_stop() && spool_->has_open_frame()) throw FrameCutShort{};
  spool_->write(bytes);
}

bool RunOutput::print(const PrintedFrame& frame, bool is_part) try {
  held_.clear();
  OutputFile* const file = files_ ? &files_->open_next() : nullptr;
  printer_.print(frame);
  send(std::exchange(held_, {}));
  is_in_frame_ = false;
  if (file != nullptr) file->commit();
  if (!is_part) end_parts();
  return true;
} catch (const FrameCutShort&) {
  return is_in_frame_ = false;
} catch (...) {
  is_in_frame_ = false;
  throw;
}

void RunOutput::end_parts() noexcept {
  if (spool_ != nullptr) spool_->end_frame();
}

void RunOutput::expect_frames(std::optional<std::uint64_t> count) {
  if (job_.write.format != Format::npy || files_) return;
  printer_.stream().array_frames = spool_ == nullptr ? count : std::nullopt;
  if (!count && spool_ == nullptr) spool_ = &own_spool_.emplace();
}

void RunOutput::use_spool(Checkpointer& checkpointer) {
  const WriteOptions& options = job_.write;
  const std::string style = formatted("{} {} {} {} {}{}", format_name(options.format),
                                      options.view ? format_box(*options.view) : "all",
                                      options.glyphs, static_cast<int>(options.cells),
                                      job_.every.value_or(0), job_.inputs.label ? " label" : "");
  FrameStream& stream = printer_.stream();
  const Checkpoint* const saved = checkpointer.saved();
  if (const auto so_far = saved != nullptr ? saved->state().output : std::nullopt) {
    const std::size_t size_at = so_far->style.find(kArraySize);
    if ((so_far->size > 0 || job_.every) && so_far->style.substr(0, size_at) != style)
      throw Error(
          "this checkpoint was saved with other output options; it is left as it is, so use the "
          "same ones",
          {checkpointer.path()});
    if (so_far->size > 0) {
      stream.is_first = false;
      stream.has_seeds = so_far->first_had_seed;
      if (size_at != std::string::npos)
        stream.array_size = parse_size(so_far->style.substr(size_at + kArraySize.size()));
    }
  }
  spool_ = &checkpointer.spool();
  checkpointer.add_own_state = [this, style, &stream](SavedState& state) {
    const std::optional<Size>& size = stream.array_size;
    state.output = {
        size ? formatted("{}{}{}x{}", style, kArraySize, size->width, size->height) : style,
        spool_->size(), spool_->crc(), stream.has_seeds};
  };
}

void RunOutput::finish() {
  printer_.finish();
  if (spool_ == nullptr) return;
  if (const auto size = printer_.stream().array_size)
    control_.host().write(
        npy_header(spool_->size() / static_cast<std::uint64_t>(size->width * size->height), *size));
  spool_->copy_to([this](std::string_view bytes) { control_.host().write(bytes); });
}

}  // namespace life

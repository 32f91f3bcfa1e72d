#pragma once

#include <memory>
#include <optional>

#include "formats/frame_writer.hpp"

namespace life {

/// A frame ready to print.
struct PrintedFrame {
  Frame frame;
  std::optional<Summary> whole;  ///< if the frame holds only the cells that are shown
  std::string input = {};        ///< its start's name, if that is to be printed
};

/// Prints frames in any format, pictures included.
class FramePrinter {
 public:
  FramePrinter(WriteOptions options, PictureOptions picture, Sink sink);

  [[nodiscard]] const WriteOptions& options() const noexcept { return options_; }
  /// Whether `set_bounds` must come before the first frame of a run on this board.
  [[nodiscard]] bool needs_bounds(const Topology& topology) const noexcept;

  /// Throws if the format has no room for one more start, or for this one's frames.
  void begin_start(const Frame& outline) const;
  /// The box around every frame to come.
  void set_bounds(std::optional<Box> bounds) { bounds_ = std::move(bounds); }
  void print(const PrintedFrame& printed);
  void finish();

  [[nodiscard]] bool first_had_seed() const noexcept { return first_had_seed_.value_or(false); }
  /// Goes on from output that already holds frames.
  void resume(bool first_had_seed);

 private:
  WriteOptions options_;
  PictureOptions picture_options_;
  const FormatSpec& format_;
  Sink sink_;
  std::optional<FrameWriter> writer_;
  std::unique_ptr<PictureWriter> picture_;
  std::optional<Box> bounds_;
  std::optional<bool> first_had_seed_;  // none before the first frame
};

}  // namespace life

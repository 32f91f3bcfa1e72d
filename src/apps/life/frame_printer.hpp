#pragma once

#include <optional>

#include "apps/life/backend.hpp"
#include "formats/frame_writer.hpp"
#include "life/picture.hpp"

namespace life::cli {

/// The output side of `run`: frames as text of some format, or as a picture.
class FramePrinter {
 public:
  FramePrinter(const Arguments& arguments, Sink sink, WarningHandler warn);

  [[nodiscard]] const WriteOptions& options() const noexcept { return options_; }
  [[nodiscard]] bool is_picture() const noexcept { return !writer_; }
  /// All that decides the bytes, so that output is never continued in another style.
  [[nodiscard]] const std::string& style() const noexcept { return style_; }

  /// Throws if the format has no room for one more start, or for this one's frames.
  void begin_start(const Frame& outline);
  /// For a GIF: the box around every frame to come.
  void set_bounds(std::optional<Box> bounds) { bounds_ = std::move(bounds); }
  void print(const PrintedFrame& shot);
  void finish();

  [[nodiscard]] bool first_had_seed() const noexcept { return first_had_seed_.value_or(false); }
  void resume(bool first_had_seed);

 private:
  WriteOptions options_;
  PictureOptions picture_;
  Sink sink_;
  std::string style_;
  std::optional<FrameWriter> writer_;
  std::optional<GifWriter> gif_;
  std::optional<Box> bounds_;
  std::optional<bool> first_had_seed_;
};

}  // namespace life::cli

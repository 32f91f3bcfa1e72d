#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "formats/table.hpp"
#include "pictures/camera.hpp"

namespace life {

/// A frame ready to print.
struct PrintedFrame {
  Frame frame;
  std::optional<Summary> whole;  ///< if the frame holds only the cells that are shown
  std::string input = {};        ///< its start's name, if that is to be printed
  SweepPoint point = {};
  /// In place of the frame's cells, for a printer that `takes_rows`.
  std::optional<BoardRows> rows = {};
};

[[nodiscard]] inline bool prints_no_cells(const WriteOptions& options) noexcept {
  return options.cells == CellStyle::none || options.format == Format::csv;
}

/// Prints frames in any format, pictures included. `Writer` is its public face.
class FramePrinter {
 public:
  struct Mode {
    bool has_trail;
    bool splits;  ///< each frame is a whole file
  };

  FramePrinter(WriteOptions options, PictureOptions picture, Sink sink, Mode mode = {});

  [[nodiscard]] const WriteOptions& options() const noexcept { return options_; }
  /// Whether a camera with bounds must come before the first frame of a run on this board.
  [[nodiscard]] bool needs_bounds(const Topology& topology) const noexcept;

  [[nodiscard]] bool takes_rows() const noexcept {
    return options_.format == Format::npy && !options_.view;
  }

  /// Throws if the format has no room for one more start, or for this one's frames.
  void begin_start(const Frame& outline, const std::string& input = {});
  void set_camera(Camera camera) { camera_ = std::move(camera); }
  /// Adds a generation to the trail of those that follow.
  void remember(const Frame& frame);
  void print(const PrintedFrame& printed);
  void finish();

  /// A job sets this to go on from earlier output, or to say how long an array will be.
  [[nodiscard]] FrameStream& stream() noexcept { return stream_; }

 private:
  /// Throws unless the format can hold this rule's states.
  void use_rule(const Rule& rule);
  void write(const PrintedFrame& printed);
  void draw(const Frame& frame);
  void open_picture(const Frame& frame, const Scene& scene);

  Mode mode_;
  WriteOptions options_;
  PictureOptions picture_options_;
  const FormatSpec& format_;
  Sink sink_;
  TextOut out_{sink_};
  FrameStream stream_;
  std::unique_ptr<PictureWriter> picture_;
  Camera camera_;
  std::deque<std::pair<Integer, Pattern>> trail_;  // generations, oldest first
  std::optional<Notes> new_start_;                 // until its first frame is drawn
};

}  // namespace life

#pragma once

#include <memory>
#include <optional>

#include "life/frame.hpp"
#include "life/write.hpp"

namespace life {

/// `automatic` is light, but dark under a rule table's own colours, and a page follows its reader.
enum class Theme { automatic, light, dark, mono, amber, blueprint };

struct PictureOptions {
  /// Exactly these cells. Without it: the board, or else the bounding box.
  std::optional<Box> view;
  /// Pixels a cell, exactly, with no grid and no border. Without it the size is chosen, and a
  /// pattern over 2048 cells across is shaded by density.
  std::optional<unsigned> scale;
  unsigned delay_ms = 100;  ///< between the frames of a GIF or a page
  Theme theme = Theme::automatic;
};

void write_png(const Frame& frame, const PictureOptions& options, const Sink& sink);

void write_svg(const Frame& frame, const PictureOptions& options, const Sink& sink);

/// Writes a looping GIF, in memory that does not grow with the number of frames.
class GifWriter {
 public:
  /// `bounds` holds the live cells of all the frames to come.
  GifWriter(const Topology& topology, const std::optional<Box>& bounds,
            const PictureOptions& options, Sink sink);
  /// In the colours of a rule that has more than two states.
  GifWriter(const Rule& rule, const Topology& topology, const std::optional<Box>& bounds,
            const PictureOptions& options, Sink sink);
  GifWriter(GifWriter&&) noexcept;
  GifWriter& operator=(GifWriter&&) noexcept;
  ~GifWriter();

  void add(const Pattern& cells);
  /// Ends the file. Nothing may be added after it.
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace life
